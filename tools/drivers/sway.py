"""A private, headless Wayland desktop, with real key presses and screenshots."""

import io
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from tools.drivers.desktop import eventually

_NOBODY = 65534


class Sway:
    """Use it in a `with`, which ends everything that it started."""

    def __init__(self, size: tuple[int, int], scale: float = 1, *, xwayland: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self._processes: list[subprocess.Popen[Any]] = []
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "XDG_"))}
        self.env.pop("DISPLAY", None)
        self.env |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(self.folder))
        self.env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        self.env |= {"WLR_LIBINPUT_NO_DEVICES": "1", "SDL_AUDIODRIVER": "dummy"}
        told = self.folder / "told"
        (self.folder / "config").write_text(
            f"output * resolution {size[0]}x{size[1]} scale {scale}\n"
            f"xwayland {'force' if xwayland else 'disable'}\n"
            f"exec 'echo $WAYLAND_DISPLAY $SWAYSOCK $DISPLAY > {told}'\n"
        )
        # Neither sway nor Xwayland works for root.
        self.as_user: dict[str, Any] = {}
        if os.geteuid() == 0:
            self.as_user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
            os.chown(self.folder, _NOBODY, _NOBODY)
        self.start("sway", "-c", self.folder / "config", stderr=subprocess.DEVNULL, **self.as_user)
        names = eventually(lambda: told.exists() and told.read_text().split(), "sway")
        self.env |= dict(zip(("WAYLAND_DISPLAY", "SWAYSOCK", "DISPLAY"), names, strict=False))
        self.start("wtype", "-s", 3_600_000)  # so that the seat always has a keyboard

    def __enter__(self) -> "Sway":
        return self

    def __exit__(self, *exception: object) -> None:
        for process in reversed(self._processes):
            with process:
                process.terminate()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, *command: object, **popen: Any) -> subprocess.Popen[Any]:
        options = {"env": self.env, "stdin": subprocess.DEVNULL, **popen}
        self._processes.append(subprocess.Popen([str(word) for word in command], **options))
        return self._processes[-1]

    def run(self, *command: object) -> bytes:
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.env, timeout=30)

    def keys(self, *names: str) -> None:
        """Presses keys by their keysyms' names, such as `a` or `Return`."""
        self.run("wtype", "-s", 100, *(word for name in names for word in ("-k", name, "-s", 50)))

    def window(self) -> dict[str, Any] | None:
        """What sway knows of the one window."""
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if "pid" in node), None)

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(self.run("grim", "-t", "ppm", "-")))
