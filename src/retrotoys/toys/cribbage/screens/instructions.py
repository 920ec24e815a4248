"""The pages of the instructions. A wide screen shows two pages at once."""

from collections.abc import Iterator, Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.screens.page_breaks import WIDTH, Page, is_heading
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written
from retrotoys.toys.cribbage.screens.style import BLUE_BAR, RED_BAR, WHITE, YELLOW

_FIRST_ROW = 3
_HEADING = Ink(0x2B, 0x09)
_BODY = WHITE._replace(mono=0x07)
_KEYS = "SPACE=NEXT  PGUP=BACK  Q OR ESC=RETURN"
_PAINTING_TIME = 0.17


def draw_pages(pc: PC, pages: Sequence[Page]) -> Painting:
    pc.cls()
    keys = Text(25, 1, _KEYS.center(pc.columns - 1), BLUE_BAR)
    texts = [text for side, page in enumerate(pages) for text in _texts(page, 1 + 40 * side)]
    yield from written(pc, [*texts, keys], _PAINTING_TIME)
    mark_legend(pc, 25, 1, keys.text)


def _texts(page: Page, column: int) -> Iterator[Text]:
    yield Text(1, column, page.part.center(WIDTH), RED_BAR)
    for row, line in enumerate(page.lines, _FIRST_ROW):
        if is_heading(line):
            yield Text(row, column, line[1:], _HEADING)
        else:
            yield Text(row, column, line, YELLOW if page.has_title and row == _FIRST_ROW else _BODY)
