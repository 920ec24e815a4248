"""The PC's switches."""

from typing import NamedTuple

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
