"""Keeps what a toy prints, and any traceback, off the picture until the terminal is given back."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress

from retrotoys.host.errors import printable

_MOST_KEPT = 100_000


class _Tail(io.TextIOBase):
    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_MOST_KEPT:]
        return len(text)


@contextmanager
def output_held() -> Iterator[None]:
    tail = _Tail()
    try:
        with ExitStack() as stack:
            stack.enter_context(redirect_stdout(tail))
            if sys.stderr.isatty():
                stack.enter_context(redirect_stderr(tail))
            yield
    finally:
        with suppress(OSError):
            print(printable(tail.text), end="", flush=True)
