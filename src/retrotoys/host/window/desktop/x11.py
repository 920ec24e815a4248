"""Asks an X server for what SDL cannot, on a connection of our own."""

import ctypes
import locale
from contextlib import suppress
from ctypes import byref, c_int, c_long, c_ulong, c_void_p

from retrotoys.host.window import sdl
from retrotoys.host.window.desktop.placement import Area
from retrotoys.host.window.sdl import pygame

_SUBSTRUCTURE_NOTIFY, _SUBSTRUCTURE_REDIRECT = 1 << 19, 1 << 20
_CLIENT_MESSAGE, _ATOM = 33, 4
_MOST_STATES = 32


# In these structures of Xlib's, the fields that are not needed are lumped together.
class _WindowAttributes(ctypes.Structure):
    _fields_ = (
        ("geometry", c_int * 6),
        ("visual_and_root", c_ulong * 2),
        ("class_and_gravity", c_int * 4),
        ("backing", c_ulong * 2),
        ("save_under", c_int),
        ("colormap", c_ulong),
        ("map", c_int * 2),
        ("all_event_masks", c_long),
        ("the_rest", c_long * 4),
    )


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    )


class _KeyboardState(ctypes.Structure):
    _fields_ = (
        ("click_and_bell", c_int * 4),
        ("lights", c_ulong),
        ("global_auto_repeat", c_int),
        ("auto_repeats", ctypes.c_char * 32),
    )


class _Monitor(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        ("flags_and_count", c_int * 3),
        ("area", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


class Server:
    def __init__(self) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = c_ulong
        self._display = c_void_p(xlib.XOpenDisplay(None))
        if not self._display:
            raise OSError("the X server takes no more connections")
        self._root = c_ulong(xlib.XDefaultRootWindow(self._display))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def is_bare(self) -> bool:
        """Whether there is no window manager, and so nobody to grant full screen."""
        return not self._root_attributes().all_event_masks & _SUBSTRUCTURE_REDIRECT

    def keys_repeat(self) -> bool:
        state = _KeyboardState()
        self._xlib.XGetKeyboardControl(self._display, byref(state))
        return bool(state.global_auto_repeat)

    def monitors(self) -> list[Area]:
        """The monitors as they are now. SDL only knows them as they were at the start."""
        areas, count = [], c_int()
        with suppress(OSError, AttributeError):
            randr = ctypes.CDLL("libXrandr.so.2")
            randr.XRRGetMonitors.restype = ctypes.POINTER(_Monitor)
            if found := randr.XRRGetMonitors(self._display, self._root, True, byref(count)):
                areas = [Area(*monitor.area) for monitor in found[: count.value]]
                randr.XRRFreeMonitors(found)
        return areas if len(areas) > 1 else [Area(*self._root_attributes().geometry[:4])]

    def ask_for_fullscreen(self, window: int, wanted: bool) -> None:
        """Asks directly, since SDL skips the request when it is wrong about the window's state."""
        message = _ClientMessage(_CLIENT_MESSAGE, window=window, format=32)
        message.message_type = self._atom("_NET_WM_STATE")
        message.data[:4] = wanted, self._atom("_NET_WM_STATE_FULLSCREEN"), 0, 1
        mask = c_long(_SUBSTRUCTURE_NOTIFY | _SUBSTRUCTURE_REDIRECT)
        self._xlib.XSendEvent(self._display, self._root, False, mask, byref(message))
        self._xlib.XFlush(self._display)

    def is_fullscreen(self, window: int) -> bool:
        kind, width, count, more = c_ulong(), c_int(), c_ulong(), c_ulong()
        states = ctypes.POINTER(c_ulong)()
        self._xlib.XGetWindowProperty(
            *(self._display, c_ulong(window), c_ulong(self._atom("_NET_WM_STATE"))),
            *(c_long(0), c_long(_MOST_STATES), False, c_ulong(_ATOM)),
            *map(byref, (kind, width, count, more, states)),
        )
        found = self._atom("_NET_WM_STATE_FULLSCREEN") in states[: count.value]
        self._xlib.XFree(states)
        return found

    def _atom(self, name: str) -> int:
        return int(self._xlib.XInternAtom(self._display, name.encode(), False))

    def _root_attributes(self) -> _WindowAttributes:
        attributes = _WindowAttributes()
        self._xlib.XGetWindowAttributes(self._display, self._root, byref(attributes))
        return attributes


def connect() -> Server | None:
    if pygame.display.get_driver() == "x11" and sdl.library():
        with suppress(OSError):
            return Server()
    return None


def set_plain_title(window: pygame.Window, title: str) -> None:
    """In a UTF-8 locale SDL gives an X11 title a type that xdotool and its like cannot read."""
    if pygame.display.get_driver() == "x11" and title.isascii():
        before = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        window.title = f"{title} "  # SDL ignores a title that has not changed.
        window.title = title
        locale.setlocale(locale.LC_CTYPE, before)
