"""Builds the downloads for people without Python, and sees them draw."""

import argparse
import importlib.util
import subprocess
import sys
from pathlib import Path

from tools.drivers.foreign import Failure

TOP = Path(__file__).parents[1]


def downloads(destination: Path, for_windows: bool, with_installer: bool) -> list[Path]:
    if not all(map(importlib.util.find_spec, ("PyInstaller", "PIL", "Xlib"))):
        raise Failure('its libraries are not installed; run: pip install -e ".[bundle]"')
    from tools.building.bundle.building import for_this_system, through_wine

    if not for_windows or sys.platform == "win32":
        return for_this_system(destination, with_installer)
    from tools.drivers.wine import windows

    with windows(TOP / "build" / "platforms" / "windows") as wine:
        return through_wine(wine, destination, with_installer)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=TOP / "dist")
    parser.add_argument("--windows", action="store_true", help="build for Windows, through Wine")
    parser.add_argument("--no-installer", action="store_true", help="for Windows, only the zip")
    options = parser.parse_args()
    try:
        files = downloads(options.folder.absolute(), options.windows, not options.no_installer)
    except (Failure, OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Not built: {error}")
    for file in files:
        print(f"Built {file} ({file.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
