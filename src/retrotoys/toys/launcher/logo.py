"""The name across the top of the launcher's pages, two square dots to a cell."""

from functools import cache
from itertools import groupby

from retrotoys.pc import PC

BLUE = 1

_LOGO = (
    "#####  ###### ###### #####   ####   ######  ####  ##  ##  #####",
    "##  ## ##       ##   ##  ## ##  ##    ##   ##  ## ##  ## ##    ",
    "##  ## ##       ##   ##  ## ##  ##    ##   ##  ## ##  ## ##    ",
    "#####  #####    ##   #####  ##  ##    ##   ##  ##  ####   #### ",
    "## ##  ##       ##   ## ##  ##  ##    ##   ##  ##   ##       ##",
    "##  ## ##       ##   ##  ## ##  ##    ##   ##  ##   ##       ##",
    "##  ## ######   ##   ##  ##  ####     ##    ####    ##   ##### ",
)
_LOGO_LEFT = 9
_SUNSET = (15, 14, 14, 14, 12, 12, 13)
_STRIPES = {0: 11, 2: 9, 4: 13, 6: 12}  # These lines of the logo have a stripe of that colour.


def draw_logo(pc: PC) -> None:
    for row, column, text, ink in _runs(pc.mono):
        pc.write(row, column, text, ink)


@cache
def _runs(mono: bool) -> list[tuple[int, int, str, int]]:
    """Cells of one attribute are written together, since every key redraws the page."""
    dots, runs = _dots(), []
    for row, (uppers, lowers) in enumerate(zip(dots[::2], dots[1::2], strict=True), 1):
        cells = [_cell(mono, x, *pair) for x, pair in enumerate(zip(uppers, lowers, strict=True))]
        column = 1
        for ink, alike in groupby(cells, key=lambda cell: cell[1]):
            text = "".join(shape for shape, _ in alike)
            runs.append((row, column, text, ink))
            column += len(text)
    return runs


def _dots() -> list[list[int]]:
    """The letters with their shadows, and stripes running out to both edges."""
    dots = [[BLUE] * 80 for _ in range(8)]
    for y, (letters, colour) in enumerate(zip(_LOGO, _SUNSET, strict=True)):
        if y in _STRIPES:
            reach = _LOGO_LEFT - 3
            dots[y][:reach] = dots[y][-reach:] = [_STRIPES[y]] * reach
        for x, dot in enumerate(letters, _LOGO_LEFT - 1):
            if dot == "#":
                dots[y][x], dots[y + 1][x + 1] = colour, 0
    return dots


def _cell(mono: bool, x: int, upper: int, lower: int) -> tuple[str, int]:
    if not mono:
        return " " if upper == lower else "▀", lower << 4 | upper
    in_letters = 0 <= x + 1 - _LOGO_LEFT < len(_LOGO[0])
    return " ▀▄█"[(upper > BLUE) + 2 * (lower > BLUE)], 0x0F if in_letters else 0x07
