"""The launcher's colours, and the parts that its pages share."""

from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import DOUBLE, frame


class Style(NamedTuple):
    """For text in which {braces} pick out the keys."""

    plain: Ink
    key: Ink


# Blinking is off, so a background may be bright.
BACKDROP = Style(Ink(0x1B, 0x07), Ink(0x1E, 0x0F))
PANEL = Style(Ink(0x07, 0x07), Ink(0x0E, 0x0F))
BUTTON = Style(Ink(0x70, 0x07), Ink(0x74, 0x09))
CHOSEN = Style(Ink(0xE0, 0x70), Ink(0xE4, 0x70))
BAR = Style(Ink(0x30, 0x70), Ink(0x3F, 0x70))
ALERT = Style(Ink(0x4F, 0x0F), Ink(0x4E, 0x09))
HEADING = Ink(0x0F, 0x0F)
NEWS = Ink(0x0A, 0x0F)
EDGE = Ink(0x0B, 0x07)

_BORDER = 1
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
_STRIPES = {0: 11, 2: 9, 4: 13, 6: 12}  # by the logo's line


def say(pc: PC, row: int, column: int, text: str, style: Style) -> None:
    for number, part in enumerate(text.replace("}", "{").split("{")):
        pc.write(row, column, part, style[number % 2].on(pc))
        column += len(part)


def length(text: str) -> int:
    return len(text) - 2 * text.count("{")


def say_centred(pc: PC, row: int, text: str, style: Style) -> None:
    """Fills the whole row."""
    pc.write(row, 1, " " * pc.columns, style.plain.on(pc))
    say(pc, row, (pc.columns - length(text)) // 2 + 1, text, style)


def button(pc: PC, row: int, column: int, label: str, *, chosen: bool) -> None:
    """It is four cells wider than its label."""
    left, right = "►◄" if chosen else "[]" if pc.mono else "  "
    say(pc, row, column, f"{left} {label} {right}", CHOSEN if chosen else BUTTON)


def page(pc: PC, footer: str = "") -> None:
    """A clean screen under the logo."""
    pc.screen()
    pc.blinking(False)
    pc.border = _BORDER
    pc.color(7, 0 if pc.mono else _BORDER)
    pc.cls()
    _logo(pc)
    say_centred(pc, 25, footer, BAR)


def panel(pc: PC, top: int, left: int, height: int, width: int, title: str) -> None:
    frame(pc, top, left, height, width, EDGE.on(pc), DOUBLE)
    pc.write(top, left + (width - len(title) - 2) // 2, f" {title} ", HEADING.on(pc))


def _logo(pc: PC) -> None:
    """Two square dots to a cell, with stripes running out to both edges."""
    dots = [[_BORDER] * 80 for _ in range(10)]
    for line, (letters, colour) in enumerate(zip(_LOGO, _SUNSET, strict=True)):
        y = line + 1
        if line in _STRIPES:
            reach = _LOGO_LEFT - 3
            dots[y][:reach] = dots[y][-reach:] = [_STRIPES[line]] * reach
        for x, dot in enumerate(letters, _LOGO_LEFT - 1):
            if dot == "#":
                dots[y][x], dots[y + 1][x + 1] = colour, 0
    for row, (uppers, lowers) in enumerate(zip(dots[::2], dots[1::2], strict=True), 1):
        for column, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), 1):
            if pc.mono:
                shape = " ▀▄█"[(upper > _BORDER) + 2 * (lower > _BORDER)]
                in_letters = _LOGO_LEFT <= column < _LOGO_LEFT + len(_LOGO[0])
                pc.write(row, column, shape, 0x0F if in_letters else 0x07)
            elif (upper, lower) != (_BORDER, _BORDER):
                pc.write(row, column, " " if upper == lower else "▀", lower << 4 | upper)
