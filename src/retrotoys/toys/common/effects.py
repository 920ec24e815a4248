"""Short sounds, and the key that mutes them."""

from collections.abc import Callable
from contextlib import suppress

from retrotoys.pc import PC, TICKS_A_SECOND, DiskError
from retrotoys.pc.guest import machine_of

_LONGEST_BACKLOG = 0.25


def silence(pc: PC) -> None:
    pc.sound(37, 0)


def tones(pc: PC, *notes: tuple[float, float]) -> None:
    """Queues (hertz, seconds) pairs, where 0 Hz is a rest. A long backlog is cut first."""
    if pc.sounding > _LONGEST_BACKLOG:
        silence(pc)
    for hertz, seconds in notes:
        pc.sound(hertz or 32_767, seconds * TICKS_A_SECOND)


def toggle_sound(pc: PC, redraw: Callable[[], object] = lambda: None) -> None:
    """Turns the sound off or on, and saves the setting. `redraw` shows the change before that."""

    def save() -> None:
        with suppress(DiskError):  # The change still holds, and the settings mark it as not saved.
            save_sound(pc)

    pc.change_settings(sound=not pc.settings.sound)
    redraw()
    machine_of(pc).once_shown(save)


def save_sound(pc: PC) -> None:
    """Makes the present sound setting last, except in a script or a kiosk. May raise DiskError."""
    if pc.remembering:
        machine_of(pc).save_setting("sound", pc.settings.sound)
