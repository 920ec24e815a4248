"""Reads every gamepad that SDL knows, including those plugged in later."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from retrotoys.host.live.pad import DIRECTIONS, Button
from retrotoys.host.window import sdl
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Button.A,
    pygame.CONTROLLER_BUTTON_B: Button.B,
    pygame.CONTROLLER_BUTTON_X: Button.X,
    pygame.CONTROLLER_BUTTON_Y: Button.Y,
    pygame.CONTROLLER_BUTTON_START: Button.START,
    pygame.CONTROLLER_BUTTON_BACK: Button.BACK,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Button.UP, Button.DOWN),
}
# A stick's range is 32,767. The gap between these keeps a shaky thumb from stepping twice.
_PUSHED, _LET_GO = 20_000, 12_000
_REPEAT_DELAY, _REPEAT_INTERVAL = SECOND * 2 // 5, SECOND // 8
_IN_USE_FOR = 600 * SECOND
_LOOK_INTERVAL = SECOND // 2  # Looking for new pads is slow at first, so it waits for the picture.


class Gamepads:
    def __init__(self) -> None:
        self.repeat_due: int | None = None
        self._started = False
        self._looked_at = 0
        self._open: dict[int, Controller] = {}
        self._held: Button | None = None
        self._pressed_at = -_IN_USE_FOR
        self._pushed_axis: tuple[int, int] | None = None  # An axis is known by its pad's ID too.

    @property
    def any_attached(self) -> bool:
        return bool(self._open)

    def are_in_use(self, now: int) -> bool:
        return now - self._pressed_at < _IN_USE_FOR

    def poll(self, now: int) -> None:
        """Queues the pads' events. Left to itself, SDL would do this every millisecond."""
        if not self._started and now >= _LOOK_INTERVAL:
            self._started = True
            with suppress(ImportError, pygame.error):
                from pygame._sdl2 import controller

                controller.init()
        is_due = self.any_attached or now >= self._looked_at + _LOOK_INTERVAL
        if self._started and is_due and (library := sdl.library()):
            self._looked_at = now
            library.SDL_JoystickUpdate()

    def translate(self, event: pygame.Event, now: int) -> Iterator[Button]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._let_go()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            yield self._hold(BUTTONS[event.button], now)
        elif event.type == pygame.CONTROLLERBUTTONUP and BUTTONS.get(event.button) is self._held:
            self._held = self.repeat_due = None
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            axis = event.instance_id, event.axis
            direction = _STICK[event.axis][event.value > 0]
            flicked_back = self._held in _STICK[event.axis] and self._held is not direction
            if axis == self._pushed_axis and (abs(event.value) < _LET_GO or flicked_back):
                self._let_go()
            if self._pushed_axis is None and abs(event.value) > _PUSHED:
                self._pushed_axis = axis
                yield self._hold(direction, now)

    def repeats(self, now: int) -> Iterator[Button]:
        if self._held and self.repeat_due is not None and self.repeat_due <= now:
            self.repeat_due = now + _REPEAT_INTERVAL
            yield self._held

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # It may have been unplugged again.
            pad = Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def _hold(self, button: Button, now: int) -> Button:
        self._held, self._pressed_at = button, now
        self.repeat_due = now + _REPEAT_DELAY if button in DIRECTIONS else None
        return button

    def _let_go(self) -> None:
        self._held = self._pushed_axis = self.repeat_due = None
