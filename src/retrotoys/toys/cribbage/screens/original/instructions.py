"""The pages of the instructions. A wide screen shows two pages at once."""

from collections.abc import Iterator, Sequence

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import NEXT
from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.screens.original.inks import BLUE_BAR, RED_BAR, WHITE, YELLOW, new_page
from retrotoys.toys.cribbage.screens.original.page_breaks import WIDTH, Page, is_heading
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written

_FIRST_ROW = 3
_HEADING = Ink(0x2B, 0x09)
_BODY = WHITE._replace(mono=0x07)
_GO_ON, _QUIT = "ANY KEY GOES ON", "Q QUITS"
_PAINTING_TIME = 0.17


def draw_pages(pc: PC, pages: Sequence[Page]) -> Painting:
    new_page(pc)
    keys = Text(25, 1, f"{_GO_ON}     {_QUIT}".center(pc.columns - 1), BLUE_BAR)
    texts = [text for side, page in enumerate(pages) for text in _texts(page, 1 + 40 * side)]
    yield from written(pc, [*texts, keys], _PAINTING_TIME)
    for words, choice in ((_GO_ON, NEXT), (_QUIT, Choice("Q", "Leave the instructions"))):
        area = 24, keys.text.index(words) + 1, len(words), 2
        pc.offer(choice, area, first=choice == NEXT, rapid=choice == NEXT)
    body = "\n".join(line.removeprefix("@") for page in pages for line in (*page.lines, ""))
    pc.say(1, pages[0].part, *(" ".join(part.split()) for part in body.split("\n\n")))


def _texts(page: Page, column: int) -> Iterator[Text]:
    yield Text(1, column, page.part.center(WIDTH), RED_BAR)
    for row, line in enumerate(page.lines, _FIRST_ROW):
        if is_heading(line):
            yield Text(row, column, line[1:], _HEADING)
        else:
            yield Text(row, column, line, YELLOW if page.has_title and row == _FIRST_ROW else _BODY)
