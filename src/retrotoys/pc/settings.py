"""The PC's switches."""

from typing import Any, NamedTuple

from retrotoys.pc.raster import PHOSPHORS

LEVELS = ("easy", "normal", "expert")
VOLUMES = range(11)


class Settings(NamedTuple):
    mono: bool = False  # takes effect at the next `pc.screen`
    phosphor: str = "green"
    sound: bool = True
    volume: int = 5
    crt: bool = False
    fullscreen: bool = False
    level: str = "normal"
    text: bool = False  # a toy that has graphics should use 80x25 text instead
    show: bool = True  # the startup show
    attract_sound: bool = False  # the kiosk, while nobody plays
    drawing: str = "period"  # screens paint at 1986's pace
    speaker: str = "cone"
    purist: bool = False  # a toy should show nothing where the original had nothing


# Scripts were written against these, so only their own command line changes them.
FOR_SCRIPTS: dict[str, Any] = {"drawing": "instant", "speaker": "pure"}


Value = bool | int | str

# What each setting may be. Those not named are true or false.
CHOICES: dict[str, tuple[Value, ...]] = {
    **dict.fromkeys(Settings._fields, (True, False)),
    "phosphor": tuple(PHOSPHORS),
    "volume": tuple(VOLUMES),
    "level": LEVELS,
    "drawing": ("period", "instant"),
    "speaker": ("cone", "pure"),
}


def check_setting(name: str, value: object) -> None:
    if name not in Settings._fields:
        raise ValueError(f"{name!r} is no setting; use {', '.join(Settings._fields)}")
    allowed = CHOICES[name]
    if value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")
