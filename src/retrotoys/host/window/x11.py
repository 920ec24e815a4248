"""What an X server needs beyond SDL."""

import ctypes
import locale

from retrotoys.host.window.sdl import pygame

_SUBSTRUCTURE_REDIRECT = 1 << 20


class _WindowAttributes(ctypes.Structure):
    """Xlib's XWindowAttributes, with the fields that are not needed lumped together."""

    _fields_ = (
        ("geometry", ctypes.c_int * 6),
        ("visual_and_root", ctypes.c_ulong * 2),
        ("class_and_gravity", ctypes.c_int * 4),
        ("backing", ctypes.c_ulong * 2),
        ("save_under", ctypes.c_int),
        ("colormap", ctypes.c_ulong),
        ("map", ctypes.c_int * 2),
        ("all_event_masks", ctypes.c_long),
        ("the_rest", ctypes.c_long * 4),
    )


def is_bare() -> bool:
    """Whether this is an X server with no window manager, where nobody grants full screen."""
    if pygame.display.get_driver() != "x11":
        return False
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    xlib.XOpenDisplay.restype = xlib.XDefaultRootWindow.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return False
    root, attributes = ctypes.c_ulong(xlib.XDefaultRootWindow(display)), _WindowAttributes()
    xlib.XGetWindowAttributes(display, root, ctypes.byref(attributes))
    xlib.XCloseDisplay(display)
    return not attributes.all_event_masks & _SUBSTRUCTURE_REDIRECT


def set_plain_title(window: pygame.Window, title: str) -> None:
    """In a UTF-8 locale SDL gives an X11 title a type that xdotool and its like cannot read."""
    if pygame.display.get_driver() == "x11" and title.isascii():
        before = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        window.title = f"{title} "  # SDL ignores a title that has not changed
        window.title = title
        locale.setlocale(locale.LC_CTYPE, before)
