"""Today's look: a page, its buttons and their bar, in every video mode.

Whatever draws a choice here also offers it, and whatever writes a sentence also says it.
"""

from collections.abc import Sequence

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.text import SINGLE, Ink, frame, wrap

MENU = Choice("Tab", "Menu")
BACK = Choice("Esc", "Back")
PREVIOUS, NEXT = Choice("PgUp", "Previous page", "move"), Choice("PgDn", "Next page", "move")

BLACK, BLUE = 0, 1
TEXT, HEADING, QUIET = Ink(0x1F, 0x07), Ink(0x1E, 0x0F), Ink(0x1B, 0x07)  # These are for a page.
FAINT = Ink(0x19, 0x07)  # It is for lines, and is too dim for words.
MARGIN = 4  # A page's text starts in this column.
BAR_ROW = 23  # The bar has this row and the two below it.

_STEPS = {"PgUp": "◄", "PgDn": "►", "Left": "◄", "Right": "►"}
# A button has an ink for its label and one for its key's letter. Their background is its face.
_INKS = {"main": (0xE0, 0xE4), "harmful": (0x4F, 0x4E)}
_USUAL_INKS, _BLACK_INKS, _GREY_INKS = (0xF0, 0xF4), (0x0F, 0x0E), (0x8F, 0x8E)
_BRIGHT, _UNDERLINED, _REVERSE = 0x0F, 0x09, 0x70


def page(pc: PC, title: str, note: str = "") -> None:
    """Starts a page of 80 columns. Its rows 5 to 21 are free, and its bar is still to be drawn."""
    pc.screen()
    pc.blinking(False)
    pc.border = BLUE
    pc.color(7, BLACK if pc.mono else BLUE)
    pc.cls()
    pc.write(2, MARGIN, title.upper(), HEADING.on(pc))
    pc.write(2, 82 - MARGIN - len(note), note, QUIET.on(pc))
    rule(pc, 3)
    pc.say(2, title, note)


def rule(pc: PC, row: int) -> None:
    pc.write(row, MARGIN, "─" * (82 - 2 * MARGIN), FAINT.on(pc))


def tell(pc: PC, row: int, text: str, ink: Ink = TEXT, left: int = MARGIN, width: int = 0) -> int:
    """Writes a paragraph on every other row, and returns the next row that is free for text."""
    pc.say(row, text)
    for line in wrap(text, width or pc.columns + 2 - 2 * left):
        pc.write(row, left, line, ink.on(pc))
        row += 2
    return row


def bar(pc: PC, *choices: Choice, ground: int = BLUE, first: str = "") -> None:
    """Fills the bottom rows. A gamepad's highlight starts on the key `first`, or else on the main.

    The main choice and any steps stand at the left. The rest stand at the right, and end in the
    menu where there is one.
    """
    _clear(pc, BAR_ROW, ground)
    margin, gap = (MARGIN, 2) if pc.columns == 80 else (1, 1)
    left, right = margin, pc.columns + 2 - margin
    for choice in sorted(choices, key=lambda choice: choice.role != "main"):
        if choice.role in ("main", "move"):
            left += _bar_button(pc, choice, left, ground, first) + gap
    commands = [choice for choice in choices if choice.role in ("command", "harmful")]
    for choice in reversed(commands + [MENU] * (MENU.key in pc.choices)):
        right -= _width(pc, choice)
        _bar_button(pc, choice, right, ground, first)
        right -= gap


def sheet(pc: PC, heading: str, text: str, *choices: Choice) -> None:
    """Lays a question over the foot of any screen, and withdraws what that screen offered."""
    left = MARGIN if pc.columns == 80 else 2
    width = pc.columns + 2 - 2 * left
    top = BAR_ROW - 2 - 2 * sum(len(list(wrap(words, width))) for words in (heading, text) if words)
    pc.withdraw(everything=True)
    pc.cursor(False)
    _clear(pc, top, BLACK)
    bright, plain = Ink(3 if pc.in_graphics else 0x0E, _BRIGHT), Ink(0x0F, 0x07)
    pc.write(top, 1, "▄" * pc.columns, Ink(1 if pc.in_graphics else 0x0E, 0x07).on(pc))
    tell(pc, tell(pc, top + 2, heading, bright, left), text, plain, left)
    bar(pc, *choices, ground=BLACK)


