"""Builds the downloads for people without Python, and sees them draw."""

import argparse
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from tools.support.foreign import Failure

if TYPE_CHECKING:
    from tools.support.wine import Wine

TOP = Path(__file__).parents[1]
SPEC = TOP / "tools" / "support" / "bundling" / "bundle.spec"


def build(destination: Path) -> Path:
    """Makes `retrotoys` in the destination, in place of an earlier bundle, and returns it."""
    folder = destination / "retrotoys"
    if folder.exists() and not (folder / "_internal").is_dir():
        raise Failure(f"{folder} is in the way: it is not an earlier bundle")
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", "--distpath", destination, "--workpath", work]
        if subprocess.run([sys.executable, "-m", "PyInstaller", *options, SPEC]).returncode:
            raise Failure("PyInstaller failed")
    return folder


def for_this_system(destination: Path, with_installer: bool) -> list[Path]:
    from tools.support.bundling import packing, trial

    if with_installer := with_installer and sys.platform == "win32":
        packing.find_nsis()
    folder = build(destination)
    archive = packing.archive(folder)
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            trial.try_out(packing.unpack(archive, Path(name)), Path(name))
    except BaseException:
        archive.unlink()
        raise
    return [archive, packing.installer(folder)] if with_installer else [archive]


def through_wine(wine: "Wine", destination: Path, with_installer: bool = True) -> list[Path]:
    """Runs this same tool on Windows Python, and the installer's compiler here."""
    from tools.support.bundling import packing

    if with_installer:
        packing.find_nsis()
    wine.install_extra("bundle")
    # That Python keeps some of its DLLs in a folder of their own.
    wine.python("-m", "tools.bundle", "--no-installer", WINEPATH=r"C:\python\Library\bin")
    built = wine.checkout / "dist"
    files = [*built.glob("*.zip")]
    if with_installer:
        files.append(packing.installer(built / "retrotoys"))
    destination.mkdir(parents=True, exist_ok=True)
    return [Path(shutil.copy(file, destination)) for file in files]


def downloads(destination: Path, for_windows: bool, with_installer: bool) -> list[Path]:
    if not all(map(importlib.util.find_spec, ("PyInstaller", "PIL", "Xlib"))):
        raise Failure('its libraries are not installed; run: pip install -e ".[bundle]"')
    if not for_windows or sys.platform == "win32":
        return for_this_system(destination, with_installer)
    from tools.support.wine import windows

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
