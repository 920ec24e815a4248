"""Loads pygame-ce with our settings, and reaches the few SDL calls that it lacks."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from retrotoys.host.errors import UserError

SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # Otherwise SIGTERM cannot be told from Alt+F4.
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",  # An input method that cannot be turned off must be visible.
    "SDL_MAC_BACKGROUND_APP": "0",  # Otherwise the window may open behind Terminal.
}
for _name, _value in SETTINGS.items():
    os.environ.setdefault(_name, _value)

_OLDEST = (2, 5, 6)
_MEND = "run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
# pygame loads these optional parts and their libraries, unless None marks them as missing.
for _name in ("font", "mixer", "mixer_music", "_debug", "system"):
    sys.modules.setdefault(f"pygame.{_name}", None)  # type: ignore[arg-type]
# pygame's own pkgdata loads zipfile, tempfile and more, only to find the icon that ours replaces.
_pkgdata = sys.modules.setdefault("pygame.pkgdata", ModuleType("pygame.pkgdata"))
vars(_pkgdata).setdefault("getResource", lambda name: open(Path(pygame.__path__[0], name), "rb"))  # noqa: PTH123, SIM115
try:
    import pygame as pygame
except ImportError as _error:
    raise UserError(f"pygame-ce does not load ({_error}); {_MEND}") from None
if not getattr(pygame, "IS_CE", False):
    raise UserError(f"plain pygame is installed in place of pygame-ce; {_MEND}")
if tuple(pygame.version.vernum) < _OLDEST:
    raise UserError(f"pygame-ce {pygame.version.ver} is too old; run: pip install -U pygame-ce")

FULLSCREEN, MAXIMISED = 0x01, 0x80  # These are bits of a window's flags.
RESHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)

_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")
_POLL_SECONDS = 0.008


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo, as it is on X11."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("system", ctypes.c_int),
        ("x11_display", ctypes.c_void_p),
        ("x11_window", ctypes.c_ulong),
        ("the_rest", ctypes.c_uint8 * 64),
    )


def usable_screens() -> list[tuple[int, ...]]:
    """The left, top, width and height of each screen, without task bars and the like."""
    screens = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        if sdl := library():
            sdl.SDL_GetDisplayUsableBounds(number, bounds)
        screens.append(tuple(bounds))
    return screens


def flags(window: pygame.Window) -> int:
    sdl = library()
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if sdl else 0


def x11_id(window: pygame.Window) -> int:
    info = _WindowInfo(pygame.get_sdl_version())
    if sdl := library():
        sdl.SDL_GetWindowWMInfo(_handle(sdl, window), ctypes.byref(info))
    return int(info.x11_window)


def ask_for_fullscreen(window: pygame.Window, wanted: bool) -> None:
    """Asks the desktop, which may refuse. The window's flags later tell whether it did."""
    with suppress(pygame.error):
        if wanted:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()


def keep_stderr_apart() -> None:
    """Gives Python its own copy of standard error, which `stderr_hidden` cannot silence."""
    if sys.platform == "linux" and (stderr := sys.__stderr__) and sys.stderr is stderr:
        with suppress(OSError):
            sys.stderr = os.fdopen(os.dup(2), "w", 1, stderr.encoding, stderr.errors)


@contextmanager
def stderr_hidden() -> Iterator[None]:
    """Hides what ALSA and Wayland print while SDL looks for a device."""
    saved = None
    if sys.platform == "linux":
        with suppress(OSError):  # There may be no console.
            saved = os.dup(2)
    if saved is None:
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
    """Returns False if the time passes with no event. pygame's own wait would waste CPU."""
    if seconds <= 0:
        return True
    if (sdl := library()) and pygame.display.get_driver() in _DRIVERS_THAT_SLEEP:
        return bool(sdl.SDL_WaitEventTimeout(None, int(seconds * 1000) + 1))
    time.sleep(min(seconds, _POLL_SECONDS))
    return True


def present(window: pygame.Window, areas: list[pygame.Rect]) -> bool:
    """Puts those areas on the screen. Returns False if the window was resized meanwhile."""
    if sdl := library():  # pygame itself can only send the whole surface.
        numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
        return not sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), numbers, len(areas))
    try:
        window.flip()
    except pygame.error:
        return False
    return True


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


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
    # A library's handle also finds the symbols of the libraries that it links to.
    return ctypes.CDLL(str(pygame.base.__file__))
