"""The front page's ground, with the name across its top in two square dots to a cell."""

from functools import cache
from itertools import groupby

from retrotoys.pc import PC

_LOGO = (
    "#####  ###### ###### #####   ####   ######  ####  ##  ##  #####",
    "##  ## ##       ##   ##  ## ##  ##    ##   ##  ## ##  ## ##    ",
    "#####  #####    ##   #####  ##  ##    ##   ##  ##  ####   #### ",
    "## ##  ##       ##   ## ##  ##  ##    ##   ##  ##   ##       ##",
    "##  ## ######   ##   ##  ##  ####     ##    ####    ##   ##### ",
)
_LOGO_LEFT = 9
_SUNSET = (15, 14, 14, 12, 13)
_STRIPE = "#####"


def front_page(pc: PC) -> None:
    """Clears the screen. Row 4 stays blank, so that a 24-row terminal can omit it."""
    pc.screen()
    pc.blinking(False)
    pc.say(1, "retrotoys", inside="logo")
    pc.panel("logo", (1, 1, 80, 3))
    for row, column, text, ink in _runs(pc.mono):
        pc.write(row, column, text, ink)


@cache
def _runs(is_mono: bool) -> list[tuple[int, int, str, int]]:
    """The row, column, text and ink of each stretch of cells that are alike."""
    lines, colours = [" " * 80, *map(_with_stripes, range(len(_LOGO)))], (0, *_SUNSET)
    runs = []
    for row in range(3):
        column = 1
        for pair, alike in groupby(zip(lines[2 * row], lines[2 * row + 1], strict=True)):
            (upper, lower), count = (dot == "#" for dot in pair), len(list(alike))
            ink = lower * colours[2 * row + 1] << 4 | upper * colours[2 * row]
            if upper or lower:
                block = " ▀▄█"[upper + 2 * lower] if is_mono else "▀"
                runs.append((row + 1, column, block * count, 0x0F if is_mono else ink))
            column += count
    return runs


def _with_stripes(line: int) -> str:
    stripe = f" {'' if line % 2 else _STRIPE}"
    return f"{stripe:<{_LOGO_LEFT - 1}}{_LOGO[line]}{stripe[::-1]:>{_LOGO_LEFT}}"
