"""Lets a pointer turn the knobs on the tube's case, and press its power switch."""

from collections.abc import Iterator

from retrotoys.host.live.controls import Switch
from retrotoys.host.live.front_end import Input
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.mouse import Pointer, Wheel
from retrotoys.host.window.picture.shape import KNOBS, Shape
from retrotoys.pc.keyboard import NUDGE
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.settings import PC_SETTINGS

_STEPS_A_HEIGHT = 50  # A drag up or to the right, as long as the case is high, makes so many.
_SAVED_AFTER = SECOND // 4  # Saving waits until a knob rests, since a disk may be slow.


class Knobs:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._held: str | None = None
        self._dragged_to = self._part_of_a_step = 0.0
        self._unsaved: dict[str, int] = {}
        self._turned_at = 0

    def take(self, event: Pointer | Wheel, x: float, y: float, shape: Shape) -> Iterator[Input]:
        """Passes on what is not meant for the case. The pointer is at `x` and `y`."""
        reaches = {name: area.scale_by(1.5) for name, area in shape.controls().items()}
        under = next((name for name in reaches if reaches[name].collidepoint(x, y)), None)
        before, self._dragged_to = self._dragged_to, (x - y) * _STEPS_A_HEIGHT / shape.whole.height
        match event:
            case Wheel(key, distance) if under in KNOBS:
                yield from self._turn(under, distance if key == "PgUp" else -distance)
            case Pointer("press") if under:
                self._held, self._part_of_a_step = under, 0
            case Pointer("move") if self._held:
                yield from self._turn(self._held, self._dragged_to - before)
            case Pointer("release") if self._held:
                if self._held == under == "power":
                    yield Command.CLOSE
                self._held = None
            case _:
                yield event

    def _turn(self, name: str, steps: float) -> Iterator[Input]:
        if name not in KNOBS:
            return
        if self._machine.is_kiosk:
            yield NUDGE  # This comes first, since a new visitor's knobs are put back.
        before, most = getattr(self._machine.settings, name), len(PC_SETTINGS[name].values) - 1
        exact = min(max(before + self._part_of_a_step + steps, 0), most)
        value = round(exact)
        self._part_of_a_step = exact - value
        if value != before:
            self._unsaved[name], self._turned_at = value, self._machine.now
            yield Switch(name, value)

    def save(self, *, at_once: bool) -> None:
        """Saves the knobs that have been turned, except in a kiosk. It may raise DiskError."""
        if at_once or self._machine.now >= self._turned_at + _SAVED_AFTER:
            while self._unsaved and not self._machine.is_kiosk:
                self._machine.save_setting(*self._unsaved.popitem())
