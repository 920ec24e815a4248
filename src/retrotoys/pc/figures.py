"""The language of BASIC's DRAW. Its commands are public, as `pc.draw` is.

U D L R      draw so many steps, or one: up, down, left, right
E F G H      the same: up and right, down and right, down and left, up and left
Mx,y         draws to that dot, or by so many steps if x has a sign. A view moves these dots, but a
             window does not
B, N         make the next move without drawing; come back after it
Cn           sets the colour. Until then it is the one that any verb last used
Sn           makes a step n quarters of a dot, from 1 to 255
An, TAn      turn all steps anticlockwise, by 0-3 right angles, or by -360 to 360 degrees
Pc,border    paints from here

Case, spaces and semicolons do not matter. The scale and the angle last until `cls()` or `screen`.
A mistake raises a ValueError that names its place, and nothing is drawn. One string may have
32,767 characters, and paint 64 times.
"""

import math
import re

from retrotoys.pc import lines
from retrotoys.pc.flood import flood
from retrotoys.pc.fonts import Dots
from retrotoys.pc.viewport import FARTHEST, Pen, Point, Viewport

_LONGEST = 32_767
_MOST_PAINTS = 64  # BASIC's strings had 255 characters, so none could paint more often.
_COMMAND = re.compile(r"(TA|[^;])([+-]?[0-9]+)?(?:,([+-]?[0-9]+))?", re.IGNORECASE)
_WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
_WAYS |= {"E": (1, -1), "F": (1, 1), "G": (-1, 1), "H": (-1, -1)}


def draw(dots: Dots, view: Viewport, pen: Pen, commands: str, top_colour: int) -> Pen:
    """Draws the figure, and returns the pen as it is left. After a mistake nothing is drawn."""
    if len(commands) > _LONGEST:
        raise ValueError(f"draw takes at most {_LONGEST} characters, not {len(commands)}")
    figure = _Figure(dots.copy(), view, pen, top_colour)
    for command in _COMMAND.finditer("".join(commands.split())):
        try:
            figure.obey(command[1].upper(), command[2], command[3])
        except ValueError as error:
            places = [place for place, letter in enumerate(commands, 1) if not letter.isspace()]
            where = f"{command[0][:16]!r} at character {places[command.start()]}"
            raise ValueError(f"cannot draw {where}: {error}") from None
    dots[:] = figure.dots
    last_point = figure.last_point if view.window else figure.at
    return Pen(last_point, figure.colour, figure.scale, figure.angle, figure.at)


class _Figure:
    def __init__(self, dots: Dots, view: Viewport, pen: Pen, top_colour: int) -> None:
        self.dots, self._view, self._top_colour = dots, view, top_colour
        self.at, self.last_point = pen.figure_end or pen.at, pen.at
        self.colour, self.scale, self.angle = pen.colour, pen.scale, pen.angle
        # The screen is 4:3, so a dot is this many times as high as it is wide.
        self._tallness = dots.shape[1] * 3 / (dots.shape[0] * 4)
        self._prefixes = set[str]()  # The prefixes B and N apply to the next move.
        self._paints = 0

    def obey(self, letter: str, first: str | None, second: str | None) -> None:
        if letter in "MP" and not (first and second):
            raise ValueError("it needs two numbers, with a comma between them")
        if letter not in "MP" and second:
            raise ValueError("only M and P take two numbers")
        if letter in _WAYS:
            count = _number(first or "1")
            self._step(_WAYS[letter][0] * count, _WAYS[letter][1] * count)
        elif letter == "M" and first and first[0] in "+-":
            self._step(_number(first), _number(second))
        elif letter == "M":
            left, top = self._view.origin
            self._move((left + _number(first), top + _number(second)))
        elif letter in ("B", "N") and not first:
            self._prefixes.add(letter)
        elif letter == "C":
            self.colour = _number(first, 0, self._top_colour)
        elif letter == "S":
            self.scale = _number(first, 1, 255)
        elif letter == "A":
            self.angle = 90 * _number(first, 0, 3)
        elif letter == "TA":
            self.angle = _number(first, -360, 360)
        elif letter == "P":
            self._paint(_number(first, 0, self._top_colour), _number(second, 0, self._top_colour))
        elif letter in "X=":
            raise ValueError("put the variable's value into the string, with an f-string")
        else:
            raise ValueError("there is no such command")

    def _step(self, x: int, y: int) -> None:
        """Moves by an amount that is scaled, then turned so as to keep its shape on the screen."""
        x, y, tallness = int(x * self.scale / 4), int(y * self.scale / 4), self._tallness
        # BASIC drops the fractions after a quarter turn, but rounds after any other.
        if self.angle in (90, 270):
            way = 1 if self.angle == 90 else -1
            x, y = way * int(y * tallness), -way * int(x // tallness)
        elif self.angle:
            sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
            x, y = round(cosine * x + sine * y * tallness), round(cosine * y - sine * x / tallness)
        self._move((self.at[0] + x, self.at[1] + y))

    def _move(self, end: Point) -> None:
        if max(map(abs, end)) > FARTHEST:
            raise ValueError(f"it goes more than {FARTHEST} dots from the screen's corner")
        if "B" not in self._prefixes:
            lines.line(self.dots, self._view, self.at, end, self.colour)
        if "N" not in self._prefixes:
            self.at = end
        self._prefixes.clear()

    def _paint(self, colour: int, border: int) -> None:
        self._paints += 1
        if self._paints > _MOST_PAINTS:
            raise ValueError(f"one string may paint at most {_MOST_PAINTS} times")
        if flood(self.dots, self._view, self.at, colour, border):
            self.colour = colour
        if self._view.holds(*self.at):
            self.last_point = self.at


def _number(digits: str | None, low: int = -FARTHEST, high: int = FARTHEST) -> int:
    if not (digits and len(digits) < 12 and low <= int(digits) <= high):
        raise ValueError(f"it needs a whole number from {low} to {high}")
    return int(digits)
