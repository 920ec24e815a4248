"""64-bit Arm Linux, as on a Raspberry Pi, under qemu."""

import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tools.drivers.desktop import Desktop
from tools.drivers.foreign import (
    PYTHON_VERSION,
    Failure,
    expect,
    fetch_python,
    install_libraries,
    require,
)
from tools.systems import seeded
from tools.systems.game_window import FIRST_QUESTION, GameWindow

TOP = Path(__file__).parents[3]
_PLATFORMS = ["manylinux2014_aarch64", "manylinux_2_28_aarch64"]
_C_LIBRARY = Path("/usr/aarch64-linux-gnu")


def check(folder: Path) -> None:
    require(**{"qemu-aarch64-static": "qemu-user-static"}, Xvfb="xvfb", openbox="openbox")
    if not (_C_LIBRARY / "lib" / "libc.so.6").exists():
        raise Failure("this needs Arm's C library; run: sudo apt install libc6-arm64-cross")
    python, libraries = folder / "python", folder / "libraries"
    if not (python / "lib" / "libXext.so.6").exists():
        shutil.rmtree(python, ignore_errors=True)
        fetch_python("linux-aarch64", python, "xorg-libx11", "xorg-libxext")
    shutil.rmtree(libraries, ignore_errors=True)
    install_libraries(libraries, _PLATFORMS, PYTHON_VERSION)
    env = {
        "PYTHONPATH": f"{TOP / 'src'}:{libraries}",
        "QEMU_SET_ENV": f"LD_LIBRARY_PATH={python / 'lib'}",  # for C++'s library, and X's
        "XLOCALEDIR": str(python / "share" / "X11" / "locale"),  # else the window has no title
    }
    arm_python = ["qemu-aarch64-static", "-L", _C_LIBRARY, python / "bin" / "python3", "-s"]

    def run(words: list[object], script: str = "") -> None:
        command = [str(word) for word in (*arm_python, *words)]
        subprocess.run(
            command, input=script, text=True, env=os.environ | env, check=True, timeout=900
        )

    run(["-c", "import platform; assert platform.machine() == 'aarch64'"])
    seeded.compare("Arm", lambda words, script: run(["-m", "retrotoys", *words], script), folder)
    # A script never reads the real clock, the keyboard or the screen.
    with tempfile.TemporaryDirectory() as data, Desktop(window_manager=True) as desktop:
        words = ("-m", "retrotoys", "dominoes", "--no-show", "--seed", 1, "--data-dir", data)
        start = partial(desktop.start, *arm_python, *words, env=desktop.env | env)
        with GameWindow(desktop, folder, start) as game:
            game.shows(FIRST_QUESTION)
            game.leads_a_bone()
            expect(game.bones_at_the_prompt(), "in a live window, the computer answers it")
