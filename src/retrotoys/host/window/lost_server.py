"""When the X server dies, Xlib ends the process on the spot. The toy is stopped first."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from retrotoys.host.errors import warn
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.program import Program

_Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


@contextmanager
def stopping_if_server_dies(program: Program) -> Iterator[None]:
    xlib = None
    if pygame.display.get_driver() == "x11":
        with suppress(OSError):
            xlib = ctypes.CDLL("libX11.so.6")
    if xlib is None:
        yield
        return
    handler = _Handler(lambda display: _end(program))
    xlib.XSetIOErrorHandler.restype = ctypes.c_void_p
    before = ctypes.c_void_p(xlib.XSetIOErrorHandler(handler))
    try:
        yield
    finally:
        xlib.XSetIOErrorHandler(before)


def _end(program: Program) -> None:
    """No exception can pass back through Xlib, and it does not allow a return."""
    try:
        warn("the connection to the X server is lost")
        program.machine.refresh = lambda: None
        program.stop()
    except Exception as error:
        program.machine.report(error)
    finally:
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(1)
