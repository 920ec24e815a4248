"""Runs a toy in a window, in real time."""

from itertools import count
from pathlib import Path

from retrotoys.host import second_enter
from retrotoys.host.controls import Controls, SetClock, Switch
from retrotoys.host.errors import reason
from retrotoys.host.pace import Pace
from retrotoys.host.script.replay import Replay
from retrotoys.host.signals import Signals
from retrotoys.host.window import sdl
from retrotoys.host.window.audio import Audio
from retrotoys.host.window.keys import Command, Keyboard
from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.window import Identity, Window
from retrotoys.pc.keyboard import BLUR, NUDGE
from retrotoys.pc.machine import SECOND
from retrotoys.pc.video import Banner

_LONGEST_SLEEP = SECOND // 4  # a signal waits for the sleep to end
_LONGEST_TURN = SECOND // 200  # of thinking, before keys are looked at again
_MESSAGE_TIME = 3 * SECOND
_SECOND_ENTER_TIME = 6 * SECOND
_FOCUS_SETTLES = SECOND // 2


class Live:
    def __init__(
        self,
        controls: Controls,
        identity: Identity,
        folder: Path,
        *,
        kiosk: bool,
        second_enter: bool,
    ) -> None:
        """With `second_enter`, an Enter that lands in the terminal skips the startup show."""
        self._controls, self._program = controls, controls.program
        self._machine = self._program.machine
        self.replay: Replay | None = None
        self._folder, self._kiosk, self._second_enter = folder, kiosk, second_enter
        self._window = Window(identity, kiosk=kiosk, fullscreen=self._wants_fullscreen())
        self._keyboard = Keyboard()
        self._audio = Audio(self._machine)
        self._message: Banner | None = None
        self._message_ends = 0
        self._early = False
        self._blur_due: int | None = None
        self._resized_at = -_FOCUS_SETTLES
        pygame.key.start_text_input()

    def run(self, signals: Signals) -> None:
        program, machine = self._program, self._machine
        try:
            machine.refresh = self._refresh
            machine.drop_early_input = lambda: setattr(self, "_early", True)
            program.wake()
            self._refresh()
            pace = Pace(machine)
            while program.running and not signals.received:
                wishes = (
                    self._show(),
                    self._audio.follow(),
                    program.deadline,
                    self._keyboard.repeat_due,
                    self.replay.due if self.replay else None,
                    machine.now + _LONGEST_SLEEP,
                )
                wake = min(time for time in wishes if time is not None)
                sdl.wait_for_event((wake - pace.now()) / SECOND)
                self._watch_terminal()
                now = pace.woken(wake)
                self._catch_up(pace, min(now, self.replay.due) if self.replay else now)
                if self.replay:
                    self.replay.act()
                    if self.replay.is_over:
                        break
                elif time := pace.clock_jump():
                    self._controls.do(SetClock(time))
                self._handle(pygame.event.get())
        finally:
            program.stop()
            self._audio.close()
            self._window.close()

    def _catch_up(self, pace: Pace, now: int) -> None:
        while self._program.is_due(now):
            self._program.wake()
            if pace.now() - now > _LONGEST_TURN and self._program.is_due(now):
                return
        self._program.run_until(now)

    def _refresh(self) -> None:
        self._show()  # first, as the audio device is slow to open
        self._audio.follow()

    def _show(self) -> int | None:
        machine = self._machine
        self._early = False
        if self._window.set_fullscreen(self._wants_fullscreen()):
            self._resized_at = machine.now
        video = machine.seen().under(self._message if machine.now < self._message_ends else None)
        return self._window.show(video, machine.now, machine.settings)

    def _wants_fullscreen(self) -> bool:
        return self._kiosk or self._machine.settings.fullscreen

    def _watch_terminal(self) -> None:
        watching = self._second_enter and self._machine.now < _SECOND_ENTER_TIME
        if watching and second_enter.enter_was_pressed():
            self._second_enter = False
            self._controls.do(Switch("show", False))

    def _handle(self, events: list[pygame.Event]) -> None:
        now = self._machine.now
        for event in events:
            self._window.notice(event)
            if event.type == pygame.WINDOWFOCUSLOST:
                # Some desktops take the focus away for a moment on the way to full screen.
                self._blur_due = max(now, self._resized_at + _FOCUS_SETTLES)
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self._blur_due = None
        meanings = list(self._keyboard.translate(events, now))
        pressed = any(event.type == pygame.KEYDOWN for event in events)
        if self._kiosk and pressed and all(isinstance(meaning, Command) for meaning in meanings):
            meanings.append(NUDGE)
        for meaning in meanings:
            if isinstance(meaning, Command):
                self._obey(meaning)
            elif self.replay:
                continue
            elif not (self._early and (meaning.char or meaning == "Enter")):
                self._controls.do(meaning)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self._obey(Command.CLOSE)
        if self._blur_due is not None and self._blur_due <= now and not self.replay:
            self._blur_due = None
            self._controls.do(BLUR)

    def _obey(self, command: Command) -> None:
        if self._kiosk:
            if command is Command.END_KIOSK:
                self._program.stop()
        elif command is Command.CLOSE:
            self._program.stop()
        elif command is Command.FULLSCREEN:
            self._controls.do(Switch("fullscreen", not self._machine.settings.fullscreen))
            self._show()  # now, in case the next key is another toggle
        elif command is Command.SCREENSHOT:
            self._message = Banner(25, (self._save_screenshot(),))
            self._message_ends = self._machine.now + _MESSAGE_TIME

    def _save_screenshot(self) -> str:
        from retrotoys.host.captures import png

        self._message_ends = 0
        self._show()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            paths = (self._folder / f"screen{number:03}.png" for number in count(1))
            path = next(path for path in paths if not path.exists())
            path.write_bytes(png(self._window.pixels()))
        except OSError as error:
            return f"No screenshot: {reason(error)}"
        return f"Saved {path.name} in the data folder"
