"""1987's instructions and the farewell."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import BACK, NEXT, PREVIOUS
from retrotoys.toys.common.text import centre, frame, write_large
from retrotoys.toys.dominoes.screens.inks import BLINK, inks_for
from retrotoys.toys.dominoes.screens.show import RECONSTRUCTION, credit_bar

LINES = 20
_LINE_SECONDS = 0.025
_HEADING = "■ "
_KEYS = {"SPACE=NEXT PAGE": NEXT, "PGUP=BACK": PREVIOUS, "ESC=RETURN": BACK}


def clear_for_pages(pc: PC, border: int) -> None:
    pc.screen()
    pc.border = border
    credit_bar(pc)


async def draw_page(pc: PC, lines: list[str], number: int, count: int) -> None:
    inks = inks_for(pc)
    pc.write(1, 1, "HOW TO PLAY TOMMY'S DOMINOES".center(80), inks.page_bar)
    pc.write(1, 63, f"PAGE {number} OF {count}".rjust(17), inks.page_bar)
    pc.write(LINES + 2, 1, " " * 80, inks.page_bar)
    keys = "   ".join(_KEYS)
    left = centre(pc, LINES + 2, keys, inks.page_bar | BLINK)
    for words, choice in _KEYS.items():
        area = LINES + 2, left + keys.index(words), len(words), 1
        pc.offer(choice, area, first=choice is NEXT, rapid=choice is not BACK)
    pc.offer(Choice(" ", "Go on", "move"))
    paragraphs = "\n".join(lines).split("\n\n")
    pc.say(1, f"Page {number} of {count}.", *(" ".join(text.split()) for text in paragraphs))
    for row, line in enumerate((lines + [""] * LINES)[:LINES], 2):
        pc.write(row, 1, line.ljust(80), inks.page)
        if (words := line.lstrip()).startswith(_HEADING):
            pc.write(row, 1 + len(line) - len(words), words, inks.page_heading)
        await pc.pace(_LINE_SECONDS)


def draw_farewell(pc: PC, news: str, border: int) -> None:
    clear_for_pages(pc, border)
    inks = inks_for(pc)
    frame(pc, 1, 1, 24, 80, inks.page)
    write_large(pc, 6, "SO LONG", inks.page | 8)
    centre(pc, 13, "THANK YOU FOR PLAYING DOMINOES.", inks.page)
    centre(pc, 15, news[:76], inks.page)
    centre(pc, 21, RECONSTRUCTION, inks.page)
    pc.say(1, "Thank you for playing.", news, RECONSTRUCTION)
