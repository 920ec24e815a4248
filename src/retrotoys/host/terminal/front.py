"""A terminal as a front end: its picture and bell, its keys and mouse, and its shell's jobs."""

import os
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.host.live.front_end import Input
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.loop import BRIEF_SLEEP
from retrotoys.host.live.mouse import POINTER_GONE, Pointer
from retrotoys.host.signals import Signals
from retrotoys.host.terminal import choosing
from retrotoys.host.terminal.console import Console
from retrotoys.host.terminal.held_output import output_held
from retrotoys.host.terminal.jobs import Jobs, stop_until_continued
from retrotoys.host.terminal.keys import CursorReport, Keyboard, Meaning, MouseReport
from retrotoys.host.terminal.painter import SMALLEST, Painter
from retrotoys.host.terminal.pens import depth_of
from retrotoys.host.terminal.signs import WidthTest, encoding_of
from retrotoys.pc.keyboard import BLUR, BREAK
from retrotoys.pc.machine import Machine
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_NAP_SECONDS = 0.2
_ANSWER_SECONDS = 0.3  # The first picture waits this long for the width test.


class TerminalFront:
    LONGEST_SLEEP = BRIEF_SLEEP
    WANTED_LATER = ()

    def __init__(
        self, machine: Machine, signals: Signals, *, no_colour: bool, only_ascii: bool
    ) -> None:
        encoding = "ascii" if only_ascii else encoding_of(os.environ)
        self._machine, self._signals = machine, signals
        self._console, self._jobs = Console(), Jobs()
        self._painter = Painter(depth_of(os.environ), no_colour=no_colour, encoding=encoding)
        self._keyboard, self._width_test = Keyboard(), WidthTest(encoding)
        self._inputs: list[Input] = []
        self._bells = machine.speaker.bells
        self._is_closed = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        """However the block ends, the terminal is left as it was found."""
        with output_held(), self._jobs.watching():
            try:
                self._take_terminal()
                self._test_widths()
                yield
            finally:
                self._console.give_back()

    def _take_terminal(self) -> None:
        """Takes over the terminal. A job in the background first waits for `fg`."""
        while choosing.in_background() and not self._signals.received:
            stop_until_continued()
            # An orphaned job cannot be stopped, so it sleeps instead.
            time.sleep(_NAP_SECONDS * choosing.in_background())
        self._jobs.asked_to_stop = self._jobs.continued = False
        if self._signals.received:
            self._is_closed = True
        else:
            self._console.take()
            self._console.let_ctrl_c_interrupt(not self._machine.is_kiosk)
            self._painter.forget()

    def _test_widths(self) -> None:
        """Asks how wide the terminal draws our signs. An answer that comes late still counts."""
        if not self._is_closed:
            self._console.write(self._width_test.ask())
        give_up = time.monotonic() + _ANSWER_SECONDS
        while self._width_test.is_awaited and not self._is_closed and time.monotonic() < give_up:
            self._listen(give_up - time.monotonic())

    def show(self, video: Video, highlight: Spot | None) -> None:
        if self._is_closed:
            return
        self._console.let_ctrl_c_interrupt(not (self._machine.is_kiosk or BREAK in video.offered()))
        if self._jobs.resized:
            self._jobs.resized = False
            self._painter.forget()
            self._inputs.append(POINTER_GONE)  # The picture has moved under the pointer.
        phosphor, bells = self._machine.settings.phosphor, self._machine.speaker.bells
        text = self._painter.update(video, phosphor, self._console.size, highlight)
        text, self._bells = text + "\a" * (bells != self._bells), bells
        if text:
            self._console.write(text)

    def wait(self, seconds: float) -> None:
        """While the terminal is too small this goes on waiting, so the PC stands still."""
        self._listen(seconds)
        while not (self._console.size.holds(SMALLEST) or self._is_closed or self._signals.received):
            # A key that is pressed with no picture to see must make no move.
            meant = (Command.CLOSE if each == BREAK else each for each in self._inputs)
            commands = [each for each in meant if isinstance(each, Command)]
            self._inputs = [BLUR, *commands]
            if commands:
                return
            self.show(self._machine.seen(), None)
            self._listen(_NAP_SECONDS)

    def inputs(self) -> list[Input]:
        inputs, self._inputs = self._inputs, []
        return [Command.DISCONNECT] if self._is_closed else inputs

    def copy(self, text: str) -> bool:
        """Sends the escape code OSC 52. A terminal never says whether it has obeyed."""
        self._console.write(f"\x1b]52;c;{b64encode(text.encode(errors='replace')).decode()}\a")
        return True

    def obey(self, command: Command) -> None:
        if command is Command.SUSPEND:
            self._jobs.asked_to_stop = True
            self._follow_shell()
        elif command is Command.REDRAW:
            self._painter.forget()
        elif command is Command.OTHER_ROW:
            self._painter.spare_row.pass_over()

    def _listen(self, seconds: float) -> None:
        if (due := self._keyboard.due) is not None:
            seconds = min(seconds, due - time.monotonic())
        for meaning in self._keyboard.translate(self._console.read(seconds), time.monotonic()):
            self._take(meaning)
        self._is_closed |= self._console.is_gone
        self._follow_shell()

    def _follow_shell(self) -> None:
        if (self._jobs.asked_to_stop or self._jobs.continued) and not self._is_closed:
            self._console.give_back()
            if self._jobs.asked_to_stop:
                stop_until_continued()
            self._take_terminal()
            self._inputs.append(BLUR)

    def _take(self, meaning: Meaning) -> None:
        if isinstance(meaning, CursorReport):
            if self._width_test.is_failed_by(*meaning):
                self._painter.keep_to_ascii()
        elif isinstance(meaning, MouseReport):
            cell = self._painter.cell_at(meaning.line, meaning.column)
            self._inputs.append(Pointer(meaning.action, cell))
        else:
            self._inputs += [POINTER_GONE, BLUR] if meaning is BLUR else [meaning]
