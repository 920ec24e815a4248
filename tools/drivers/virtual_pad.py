"""retrotoys with a virtual gamepad: python -m tools.drivers.virtual_pad [ARGUMENTS]

Each line of standard input is `plug`, `unplug`, a button to tap, or `x VALUE` or `y VALUE` for the
stick. The pad is SDL's own, so all that follows it is as with a real one.
"""

import ctypes
import sys
import time
from threading import Thread

from retrotoys import cli
from retrotoys.host.window import sdl
from retrotoys.host.window.input import second_enter

_BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "Back": 4, "Start": 6}
_BUTTONS |= {"Up": 11, "Down": 12, "Left": 13, "Right": 14}
_JOYSTICKS = 0x200
_TAP_SECONDS = 0.06


def _obey() -> None:
    library = sdl.library()
    assert library is not None
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    while not library.SDL_WasInit(_JOYSTICKS):
        time.sleep(0.05)
    for line in sys.stdin:
        match line.split():
            case ["plug"]:
                number = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
                pad = ctypes.c_void_p(library.SDL_JoystickOpen(number))
                time.sleep(0.6)
            case ["unplug"]:
                library.SDL_JoystickDetachVirtual(number)
            case [axis, value]:
                library.SDL_JoystickSetVirtualAxis(pad, "xy".index(axis), int(value))
                time.sleep(_TAP_SECONDS)
            case [button]:
                for is_down in (1, 0):
                    library.SDL_JoystickSetVirtualButton(pad, _BUTTONS[button], is_down)
                    time.sleep(_TAP_SECONDS)


if __name__ == "__main__":
    second_enter.enter_was_pressed = lambda: False  # standard input is the pad's
    Thread(target=_obey, daemon=True).start()
    sys.exit(cli.main())
