"""Random BASIC statements, each beside the call that should do the same.

They keep clear of the cases in which we follow GW-BASIC's manual and not PC-BASIC:

- A slanting or patterned line, of any verb, that ends off the screen keeps its course, and is
  clipped. PC-BASIC bends it to end at the edge.
- VIEW with no colours draws nothing. PC-BASIC fills and frames it with 0, and DRAW then has that.
- A WINDOW fills a VIEW SCREEN. PC-BASIC shifts it to the screen's corner.
- CIRCLE with an aspect above 1, in a WINDOW whose y goes up, is an ellipse, and not two dots.
- CIRCLE with an end but no start begins at 0. PC-BASIC draws nearly the whole circle.
- BLOAD of a part that runs from the even lines on into the odd loads it all. PC-BASIC may lose
  the odd lines.

Its letters also have other shapes than IBM's. Two more cases can crash it: a POINT outside the
view, and a wedge that ends on a diagonal.
"""

import math
import struct
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.codepage import CHARACTERS

_ACTIONS = ("pset", "preset", "xor", "or", "and")
_LARGEST_SPRITE = 40


class Statement(NamedTuple):
    verb: str
    basic: str
    call: Callable[[PC], Any]
    gives_value: bool = False  # The BASIC is an expression, whose value the call returns.
    file: bytes = b""  # The statement reads this from PICTURE.BAS.


def _call(verb: str, basic: str, *arguments: Any, **options: Any) -> Statement:
    return Statement(verb, basic, lambda pc: getattr(pc, verb)(*arguments, **options))


