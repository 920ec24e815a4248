"""The terminal itself: its modes, which are always put back, and waiting for its input."""

import os
import sys
from contextlib import ExitStack, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from retrotoys.host.errors import UserError
from retrotoys.host.terminal.painter import Size

_FOCUS_REPORTS = "\x1b[?1004h", "\x1b[?1004l"
# Without this, xterm sends Alt+1 as ±. Other terminals neither need it nor can undo it.
_ALT_SENDS_ESCAPE = "\x1b[?1036s\x1b[?1036h", "\x1b[?1036r"
# The Linux console has no alternate screen to leave, so the picture is cleared first.
_TIDY = "\x1b[0m\x1b[2J\x1b[H\x1b[0 q\x1b[?25h"
_MOST_READ = 65_536


class Console:
    def __init__(self) -> None:
        self._interrupts = False
        self._input, self._output = create_input(), create_output()
        if type(self._output).__name__ == "Win32Output":
            raise UserError("this console takes no escape codes; use Windows Terminal or a window")
        self.is_gone = False
        self._undo = ExitStack()

    @property
    def size(self) -> Size:
        size = self._output.get_size()
        # On Windows prompt_toolkit keeps clear of the last column, which we need.
        return Size(size.columns + (sys.platform == "win32"), size.rows)

    def take(self) -> None:
        output, undo = self._output, self._undo
        undo.enter_context(self._input.raw_mode())
        undo.callback(self._drop_input)
        self._set_ctrl_c()
        undo.callback(self.write, "")
        for start, end in (
            (output.enter_alternate_screen, output.quit_alternate_screen),
            (output.disable_autowrap, output.enable_autowrap),
            (output.enable_bracketed_paste, output.disable_bracketed_paste),
            (output.enable_mouse_support, output.disable_mouse_support),
        ):
            start()
            undo.callback(end)
        is_xterm = "XTERM_VERSION" in os.environ or os.environ.get("TERM") == "xterm"
        for on, off in (_FOCUS_REPORTS, *[_ALT_SENDS_ESCAPE] * is_xterm, ("", _TIDY)):
            undo.callback(output.write_raw, off)
            self.write(on)

    def let_ctrl_c_interrupt(self, interrupts: bool) -> None:
        """Makes Ctrl+C a signal, which stops even a toy that never waits, or else a key."""
        if interrupts != self._interrupts:
            self._interrupts = interrupts
            self._set_ctrl_c()

    def give_back(self) -> None:
        self._undo.close()

    def write(self, text: str) -> None:
        try:
            self._output.write_raw(text)
            self._output.flush()
        except OSError:
            self._note_it_is_gone()

    def read(self, seconds: float) -> str:
        """Sleeps until there is input, for at most that long."""
        if not self._wait(max(seconds, 0)):
            return ""
        text = self._read()
        if not text and (self._input.closed or not os.isatty(0)):
            self._note_it_is_gone()
        return text

    def _note_it_is_gone(self) -> None:
        """Sends further output nowhere, so that writing to a dropped connection cannot fail."""
        self.is_gone = True
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.close(nowhere)

    if sys.platform == "win32":

        def _wait(self, seconds: float) -> bool:
            from prompt_toolkit.eventloop.win32 import wait_for_handles

            handle = self._input.handle  # type: ignore[attr-defined]
            return wait_for_handles([handle], int(seconds * 1000) + 1) is not None

        def _read(self) -> str:
            """On Windows the library gives only parsed keys, so their text is joined again."""
            presses = self._input.read_keys() + self._input.flush_keys()
            forms = {Keys.BracketedPaste.value: "\x1b[200~{}\x1b[201~"}
            return "".join(forms.get(press.key, "{}").format(press.data) for press in presses)

        def _set_ctrl_c(self) -> None:
            """On Windows, Ctrl+C arrives as a key."""

        def _drop_input(self) -> None:
            self._input.read_keys()

    else:

        def _wait(self, seconds: float) -> bool:
            import select

            return bool(select.select([0], [], [], seconds)[0])

        def _read(self) -> str:
            reader = self._input.stdin_reader  # type: ignore[attr-defined]
            return str(reader.read(_MOST_READ))

        def _set_ctrl_c(self) -> None:
            """Ctrl+Z stays a key, so that the terminal is put back before the shell gets it."""
            import termios
            import tty

            with suppress(termios.error, OSError):
                mode, off = termios.tcgetattr(0), os.fpathconf(0, "PC_VDISABLE")
                mode[tty.LFLAG] &= ~termios.ISIG
                mode[tty.LFLAG] |= termios.ISIG * self._interrupts | termios.NOFLSH
                mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = off
                termios.tcsetattr(0, termios.TCSANOW, mode)

        def _drop_input(self) -> None:
            """Keeps the last mouse reports from reaching the shell."""
            import termios

            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)
