"""Text: where it comes from, its colours, and laying it out on the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.codepage import displayable as displayable
from retrotoys.pc.codepage import encode
from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import text_dots
from retrotoys.resources import resource

SINGLE = "┌─┐│└┘"
DOUBLE = "╔═╗║╚╝"


class Ink(NamedTuple):
    """An attribute for colour, and one for mono."""

    colour: int
    mono: int

    def on(self, pc: PC) -> int:
        return self.mono if pc.mono else self.colour


def shipped_text(name: str) -> str:
    """A UTF-8 file that comes with a toy: by its name in assets/, or by its full path."""
    return (resource("assets") / name).read_text("utf-8")


def letter_dots(text: str) -> Dots:
    """The text in the 8x8 font, as 8 lines of 0 and 1."""
    return text_dots(encode(text))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def centre(pc: PC, row: int, text: str, ink: int | None = None) -> int:
    """Writes text in the middle of a row, and returns its column."""
    column = max(pc.columns - len(text), 0) // 2 + 1
    pc.write(row, column, text, ink)
    return column


def write_large(pc: PC, top: int, text: str, ink: int, left: int = 0) -> None:
    """Writes letters of 4 rows and 8 columns, in half blocks. With no `left`, they are centred."""
    dots, left = letter_dots(text), left or max(pc.columns - 8 * len(text), 0) // 2 + 1
    for row, halves in enumerate((2 * dots[::2] + dots[1::2]).tolist(), top):
        pc.write(row, left, "".join(" ▄▀█"[half] for half in halves), ink)


def frame(
    pc: PC, top: int, left: int, height: int, width: int, ink: int, lines: str = DOUBLE
) -> None:
    """Draws an empty box. The height and width include its lines."""
    top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
    pc.write(top, left, top_left + across * (width - 2) + top_right, ink)
    for row in range(top + 1, top + height - 1):
        pc.write(row, left, down + " " * (width - 2) + down, ink)
    pc.write(top + height - 1, left, bottom_left + across * (width - 2) + bottom_right, ink)


def wrap(line: str, width: int) -> Iterator[str]:
    """Breaks a line at spaces where it can. Unlike textwrap, it is quick on a line of megabytes."""
    start = 0
    while len(line) - start > width:
        space = line.rfind(" ", start + 1, start + width + 1)
        end = start + width if space < 0 else space
        yield line[start:end].rstrip(" ")
        start = end + (space >= 0)
    yield line[start:]
