"""A terminal as a front end: its picture and bell, its keys and mouse, and its shell's jobs."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.host.live.front_end import Input
from retrotoys.host.live.mouse import POINTER_GONE, Pointer
from retrotoys.host.signals import Signals
from retrotoys.host.terminal import choosing
from retrotoys.host.terminal.console import Console
from retrotoys.host.terminal.held_output import output_held
from retrotoys.host.terminal.jobs import Jobs, stop_until_continued
from retrotoys.host.terminal.keys import Command, CursorReport, Keyboard, Meaning, MouseReport
from retrotoys.host.terminal.pens import depth_of
from retrotoys.host.terminal.picture import SMALLEST, Picture
from retrotoys.host.terminal.signs import WidthTest, encoding_of
from retrotoys.pc.keyboard import BLUR, NUDGE
from retrotoys.pc.machine import Machine
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_NAP_SECONDS = 0.2
_ANSWER_SECONDS = 0.3  # the first picture waits that long for the width test


@contextmanager
def terminal_front(
    machine: Machine, signals: Signals, *, kiosk: bool, no_colour: bool, only_ascii: bool
) -> Iterator["TerminalFront"]:
    """However the block ends, the terminal is left as it was found."""
    console, jobs = Console(interruptible=not kiosk), Jobs()
    encoding = "ascii" if only_ascii else encoding_of(os.environ)
    picture = Picture(depth_of(os.environ), no_colour=no_colour, encoding=encoding)
    with output_held(), jobs.watching():
        try:
            front = TerminalFront(machine, console, picture, jobs, signals, encoding, kiosk=kiosk)
            front.take_terminal()
            front.test_widths()
            yield front
        finally:
            console.give_back()


class TerminalFront:
    def __init__(
        self,
        machine: Machine,
        console: Console,
        picture: Picture,
        jobs: Jobs,
        signals: Signals,
        encoding: str,
        *,
        kiosk: bool,
    ) -> None:
        self.is_closed = False
        self._machine, self._console, self._picture = machine, console, picture
        self._jobs, self._signals, self._kiosk = jobs, signals, kiosk
        self._keyboard, self._width_test = Keyboard(), WidthTest(encoding)
        self._inputs: list[Input] = []
        self._bells = machine.speaker.bells

    def take_terminal(self) -> None:
        """Waits for `fg`, if need be."""
        while choosing.in_background() and not self._signals.received:
            stop_until_continued()
            time.sleep(_NAP_SECONDS * choosing.in_background())  # an orphan cannot stop
        self._jobs.asked_to_stop = self._jobs.continued = False
        if self._signals.received:
            self.is_closed = True
        else:
            self._console.take()
            self._picture.forget()

    def test_widths(self) -> None:
        """An answer that comes too late for the first picture still counts."""
        if not self.is_closed:
            self._console.write(self._width_test.ask())
        give_up = time.monotonic() + _ANSWER_SECONDS
        while self._width_test.is_awaited and not self.is_closed and time.monotonic() < give_up:
            self._listen(give_up - time.monotonic())

    def show(self, video: Video, highlight: Spot | None) -> None:
        if self.is_closed:
            return
        if self._jobs.resized:
            self._jobs.resized = False
            self._picture.forget()
            self._inputs.append(POINTER_GONE)  # the picture has moved from under it
        phosphor, bells = self._machine.settings.phosphor, self._machine.speaker.bells
        text = self._picture.update(video, phosphor, self._console.size, highlight)
        text, self._bells = text + "\a" * (bells != self._bells), bells
        if text:
            self._console.write(text)

    def wait(self, seconds: float) -> None:
        self._listen(seconds)
        if self._console.size.holds(SMALLEST):
            return
        while not (self._console.size.holds(SMALLEST) or self.is_closed or self._signals.received):
            self.show(self._machine.seen(), None)
            self._listen(_NAP_SECONDS)
            self._inputs = [BLUR]  # a key pressed blind makes no move

    def inputs(self) -> list[Input]:
        inputs, self._inputs = self._inputs, []
        return inputs

    def _listen(self, seconds: float) -> None:
        if (due := self._keyboard.due) is not None:
            seconds = min(seconds, due - time.monotonic())
        for meaning in self._keyboard.translate(self._console.read(seconds), time.monotonic()):
            if not self.is_closed:
                self._take(meaning)
        self.is_closed |= self._console.is_gone
        if (self._jobs.asked_to_stop or self._jobs.continued) and not self.is_closed:
            self._console.give_back()
            if self._jobs.asked_to_stop:
                stop_until_continued()
            self.take_terminal()
            self._inputs.append(BLUR)

    def _take(self, meaning: Meaning) -> None:
        if isinstance(meaning, Command):
            self._obey(meaning)
        elif isinstance(meaning, CursorReport):
            if self._width_test.is_failed_by(*meaning):
                self._picture.keep_to_ascii()
        elif isinstance(meaning, MouseReport):
            cell = self._picture.cell_at(meaning.line, meaning.column)
            self._inputs.append(Pointer(meaning.action, cell))
        else:
            self._inputs += [POINTER_GONE, BLUR] if meaning is BLUR else [meaning]

    def _obey(self, command: Command) -> None:
        if command is (Command.END_KIOSK if self._kiosk else Command.CLOSE):
            self.is_closed = True
        elif command is Command.SUSPEND and not self._kiosk:
            self._jobs.asked_to_stop = True
        elif command is Command.REDRAW:
            self._picture.forget()
        elif command is Command.OTHER_ROW:
            self._picture.spare_row.pass_over()
        else:
            self._inputs.append(NUDGE)