def button(
    pc: PC,
    choice: Choice,
    row: int,
    column: int,
    width: int,
    text: str = "",
    *,
    ground: int = BLUE,
    first: bool = False,
    quiet: bool = False,
) -> None:
    """Draws a button of three rows. It shows the choice's label, unless `text` is given.

    A `quiet` one is dark, so that others stand out.
    """
    text = text or choice.label
    if pc.in_graphics:
        _plate(pc, choice, row, column, width, text)
    elif pc.mono and choice.role != "main":
        frame(pc, row, column, 3, width, 0x07, SINGLE)
        _label(pc, row + 1, column + 1, text.center(width - 2), choice, _BRIGHT, _UNDERLINED)
    else:
        usual = _USUAL_INKS if not quiet else _BLACK_INKS if ground else _GREY_INKS
        inks = (_REVERSE, _REVERSE) if pc.mono else _INKS.get(choice.role, usual)
        edge = (0 if pc.mono else ground << 4) | inks[0] >> 4
        pc.blinking(False)
        pc.write(row, column, "▄" * width, edge)
        _label(pc, row + 1, column, text.center(width), choice, *inks)
        pc.write(row + 2, column, "▀" * width, edge)
    short, chosen = "" if text == choice.label.upper() else text.removeprefix("√ "), "√" in text
    pc.offer(
        choice,
        (row, column, width, 3),
        first=first,
        rapid=choice.key in _STEPS,
        text=short,
        chosen=chosen,
    )


def table(pc: PC, top: int, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Draws a table on every other row of a page. A column of figures is set to the right."""
    columns = list(zip(heads, *rows, strict=True))
    widths = [max(map(len, column)) for column in columns]
    gap = min((78 - 2 * MARGIN - sum(widths)) // max(len(heads) - 1, 1), 8)
    left = (82 - sum(widths) - gap * (len(heads) - 1)) // 2
    for (head, *cells), width in zip(columns, widths, strict=True):
        fit = str.ljust if any(map(str.isalpha, "".join(cells))) else str.rjust
        pc.write(top, left, fit(head.upper(), width), QUIET.on(pc))
        for number, cell in enumerate(cells, 1):
            pc.write(top + 2 * number, left, fit(cell, width), TEXT.on(pc))
        left += width + gap
    pc.say(top, heads, *rows)


def _clear(pc: PC, top: int, ground: int) -> None:
    pc.cls(top, 25)
    for row in range(top, 26):
        pc.write(row, 1, " " * pc.columns, 0x07 if pc.mono or pc.in_graphics else ground << 4 | 7)


def _text_in_bar(choice: Choice) -> str:
    return _STEPS.get(choice.key, choice.label.upper())


def _width(pc: PC, choice: Choice) -> int:
    if choice == MENU:  # It is wide enough that a harmful answer in its place covers nothing else.
        return 8 if pc.columns == 40 else 14
    return len(_text_in_bar(choice)) + (2 if pc.columns == 40 else 6)


def _bar_button(pc: PC, choice: Choice, column: int, ground: int, first: str) -> int:
    width, text = _width(pc, choice), _text_in_bar(choice)
    button(pc, choice, BAR_ROW, column, width, text, ground=ground, first=choice.key == first)
    return width


def _letter_in(text: str, choice: Choice) -> int:
    """Where a word of the text starts with the choice's key, if that is a letter, and else -1."""
    is_letter = choice.key.isalpha() and len(choice.key) == 1 and choice.key != text.strip()
    return f" {text}".upper().find(f" {choice.key}") if is_letter else -1


def _label(pc: PC, row: int, left: int, text: str, choice: Choice, ink: int, key_ink: int) -> None:
    pc.write(row, left, text, ink)
    if (place := _letter_in(text, choice)) >= 0:
        pc.write(row, left + place, text[place], key_ink)


def _plate(pc: PC, choice: Choice, row: int, column: int, width: int, text: str) -> None:
    """Draws a button in dots, with its corners rounded. The main one is solid."""
    is_solid = choice.role == "main"
    edge = 3 if is_solid else 2 if choice.role == "harmful" else 1
    left, top = 8 * column - 7, 8 * row - 4
    right, bottom = left + 8 * width - 3, top + 15
    pc.box(left + 1, top, right - 1, bottom, edge, fill=True)
    pc.box(left, top + 1, right, bottom - 1, edge, fill=True)
    if not is_solid:
        pc.box(left + 2, top + 1, right - 2, bottom - 1, 0, fill=True)
        pc.box(left + 1, top + 2, right - 1, bottom - 2, 0, fill=True)
    start = column + (width - len(text)) // 2
    pc.write(row + 1, start, text, 0x30 if is_solid else 3)
    if (place := _letter_in(text, choice)) >= 0:
        x = 8 * (start + place - 1)
        pc.line(x, top + 12, x + 6, top + 12, 0 if is_solid else 1)