class Scene:
    """Statements for one screen. It follows the view and window, to keep later ones legal."""

    def __init__(self, chance: Random, mode: int) -> None:
        self._chance, self._mode = chance, mode
        self._width, self._colours = 320 * mode, 4 // mode
        self._view = self._whole = 0, 0, self._width - 1, 199
        self._origin = 0, 0
        self._window: tuple[int, int, int, int] | None = None
        self._upward = False
        self._room = 0  # The last point is at least this far from the edges of the screen.
        self._sprite: tuple[int, int] | None = None
        self._taken: list[Any] = []
        self._printed = 1, 1  # Text was last printed about here.
        self._scale_of_draw = 4

    def start(self) -> Statement:
        basic = f"CLEAR:SCREEN 0:SCREEN {self._mode}:KEY OFF:CLS:DIM S%(999)"
        return _call("screen", basic, f"{self._width}x200")

    def statements(self, count: int) -> Iterator[Statement]:
        often = (self.line, self.box, self.circle, self.paint, self.draw, self.put)
        others = (self.pset, self.step, self.point, self.get, self.view, self.window, self.tab)
        seldom = (self.cls, self.bload, self.position)
        previous = ""
        for _ in range(count):
            choices = [self.cell] if previous == "tab" else [*often * 4, *others * 2, *seldom]
            statement = self._chance.choice(choices)()
            previous = statement.verb
            yield statement

    def pset(self) -> Statement:
        (x, y), colour = self._anywhere(), self._colour()
        return _call("pset", f"PSET({x},{y}){_optional(colour)}", x, y, colour)

    def step(self) -> Statement:
        self._room, colour = 0, self._colour()
        basic = f"PSET STEP(0,0){_optional(colour)}"
        return Statement("pset", basic, lambda pc: pc.pset(*pc.last_point, colour))

    def point(self) -> Statement:
        x, y = self._named(*self._dot(margin=-20 if self._view == self._whole else 1))
        return _call("point", f"POINT({x},{y})", x, y)._replace(gives_value=True)

    def line(self) -> Statement:
        (x1, y1), (x2, y2) = self._on_screen(), self._on_screen()
        colour, style = self._colour(), self._style()
        basic = f"LINE({x1},{y1})-({x2},{y2}){_optional(colour, None, f'&H{style:X}')}"
        return _call("line", basic, x1, y1, x2, y2, colour, style=style)

    def box(self) -> Statement:
        (x1, y1), (x2, y2), colour = self._anywhere(), self._anywhere(), self._colour()
        basic = f"LINE({x1},{y1})-({x2},{y2})"
        if self._chance.random() < 0.4:
            return _call("box", basic + _optional(colour, "BF"), x1, y1, x2, y2, colour, fill=True)
        style = self._style()
        basic += _optional(colour, "B", f"&H{style:X}")
        return _call("box", basic, x1, y1, x2, y2, colour, style=style)

    def circle(self) -> Statement:
        chance, (x, y), colour = self._chance, self._anywhere(), self._colour()
        aspect = chance.choice([None, None, 1, chance.randint(1, 40) / 16])
        if self._upward and aspect and aspect > 1:
            aspect = None
        dots = chance.uniform(0, chance.choice([30, 120]))
        radius = _exact(dots / max(map(abs, self._scale())))
        start = end = None
        if chance.random() < 0.5:
            start, end = self._angle(dots), self._angle(dots)
        basic = f"CIRCLE({x},{y}),{radius}{_optional(colour, start, end, aspect)}"
        return _call("circle", basic, x, y, radius, colour, start=start, end=end, aspect=aspect)

    def paint(self) -> Statement:
        x, y = self._anywhere()
        self._room = 0  # A PAINT that cannot start goes back to the last point.
        colour, border = self._colour(), self._colour()
        return _call("paint", f"PAINT({x},{y}){_optional(colour, border)}", x, y, colour, border)

    def draw(self) -> Statement:
        chance, commands = self._chance, []
        if self._room < 40:
            commands.append("B" + self._jump())
        if chance.random() < 0.5:
            commands.append(f"C{chance.randrange(self._colours)}")
        for _ in range(chance.randint(1, 12)):
            commands.append(self._draw_command())
        text = chance.choice(["", " ", ";"]).join(commands)
        text = text.lower() if chance.random() < 0.2 else text
        return _call("draw", f'DRAW"{text}"', text)

    def get(self) -> Statement:
        left, top, right, bottom = self._view
        across = self._chance.randint(0, min(_LARGEST_SPRITE, right - left - 4))
        down = self._chance.randint(0, min(_LARGEST_SPRITE, bottom - top - 4))
        self._sprite, self._room = (across + 2, down + 2), 0
        x, y = self._corner_for_sprite()
        corners = *self._named(x, y), *self._named(x + across, y + down)
        basic = "GET({},{})-({},{}),S%".format(*corners)
        return Statement("get", basic, lambda pc: self._taken.append(pc.get(*corners)))

    def put(self) -> Statement:
        if self._sprite is None:
            return self.get()
        self._room, action = 0, self._chance.choice(_ACTIONS)
        x, y = self._named(*self._corner_for_sprite())
        basic = f"PUT({x},{y}),S%,{action.upper()}"
        return Statement("put", basic, lambda pc: pc.put(x, y, self._taken[-1], action))

    def view(self) -> Statement:
        chance, self._room = self._chance, 0
        if chance.random() < 0.2:
            return self._no_view()
        left, top = chance.randrange(self._width // 2), chance.randrange(100)
        self._view = (
            left,
            top,
            chance.randrange(left + 60, self._width),
            chance.randint(top + 60, 199),
        )
        screen = self._window is None and chance.random() < 0.4
        self._origin = (0, 0) if screen else (left, top)
        fill, border = (chance.randrange(self._colours) for _ in range(2))
        basic = "VIEW{}({},{})-({},{}),{},{}".format(" SCREEN" * screen, *self._view, fill, border)
        return _call("view", basic, *self._view, screen=screen, fill=fill, border=border)

    def window(self) -> Statement:
        chance = self._chance
        if chance.random() < 0.2 or self._origin != self._view[:2]:
            self._window, self._upward = None, False
            return _call("window", "WINDOW")
        left, low = chance.randint(-100, 10), chance.randint(-100, 10)
        size = chance.choice([2, 20, 200, 1000])
        self._window = left, low, left + chance.randint(size // 2, size), low + size
        self._upward = chance.random() < 0.6
        basic = "WINDOW{}({},{})-({},{})".format(" SCREEN" * (not self._upward), *self._window)
        return _call("window", basic, *self._window, screen=not self._upward)

    def cls(self) -> Statement:
        if self._view != self._whole:
            return self._no_view()
        self._room, self._scale_of_draw = 0, 4
        return _call("cls", "CLS")

    def bload(self) -> Statement:
        part = self._chance.choice([0, 8192]) + self._chance.randrange(7000), 1000
        offset, length = self._chance.choice([part, (0, 16_384), (0, 16_192)])
        file = struct.pack("<BHHH", 0xFD, 0xB800, offset, length) + self._chance.randbytes(length)
        file += b"\x1a"
        return _call("bload", 'BLOAD"PICTURE"', file)._replace(file=file)

    def tab(self) -> Statement:
        chance, columns = self._chance, 40 * self._mode
        row, column = chance.randint(2, 40) / 2, chance.randint(2, 2 * columns) / 2
        stop = chance.randint(2, 2 * columns - 20) / 2 + chance.choice([0, 0, columns])
        word = "".join(chance.choices("ABCxyz019#*", k=4))
        self._printed = int(row + 0.5), int(stop % columns + 0.5)

        def call(pc: PC) -> None:
            pc.locate(row, column)
            pc.tab(stop)
            pc.print(word, end="")

        return Statement("tab", f'LOCATE {row},{column}:PRINT TAB({stop});"{word}";', call)

    def cell(self) -> Statement:
        row, column = (place + self._chance.randint(0, 1) for place in self._printed)
        basic = f"SCREEN({row},{column})"
        return Statement("cell", basic, lambda pc: CHARACTERS.index(pc.cell(row, column)[0]), True)

    def position(self) -> Statement:
        basic = "100*CSRLIN+POS(0)"
        return Statement("position", basic, lambda pc: 100 * pc.position[0] + pc.position[1], True)

    def _no_view(self) -> Statement:
        self._view, self._origin, self._room = self._whole, (0, 0), 0
        return _call("view", "VIEW")

    def _angle(self, radius: float) -> float:
        """A wedge's side must end on the screen, and off the diagonal, where PC-BASIC crashes."""
        angle = self._chance.randint(0, 201) / 32
        off_diagonal = abs(angle % (math.pi / 2) - math.pi / 4) * radius > 3
        return (
            angle * self._chance.choice([1, -1]) if off_diagonal and radius < self._room else angle
        )

    def _draw_command(self) -> str:
        chance = self._chance
        prefix, kind = chance.choice(["", "", "", "B", "N"]), chance.randrange(12)
        if kind == 0:
            self._scale_of_draw = chance.randint(1, 12)
            return f"S{self._scale_of_draw}"
        if kind == 1:
            return chance.choice([f"A{chance.randrange(4)}", f"TA{chance.randint(-360, 360)}"])
        if kind == 2:
            colour, border = (chance.randrange(self._colours) for _ in range(2))
            return f"P{colour},{border}"
        # However it is turned, a step moves this far at most for each unit.
        reach = self._scale_of_draw / 4 * (1 + 1.2 * self._mode)
        most = min(int(self._room / reach) - 1, 20)
        if kind == 3 or most < 1:
            return chance.choice(["", "B"]) + self._jump()
        x, y = chance.randint(-most, most), chance.randint(-most, most)
        self._room -= 0 if prefix == "N" else int(max(abs(x), abs(y), 1) * reach) + 1
        if kind < 6:
            return f"{prefix}M{x:+},{y}"
        return f"{prefix}{chance.choice('UDLREFGH')}{chance.choice([abs(x), abs(x), x, ''])}"

    def _jump(self) -> str:
        x, y = self._touch(*self._dot(margin=15))
        return f"M{x - self._origin[0]},{y - self._origin[1]}"

    def _dot(self, margin: int) -> tuple[int, int]:
        """A dot that lies at least that far inside the view."""
        left, top, right, bottom = self._view
        between = self._chance.randint
        return between(left + margin, right - margin), between(top + margin, bottom - margin)

    def _corner_for_sprite(self) -> tuple[int, int]:
        assert self._sprite
        (left, top, right, bottom), between = self._view, self._chance.randint
        return between(left + 1, right - self._sprite[0]), between(
            top + 1, bottom - self._sprite[1]
        )

    def _touch(self, x: int, y: int) -> tuple[int, int]:
        self._room = min(x, y, self._width - 1 - x, 199 - y) - 2
        return x, y

    def _anywhere(self) -> tuple[float, float]:
        return self._named(*self._touch(*self._dot(margin=self._chance.choice([0, 0, 0, -40]))))

    def _on_screen(self) -> tuple[float, float]:
        x, y = self._dot(margin=-40)
        return self._named(*self._touch(min(max(x, 0), self._width - 1), min(max(y, 0), 199)))

    def _scale(self) -> tuple[float, float]:
        if self._window is None:
            return 1, 1
        (left, top, right, bottom), (x1, y1, x2, y2) = self._view, self._window
        return (right - left) / (x2 - x1), (bottom - top) / (y2 - y1) * (-1 if self._upward else 1)

    def _named(self, x: float, y: float) -> tuple[float, float]:
        """Coordinates for that dot, or for one beside it. Half of them have fractions."""
        x, y = (value + self._chance.choice([0, 0, 0, 0.25, 0.5, -0.25]) for value in (x, y))
        if self._window is None:
            return _exact(x - self._origin[0]), _exact(y - self._origin[1])
        (across, down), (x1, y1, _, y2) = self._scale(), self._window
        x, y = (x - self._view[0]) / across, (y - self._view[1]) / down
        return _exact(x1 + x), _exact((y2 if self._upward else y1) + y)

    def _colour(self) -> int | None:
        return self._chance.choice([None, *range(self._colours), *range(1, self._colours)])

    def _style(self) -> int:
        return self._chance.choice([0xFFFF, self._chance.randrange(0x10000)])


def _exact(value: float) -> float:
    """A near number that BASIC's single precision holds exactly."""
    near = round(value * 1024) / 1024
    return int(near) if near.is_integer() else near


def _optional(*arguments: object) -> str:
    """Arguments as BASIC takes them, with nothing between the commas for one that is left out."""
    return "".join(f",{'' if value is None else value}" for value in arguments).rstrip(",")
