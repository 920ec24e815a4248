"""Loads pygame-ce with our settings, and reaches the few SDL calls that it lacks."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from retrotoys.host.errors import NoDisplay, UserError

SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # else SIGTERM cannot be told from Alt+F4
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
}
for _name, _value in SETTINGS.items():
    os.environ.setdefault(_name, _value)

_OLDEST = (2, 5, 6)
_MEND = "run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
try:
    import pygame as pygame
except ImportError as _error:
    raise UserError(f"pygame-ce does not load ({_error}); {_MEND}") from None
if not getattr(pygame, "IS_CE", False):
    raise UserError(f"plain pygame is installed in place of pygame-ce; {_MEND}")
if tuple(pygame.version.vernum) < _OLDEST:
    raise UserError(f"pygame-ce {pygame.version.ver} is too old; run: pip install -U pygame-ce")

_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")
_POLL_SECONDS = 0.008


def open_display(window_class: str) -> None:
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[name] = window_class
    if library():  # which polls the pads itself, and far less often
        os.environ.setdefault("SDL_AUTO_UPDATE_JOYSTICKS", "0")
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    # With no display SDL raises nothing, and opens a window that nobody can see.
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on; --script runs without one")
    # It saves 90 MB of OpenGL, but only these drivers can draw without it.
    if driver in ("x11", "windows"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


@contextmanager
def quietly() -> Iterator[None]:
    """Hides what ALSA and Wayland print while SDL looks for a device."""
    try:
        saved = os.dup(2)
    except OSError:  # no console
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def wait_for_event(seconds: float) -> bool:
    """Sleeps for at most that long. True if an event may be queued. pygame's own wait polls."""
    if seconds <= 0:
        return True
    if (sdl := library()) and pygame.display.get_driver() in _DRIVERS_THAT_SLEEP:
        return bool(sdl.SDL_WaitEventTimeout(None, int(seconds * 1000) + 1))
    time.sleep(min(seconds, _POLL_SECONDS))
    return True


def present(window: pygame.Window, areas: list[pygame.Rect]) -> bool:
    """Puts those parts of the window's surface on the screen. False if it was resized meanwhile."""
    if sdl := library():  # pygame itself can only send the whole surface
        numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        return not sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(areas))
    try:
        window.flip()
    except pygame.error:
        return False
    return True


@cache
def library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded, if it can be reached."""
    with suppress(OSError, AttributeError):
        sdl = _loaded_by_pygame()
        sdl.SDL_WaitEventTimeout.argtypes = (ctypes.c_void_p, ctypes.c_int)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        if pygame.get_sdl_version()[0] == 2:
            return sdl
    return None


def _loaded_by_pygame() -> ctypes.CDLL:
    if sys.platform == "win32":
        # A bundle has two files of this name, and loading by name would start the other one.
        find = ctypes.windll.kernel32.GetModuleHandleW
        find.restype = ctypes.c_void_p
        if not (handle := find("SDL2.dll")):
            raise OSError("SDL2.dll is not loaded")
        return ctypes.CDLL("SDL2.dll", handle=handle)
    # A library's handle also finds the symbols of those that it needs.
    return ctypes.CDLL(str(pygame.base.__file__))
