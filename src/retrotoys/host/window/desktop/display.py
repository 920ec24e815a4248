"""Starts SDL's display, on the driver that suits this desktop."""

import ctypes
import os
import sys
from contextlib import suppress

from retrotoys.host.errors import NoDisplay
from retrotoys.host.window import sdl
from retrotoys.host.window.desktop import x_errors
from retrotoys.host.window.sdl import pygame


def open_display(window_class: str) -> None:
    if pygame.display.get_init():
        return
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[name] = window_class
    if sdl.library():  # `Gamepads.poll` reads the pads instead, and far less often.
        os.environ.setdefault("SDL_AUTO_UPDATE_JOYSTICKS", "0")
    _turn_input_methods_off()
    x_errors.take_over()
    try:
        with sdl.stderr_hidden():
            _start_driver()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    # With no display SDL raises nothing, and opens a window that nobody can see.
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on; --script runs without one")
    # This saves 90 MB of OpenGL, but only these drivers can draw without it.
    if driver in ("x11", "windows"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _turn_input_methods_off() -> None:
    """Input methods would swallow letters that are commands, and type what our font lacks."""
    if sys.platform == "win32":
        with suppress(OSError, AttributeError):
            ctypes.windll.imm32.ImmDisableIME(-1)
    else:
        os.environ["XMODIFIERS"] = "@im=none"  # Dead keys still work.


def _start_driver() -> None:
    """Prefers Xwayland, which takes a third of the memory, unless a scaled screen would blur it."""
    may_choose = os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("SDL_VIDEODRIVER")
    # GNOME leaves a native window to draw its own title bar.
    if may_choose and "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        try:
            with suppress(pygame.error):
                pygame.display.init()
                if _is_scaled() and _has_egl():
                    return
        finally:
            del os.environ["SDL_VIDEODRIVER"]
        pygame.display.quit()
    pygame.display.init()
    if pygame.display.get_driver() == "wayland" and not _has_egl():
        raise pygame.error("on Wayland it takes Xwayland or a working EGL, such as Mesa's")


def _is_scaled() -> bool:
    """Compares each screen's size in points with its largest mode in pixels."""
    sizes = enumerate(pygame.display.get_desktop_sizes())
    return any(max(pygame.display.list_modes(display=n), default=size) > size for n, size in sizes)


def _has_egl() -> bool:
    return (library := sdl.library()) is None or not library.SDL_GL_LoadLibrary(None)
