"""Replaces Xlib's error handlers, which would end the process before the toy could save."""

import ctypes
import os
import sys
from contextlib import suppress
from ctypes import c_int, c_uint8, c_ulong, c_void_p

from retrotoys.host.errors import warn
from retrotoys.pc.program import Program

_BAD_WINDOW, _BAD_MATCH, _BAD_DRAWABLE = 3, 8, 9
_SEND_EVENT, _SET_INPUT_FOCUS = 25, 42
_TOO_LATE = (
    # A busy server may read SDL's wake-up message after the window has closed.
    (_SEND_EVENT, _BAD_WINDOW),
    (_SET_INPUT_FOCUS, _BAD_MATCH),  # The window was hidden meanwhile.
)

stopped_on_failure: list[Program] = []


class _ErrorEvent(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("display", c_void_p),
        ("resource_and_serial", c_ulong * 2),
        ("error", c_uint8),
        ("request", c_uint8),
    )


def take_over() -> None:
    """Call this before SDL starts, because SDL restores the earlier handlers as it closes."""
    if os.environ.get("DISPLAY"):
        with suppress(OSError):
            xlib = ctypes.CDLL("libX11.so.6")
            xlib.XSetErrorHandler(_ERROR_HANDLER)
            xlib.XSetIOErrorHandler(_IO_ERROR_HANDLER)


def _request_failed(display: int, address: int) -> int:
    event = _ErrorEvent.from_address(address)
    if (event.request, event.error) not in _TOO_LATE:
        is_gone = event.error in (_BAD_WINDOW, _BAD_DRAWABLE)
        cause = "the window is gone" if is_gone else "a request was refused"
        _end(f"{cause} (the X server's error {event.error}, at request {event.request})")
    return 0


def _server_lost(display: int) -> None:
    _end("the connection to the X server is lost")


def _end(cause: str) -> None:
    """Lets the toy save, and exits. No exception can pass through Xlib, nor can more be drawn."""
    try:
        warn(cause)
        for program in stopped_on_failure:
            program.machine.refresh = lambda: None
            program.stop()
    except Exception as error:
        program.machine.report(error)
    finally:
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(1)


# Xlib keeps only their addresses, so they must live as long as the process.
_ERROR_HANDLER = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(_request_failed)
_IO_ERROR_HANDLER = ctypes.CFUNCTYPE(c_int, c_void_p)(_server_lost)
