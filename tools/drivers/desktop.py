"""A private X server, with real key presses and screenshots, for tests and tools."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

from PIL import Image
from Xlib import X
from Xlib.display import Display

T = TypeVar("T")

RETROTOYS = (sys.executable, "-m", "retrotoys")
WITH_A_PAD = (sys.executable, "-m", "tools.drivers.virtual_pad")


def eventually(look: Callable[[], T], what: str, seconds: float = 30) -> T:
    """The first true thing that `look` returns."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.03)
    return found


class Desktop:
    """Use it in a `with`, which ends everything that it started."""

    def __init__(self, size: tuple[int, int] = (1280, 1024), window_manager: bool = False) -> None:
        self.size = size
        self._processes: list[subprocess.Popen[Any]] = []
        screen = f"{size[0]}x{size[1]}x24"
        command = f"Xvfb -displayfd 1 -screen 0 {screen} -nolisten tcp -noreset".split()
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._processes.append(server)
        assert server.stdout is not None
        name = f":{int(server.stdout.readline())}"
        self.env = {**os.environ, "DISPLAY": name, "SDL_AUDIODRIVER": "dummy"}
        for other_display in ("WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            self.env.pop(other_display, None)
        self.display = Display(name)
        self.root = self.display.screen().root
        if window_manager:
            self.start_window_manager()

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *exception: object) -> None:
        self.display.close()
        for process in reversed(self._processes):
            # The server must clear away its own socket.
            process.terminate() if process is self._processes[0] else process.kill()
            with process:
                pass

    def start(self, *command: object, **popen: Any) -> subprocess.Popen[Any]:
        options = {"env": self.env, "stdin": subprocess.DEVNULL, **popen}
        self._processes.append(subprocess.Popen([str(word) for word in command], **options))
        return self._processes[-1]

    def end_last(self) -> None:
        with self._processes.pop() as process:
            process.kill()

    def start_window_manager(self) -> None:
        self.start("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        ready = self.display.intern_atom("_NET_DESKTOP_NAMES")
        eventually(lambda: self.root.get_full_property(ready, X.AnyPropertyType), "openbox")

    def run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout.strip()

    def window(self, title: str) -> int:
        """Waits for the window whose title matches, and gives it the focus."""
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        window = int(eventually(lambda: self.run(*search), f"the window {title}").split()[0])
        self.run("xdotool", "windowfocus", "--sync", window)
        return window

    def keys(self, *names: str) -> None:
        """Presses keys by xdotool's names, such as `a`, `Return` or `alt+F4`."""
        self.run("xdotool", "key", "--delay", 30, *names)

    def area(self, window: int) -> tuple[int, int, int, int]:
        """The window's left, top, width and height."""
        drawable = self.display.create_resource_object("window", window)
        size, corner = drawable.get_geometry(), self.root.translate_coords(drawable, 0, 0)
        return corner.x, corner.y, size.width, size.height

    def point_at(self, window: int, row: int, column: int, columns: int = 80) -> None:
        """Moves the mouse to the middle of a cell. The border is 1/22 of the tube at each end."""
        left, top, width, height = self.area(window)
        tube = min(height, width * 3 / 4) * 10 / 11
        x = left + width / 2 + ((column - 0.5) / columns - 0.5) * tube * 4 / 3
        y = top + height / 2 + ((row - 0.5) / 25 - 0.5) * tube
        self.run("xdotool", "mousemove", int(x), int(y))

    def screenshot(self, window: int | None = None) -> Image.Image:
        whole = self.root.get_image(0, 0, *self.size, X.ZPixmap, 0xFFFFFFFF).data
        image = Image.frombytes("RGB", self.size, whole, "raw", "BGRX")
        if window is None:
            return image
        left, top, width, height = self.area(window)
        return image.crop((left, top, left + width, top + height))
