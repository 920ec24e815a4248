"""The PC's settings.

Each is declared once, here or in a game's about.py. The settings page, the command line, the
comments in a new settings.toml, the checks and recordings all follow from the declaration.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from retrotoys.pc.raster import PHOSPHORS

Value = bool | int | str
V = TypeVar("V", bool, int, str)

LEVELS = ("easy", "normal", "expert")
ANY_TEXT: Sequence[Value] = ()


class Setting(NamedTuple):
    """A key of settings.toml, with its row on the settings page and its flag."""

    key: str
    label: str  # Its letter is in braces. A setting with no label has no row.
    purpose: str  # It must be a sentence of at most 78 characters.
    values: Sequence[Value] = (False, True)  # These may also be a range, or ANY_TEXT.
    words: tuple[str, ...] = ()  # The page shows these in place of Off, On or the values.
    flag: str = ""  # For a setting that is on or off, the flag gives the opposite of the default.
    default: Value | None = None  # None stands for the first of the values.
    longest: int | None = None  # Text may have this many characters.

    @property
    def usual(self) -> Value:
        """The value that holds until somebody sets another."""
        return next(iter(self.values), "") if self.default is None else self.default

    def allows(self, value: object) -> bool:
        if self.values:
            return value in self.values
        return isinstance(value, str) and (self.longest is None or len(value) <= self.longest)

    def in_words(self) -> str:
        """The values, as they are written in settings.toml."""
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        if isinstance(self.usual, bool):
            return "true or false"
        if not self.values:
            return "text in quotes" + (f", of up to {self.longest} characters" * bool(self.longest))
        *others, last = (f'"{v}"' if isinstance(v, str) else str(v) for v in self.values)
        return f"{', '.join(others)} or {last}"


_declared: list[Setting] = []


def _declare(default: V, label: str, purpose: str, **details: Any) -> V:
    """Declares the next field of `Settings`, whose name becomes the key."""
    _declared.append(Setting("", label, purpose, default=default, **details))
    return default


class Settings(NamedTuple):
    """The values in force. A change of `mono` takes effect at the next `pc.screen`."""

    mono: bool = _declare(
        False,
        "{D}isplay",
        "IBM's colour display, or its sharper mono one.",
        words=("Colour", "Mono"),
    )
    phosphor: str = _declare(
        "green",
        "{P}hosphor",
        "The colour in which the mono display glows.",
        values=tuple(PHOSPHORS),
        flag="--monitor",
    )
    sound: bool = _declare(True, "{S}ound", "The PC speaker's beeps and tunes.")
    volume: int = _declare(
        5, "{V}olume", "How loud the speaker is.", values=range(11), flag="--volume"
    )
    crt: bool = _declare(
        False, "{C}RT look", "Scan lines and a soft glow, as on a picture tube.", flag="--crt"
    )
    fullscreen: bool = _declare(
        False,
        "{F}ull screen",
        "Fills the screen. F11 does the same at any time.",
        flag="--fullscreen",
    )
    # A game declares the level's row and flag. The PC holds it because any toy may read or set it.
    level: str = _declare("normal", "", "", values=LEVELS)
    text: bool = _declare(
        False,
        "{T}ext only",
        "Games keep to 80x25 text, where they would use graphics.",
        flag="--text",
    )
    show: bool = _declare(
        True, "Startup sho{w}", "A game opens with its show or its title page.", flag="--no-show"
    )
    attract_sound: bool = _declare(
        False, "{K}iosk sound", "A kiosk makes sound while nobody is playing."
    )
    drawing: str = _declare(
        "period",
        "Dr{a}wing",
        "Screens paint at the pace of 1986, which a key cuts short, or all at once.",
        values=("period", "instant"),
        flag="--drawing",
    )
    speaker: str = _declare(
        "cone",
        "Sp{e}aker",
        "The sound of a small paper cone, or the bare square wave.",
        values=("cone", "pure"),
        flag="--speaker",
    )
    purist: bool = _declare(
        False,
        "P{u}rist",
        "Games always have 1987's face, with no aids. The keys still work.",
        flag="--purist",
    )
    aids: bool = _declare(
        False, "", "Games have today's face, even when they are started by name.", flag="--aids"
    )
    tube: bool = _declare(
        False,
        "{G}lass",
        "The curved glass of a picture tube in its case, with the CRT look.",
        flag="--tube",
    )
    glass: bool = _declare(
        False, "", "The curved glass without its case, with the CRT look.", flag="--glass"
    )
    brightness: int = _declare(
        5,
        "Brightness",
        "Dims the picture or lifts its black, unless the look is plain.",
        values=range(11),
    )
    contrast: int = _declare(
        5,
        "Contrast",
        "Sets normal colours apart from bright ones, unless the look is plain.",
        values=range(11),
    )
    placard: str = _declare(
        "",
        "",
        "A kiosk shows these words, if there are any, in place of its own placard.",
        values=ANY_TEXT,
        longest=400,
    )
    site: str = _declare(
        "",
        "",
        "The web page's address. With it, a shared result has a link to its deal.",
        values=ANY_TEXT,
        longest=200,
    )
    reset_seconds: int = _declare(
        120,
        "",
        "A kiosk starts over when its visitor has done nothing for so many seconds.",
        values=range(10, 3601),
    )


PC_SETTINGS = {
    key: setting._replace(key=key) for key, setting in zip(Settings._fields, _declared, strict=True)
}

# A script reads whole screens and exact waves, unless its own command line says otherwise.
FOR_SCRIPTS: dict[str, Any] = {"drawing": "instant", "speaker": "pure"}


def check_setting(name: str, value: object) -> None:
    if name not in PC_SETTINGS:
        raise ValueError(f"{name!r} is no setting; use {', '.join(PC_SETTINGS)}")
    if not (setting := PC_SETTINGS[name]).allows(value):
        raise ValueError(f"{name} must be {setting.in_words()}, not {value!r}")
