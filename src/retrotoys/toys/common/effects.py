"""Short sounds, and the key that mutes them."""

from retrotoys.pc import PC, TICKS_A_SECOND

_LONGEST_BACKLOG = 0.25


def silence(pc: PC) -> None:
    pc.sound(37, 0)


def tones(pc: PC, *notes: tuple[float, float]) -> None:
    """Queues (hertz, seconds) pairs, where 0 Hz is a rest. A long backlog is cut first."""
    if pc.sounding > _LONGEST_BACKLOG:
        silence(pc)
    for hertz, seconds in notes:
        pc.sound(hertz or 32_767, seconds * TICKS_A_SECOND)


def toggle_sound(pc: PC) -> None:
    pc.change_settings(sound=not pc.settings.sound)
