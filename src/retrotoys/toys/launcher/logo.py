"""The front page's ground, with the name across its top in two square dots to a cell."""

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
    lines = [" " * 80, *map(_with_stripes, range(len(_LOGO)))]
    colours = (0, *_SUNSET)
    for row in range(3):
        for column, pair in enumerate(zip(lines[2 * row], lines[2 * row + 1], strict=True), 1):
            upper, lower = (dot == "#" for dot in pair)
            if pc.mono:
                pc.write(row + 1, column, " ▀▄█"[upper + 2 * lower], 0x0F)
            elif upper or lower:
                ink = lower * colours[2 * row + 1] << 4 | upper * colours[2 * row]
                pc.write(row + 1, column, "▀", ink)


def _with_stripes(line: int) -> str:
    stripe = f" {'' if line % 2 else _STRIPE}"
    return f"{stripe:<{_LOGO_LEFT - 1}}{_LOGO[line]}{stripe[::-1]:>{_LOGO_LEFT}}"
