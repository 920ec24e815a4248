"""Failures that the user can act on."""

import re
import sys
from contextlib import suppress

_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")


class UserError(Exception):
    """Ends the program with this one line and status, and no traceback."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status

    @property
    def line(self) -> str:
        return f"retrotoys: {self}"


class NoDisplay(UserError):
    """No window can be opened, though a terminal might do."""


def reason(error: OSError | ValueError) -> str:
    """The system's own words, such as "no space left on device"."""
    text = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return text[:1].lower() + text[1:]


def printable(text: str) -> str:
    """Spells out control codes, which a terminal would otherwise obey."""
    return _CONTROL.sub(lambda code: f"\\x{ord(code[0]):02x}", text)


def readable(name: str) -> str:
    """Makes a file's name fit for a title. SDL refuses bytes that are not UTF-8."""
    return printable(name.encode(errors="replace").decode())


def warn(message: str) -> None:
    """Reports a failure that does not end the program."""
    with suppress(OSError):
        print(printable(f"retrotoys: {message}"), file=sys.stderr)
