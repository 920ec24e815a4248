"""Runs retrotoys on other systems, or the nearest that Linux has to them.

The checks run on Debian 12, after .ci/packages; `windows` and `arm` also need micromamba. What they
fetch is kept in build/platforms, or in --folder. They show that:

windows   the installer, the icons, a match with sound and the uninstaller work, by real keys,
          clicks and pixels. The tests pass, less those for X11 or Unix and, in CI, tests/toys
linux     the download is built, beeps, takes F11 and F12, and plays a bone
wayland   the kiosk fills the output and takes keys, and the picture is sharp at scale 2
sound     a beep is whole after the device was let go or the server restarted, a minimised window
          is silent, and the show's tune has no gap
arm       Dominoes is played in a live window

`windows` and `arm` also play a seeded game of each, whose logs must be the same bytes as on Linux.
"""

import argparse
import importlib
import signal
import sys
import time
import traceback
from pathlib import Path

from tools.drivers.foreign import Failure

FOLDER = Path(__file__).parents[1] / "build" / "platforms"
CHECKS = {
    "windows": "the installer, a game and the tests, under Wine",
    "linux": "the Linux bundle, with sound, F11 and F12",
    "wayland": "the kiosk and a scaled window, under sway",
    "sound": "the speaker, through PulseAudio",
    "arm": "seeded games, and live play in a window, under qemu",
}


def passes(name: str, folder: Path) -> bool:
    print(f"{name}: {CHECKS[name]}", flush=True)
    started = time.monotonic()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        importlib.import_module(f"tools.systems.{name}").check(folder)
    except Exception as error:
        told = str(error) if isinstance(error, Failure) else traceback.format_exc()
        print(f"{name} FAILED: {told}", file=sys.stderr, flush=True)
        return False
    print(f"{name} passed in {time.monotonic() - started:.0f} s", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.platforms",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="|".join(CHECKS), help="all, if none is named")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="for all that they install")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in CHECKS]:
        parser.error(f"there is no check named {unknown[0]}")
    if sys.platform != "linux":
        parser.error("the checks run on Linux")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped"))  # so that their servers end too
    names, folder = options.names or CHECKS, options.folder.absolute()
    if failed := [name for name in names if not passes(name, folder / name)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
