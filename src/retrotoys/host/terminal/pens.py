"""The PC's attributes as a terminal's, as nearly as that terminal can show them."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from retrotoys.pc import raster

_TRUE_COLOUR_TERMINALS = ("direct", "alacritty", "foot", "ghostty", "kitty", "wezterm")
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_ANSI_OF_CGA = (0, 4, 2, 6, 1, 5, 3, 7)  # ANSI and CGA have red and blue swapped.
_ANSI_OF_PHOSPHOR = {"green": 2, "amber": 3, "white": 7}
_BRIGHT = 60  # Adding this to an ANSI colour gives its bright form.


class Depth(Enum):
    SIXTEEN = auto()
    INDEXED = auto()  # The terminal has xterm's 256 colours.
    TRUE = auto()


def depth_of(environment: Mapping[str, str]) -> Depth:
    kind = environment.get("TERM", "")
    is_declared = environment.get("COLORTERM") in ("truecolor", "24bit")
    # GNU screen inherits the outer terminal's variables, but lacks its colours. Only the Windows
    # console has no TERM.
    if "STY" not in environment and (
        is_declared or not kind or any(name in kind for name in _TRUE_COLOUR_TERMINALS)
    ):
        return Depth.TRUE
    return Depth.INDEXED if "256" in kind or kind.startswith("xterm") else Depth.SIXTEEN


class Pen(NamedTuple):
    """Each part is a parameter of the terminal's `ESC [ ... m`. The defaults are its plain text."""

    paper: str = "49"
    ink: str = "39"
    blink: str = "25"
    underline: str = "24"
    weight: str = "22"
    reverse: str = "27"

    def after(self, before: "Pen") -> str:
        """The escape code that changes the terminal's pen from `before` to this one."""
        changes = [new for new, old in zip(self, before, strict=True) if new != old]
        return f"\x1b[{';'.join(changes)}m" if changes else ""


class Look(NamedTuple):
    """All that decides how an attribute is shown."""

    depth: Depth
    no_colour: bool  # Mono is then drawn in the terminal's own two colours.
    mono: bool
    phosphor: str
    blink_enabled: bool

    @property
    def is_plain(self) -> bool:
        return self.mono and self.no_colour

    def hides(self, attribute: int) -> bool:
        """Whether its ink is the colour of its paper."""
        ink, paper = raster.inks(self.mono, self.blink_enabled)[:, attribute]
        return bool(ink == paper)


@cache
def pen_for(look: Look, attribute: int) -> Pen:
    ink, paper = raster.inks(look.mono, look.blink_enabled)[:, attribute].tolist()
    pen = Pen(
        blink="5" if look.blink_enabled and attribute & 0x80 else "25",
        underline="4" if look.mono and attribute & 7 == 1 else "24",
    )
    if look.is_plain:
        weight = ("22", "22;2", "22", "22;1")[ink]  # The inks are none, dim, normal and bright.
        return pen._replace(weight=weight, reverse="7" if paper else "27")
    return pen._replace(ink=_colour(look, ink, 30), paper=_colour(look, paper, 40))


def ground(look: Look, colour: int) -> Pen:
    """The pen for the border, or for the black around it."""
    return Pen() if look.is_plain else Pen(paper=_colour(look, colour, 40))


def _colour(look: Look, number: int, base: int) -> str:
    """The parameter for one of the adapter's colours. `base` is 30 for ink and 40 for paper."""
    if look.depth is Depth.SIXTEEN and look.mono:
        hue = _ANSI_OF_PHOSPHOR[look.phosphor]
        return str(base + (0, _BRIGHT, hue, hue + _BRIGHT)[number])
    if look.depth is Depth.SIXTEEN:
        return str(base + _ANSI_OF_CGA[number & 7] + _BRIGHT * (number >> 3))
    colours = raster.PHOSPHORS[look.phosphor] if look.mono else raster.CGA_COLOURS
    red, green, blue = colours[number].to_bytes(3)
    if look.depth is Depth.INDEXED:
        return f"{base + 8};5;{_nearest_of_256((red, green, blue))}"
    return f"{base + 8};2;{red};{green};{blue}"


@cache
def _nearest_of_256(wanted: tuple[int, int, int]) -> int:
    """Finds the nearest colour, leaving out the first sixteen, which each user's theme changes."""
    cube = [(r, g, b) for r in _CUBE_LEVELS for g in _CUBE_LEVELS for b in _CUBE_LEVELS]
    greys = [(level, level, level) for level in range(8, 248, 10)]
    errors = [sum((a - b) ** 2 for a, b in zip(c, wanted, strict=True)) for c in cube + greys]
    return 16 + errors.index(min(errors))
