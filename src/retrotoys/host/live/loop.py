"""Runs a toy in real time, for a person at a window or a terminal."""

from typing import Protocol

from retrotoys.host.live.controls import Act, Controls, SetClock, Switch
from retrotoys.host.live.front_end import FrontEnd, Input
from retrotoys.host.live.mouse import POINTER_GONE, Mouse, Pointer, Wheel
from retrotoys.host.live.pace import Pace
from retrotoys.host.live.pad import Button
from retrotoys.host.signals import Signals
from retrotoys.pc.keyboard import FOR_TRAPS, NAMED_KEYS, Key
from retrotoys.pc.machine import SECOND

_LONGEST_SLEEP = SECOND // 4  # a signal waits for the sleep to end
_LONGEST_TURN = SECOND // 200  # of thinking, before keys are looked at again


class Replay(Protocol):
    """A recording that plays in place of the person."""

    @property
    def due(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    def act(self) -> None: ...


class Live:
    def __init__(self, controls: Controls, front: FrontEnd, replay: Replay | None = None) -> None:
        self._controls, self._front, self._replay = controls, front, replay
        self._program, self._machine = controls.program, controls.program.machine
        self._mouse = Mouse()
        self._mouse_in_use = False  # more lately than the keys or a pad
        self._prompt_unseen = False  # the toy wants no answer that was given before it is shown

    def run(self, signals: Signals) -> None:
        program, machine, front = self._program, self._machine, self._front
        machine.refresh, machine.drop_early_input = self._show, self._drop_early_input
        try:
            program.wake()
            self._show()
            pace = Pace(machine)
            while program.running and not (signals.received or front.is_closed):
                wishes = (
                    self._show(),
                    program.deadline,
                    self._replay.due if self._replay else None,
                    machine.now + _LONGEST_SLEEP,
                )
                wake = min(time for time in wishes if time is not None)
                front.wait((wake - pace.now()) / SECOND)
                self._pass_time(pace, pace.woken(wake))
                for event in front.inputs():
                    self._take(event)
        finally:
            program.stop()

    def _show(self) -> int | None:
        video, controls = self._machine.seen(), self._controls
        self._prompt_unseen = False
        highlight = self._mouse.see(video)
        if not self._mouse_in_use:
            highlight = controls.pad.highlight(video) if controls.pad_in_use else None
        return self._front.show(video, None if highlight == video.anywhere else highlight)

    def _pass_time(self, pace: Pace, now: int) -> None:
        if replay := self._replay:
            self._catch_up(pace, min(now, replay.due))
            replay.act()
            if replay.is_over:
                self._program.stop()
        else:
            self._catch_up(pace, now)
            if time := pace.clock_jump():
                self._controls.do(SetClock(time))

    def _catch_up(self, pace: Pace, now: int) -> None:
        while self._program.is_due(now):
            self._program.wake()
            if pace.now() - now > _LONGEST_TURN and self._program.is_due(now):
                return
        self._program.run_until(now)

    def _take(self, event: Input) -> None:
        if self._replay and not isinstance(event, Switch):
            return
        if isinstance(event, Pointer | Wheel):
            act = self._take_mouse(event)
        elif isinstance(event, Switch) or event in FOR_TRAPS:
            act = event
        else:
            self._mouse_in_use = False
            act = None if self._prompt_unseen and _would_answer(event) else event
        if act is not None:
            self._controls.do(act)

    def _take_mouse(self, event: Pointer | Wheel) -> Act | None:
        if event != POINTER_GONE:  # which is no reason to put a pad's highlight out
            self._mouse_in_use = True
        act = self._mouse.follow(event, self._machine.seen(), self._machine.now)
        if self._prompt_unseen:
            self._drop_early_input()
        return act

    def _drop_early_input(self) -> None:
        self._prompt_unseen = True
        if _is_answer(self._mouse.pressed_key):
            self._mouse.cancel()


def _would_answer(event: Key | Button) -> bool:
    return event is Button.A or (isinstance(event, Key) and _is_answer(event))


def _is_answer(key: str | None) -> bool:
    """Keys such as F7 and Esc mean the same whatever the screen shows."""
    return key == "Enter" or key not in (None, *NAMED_KEYS)
