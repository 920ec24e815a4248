"""Runs a toy in real time, one step at a time, without ever waiting itself."""

from collections.abc import Iterable, Sequence

from retrotoys.host.live.controls import Act, Choose, Controls, Paste, SetClock, Switch
from retrotoys.host.live.front_end import FrontEnd, Input
from retrotoys.host.live.host_keys import Command, is_repeated_toggle
from retrotoys.host.live.mouse import POINTER_GONE, Mouse, Pointer, Wheel
from retrotoys.host.live.pace import Pace
from retrotoys.host.live.pad import Button
from retrotoys.host.live.replay import Playback
from retrotoys.pc.keyboard import BREAK, FOR_TRAPS, NAMED_KEYS, NUDGE, Key
from retrotoys.pc.machine import SECOND
from retrotoys.pc.steering import focused_spot

BRIEF_SLEEP = SECOND // 4  # Signals are only noticed between sleeps.
_LONGEST_TURN = SECOND // 200  # A thinking toy is paused this often to read input.


class Live:
    """Starts the toy, which runs for as long as a front end keeps calling `step`."""

    def __init__(
        self,
        controls: Controls,
        front: FrontEnd,
        *,
        kiosk: bool,
        replay: Playback | None = None,
        longest_sleep: int = BRIEF_SLEEP,
    ) -> None:
        self._longest_sleep = longest_sleep
        self._controls, self._front, self._kiosk, self._replay = controls, front, kiosk, replay
        self._program, self._machine = controls.program, controls.program.machine
        self._mouse = Mouse()
        self._mouse_used_last = False
        self._prompt_unseen = False  # An answer is dropped until its question has been shown.
        self._machine.refresh, self._machine.drop_early_input = self._show, self._drop_early_input
        if not replay:
            self._machine.copy = front.copy
        self._program.run_until(self._machine.now)
        self._show()
        self._pace = Pace(self._machine)
        self._due = self._machine.now

    def step(self, inputs: Iterable[Input]) -> float | None:
        """Runs the toy up to now, hands it the inputs, and shows the result.

        It returns the seconds until the next call is due, or None once the toy has ended. Call
        sooner if there is input. If the call comes much later, the PC's clock halts meanwhile.
        """
        self._pass_time(self._pace.after_sleep(self._due))
        for event in inputs:
            self._take(event)
        if not self._program.running:
            return None
        deadlines = (
            self._show(),
            self._program.deadline,
            self._replay.due if self._replay else None,
            self._machine.now + self._longest_sleep,
        )
        self._due = min(time for time in deadlines if time is not None)
        return (self._due - self._pace.now()) / SECOND

    def _show(self) -> int | None:
        video, controls = self._machine.seen(), self._controls
        self._prompt_unseen = False
        highlight = self._mouse.see(video)
        if not self._mouse_used_last:
            highlight = (
                controls.pad.highlight(video) if controls.pad_in_use else focused_spot(video)
            )
        return self._front.show(video, None if highlight == video.anywhere else highlight)

    def _pass_time(self, now: int) -> None:
        if replay := self._replay:
            self._catch_up(min(now, replay.due))
            replay.act()
            if replay.is_over:
                self._program.stop()
        else:
            self._catch_up(now)
            if time := self._pace.clock_jump():
                self._controls.do(SetClock(time))

    def _catch_up(self, now: int) -> None:
        while self._program.is_due(now):
            self._program.wake()
            if self._pace.now() - now > _LONGEST_TURN and self._program.is_due(now):
                return
        self._program.run_until(now)

    def _take(self, event: Input) -> None:
        if isinstance(event, Command):
            self._obey(event)
        elif isinstance(event, Switch):
            self._controls.do(event)
        elif event == BREAK and (self._replay or not self._controls.offered(BREAK)):
            if not self._machine.in_browser:
                self._obey(Command.CLOSE)
        elif isinstance(event, Paste):
            # A visitor must not see the owner's clipboard, and a game must not take it for moves.
            is_wanted = self._machine.video.typed and not (self._kiosk or self._replay)
            if is_wanted and (line := event.first_line()).text:
                self._controls.do(line)
        elif not self._replay:
            for act in self._acts_for(event):
                if not self._controls.is_early(act):  # A drag's second choice may not have come.
                    self._controls.do(act)

    def _obey(self, command: Command) -> None:
        if not command.is_allowed(kiosk=self._kiosk):
            self._take(NUDGE)
        elif command in (Command.CLOSE, Command.END_KIOSK, Command.DISCONNECT):
            self._program.stop()
        elif command is Command.FULLSCREEN:
            self._take(Switch("fullscreen", not self._machine.settings.fullscreen))
        else:
            self._front.obey(command)

    def _acts_for(self, event: Key | Choose | Button | Pointer | Wheel) -> Sequence[Act]:
        if isinstance(event, Pointer | Wheel):
            return self._take_mouse(event)
        if event in FOR_TRAPS:
            return [event]
        self._mouse_used_last = self._machine.hovering = False
        if isinstance(event, Key) and is_repeated_toggle(event):
            return []
        return [] if self._prompt_unseen and _would_answer(event) else [event]

    def _take_mouse(self, event: Pointer | Wheel) -> Sequence[Act]:
        if event != POINTER_GONE:  # The pointer leaving must not hide a gamepad's highlight.
            self._mouse_used_last = self._machine.hovering = True
        acts = self._mouse.follow(event, self._machine.seen(), self._machine.now)
        if self._prompt_unseen:
            self._drop_early_input()
        return acts

    def _drop_early_input(self) -> None:
        self._prompt_unseen = True
        if _is_answer(self._mouse.pressed_key):
            self._mouse.cancel()


def _would_answer(event: Key | Choose | Button) -> bool:
    if isinstance(event, Choose):
        return _is_answer(event.name)
    return event is Button.A or (isinstance(event, Key) and _is_answer(event))


def _is_answer(key: str | None) -> bool:
    """Whether a key could answer a question. F7, Esc and the like mean the same on any screen."""
    return key == "Enter" or key not in (None, *NAMED_KEYS)
