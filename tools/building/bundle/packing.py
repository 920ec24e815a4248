"""Turns PyInstaller's folder into the files that people download."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from retrotoys import __version__
from tools.drivers.foreign import Failure

TOP = Path(__file__).parents[3]
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def archive(folder: Path) -> Path:
    """Made beside the folder. On macOS it holds the app."""
    system = _SYSTEMS.get(sys.platform, sys.platform)
    name = folder.with_name(f"retrotoys-{__version__}-{system}-{platform.machine().lower()}")
    if sys.platform == "darwin":  # Python's zip would lose the app's links, and so its seal
        zipped = Path(f"{name}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", f"{folder}.app", zipped], check=True)
        return zipped
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def unpack(archive: Path, destination: Path) -> Path:
    """As a user would. Returns the program."""
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, destination], check=True)
        return destination / "retrotoys.app" / "Contents" / "MacOS" / "retrotoys"
    shutil.unpack_archive(archive, destination)
    return destination / "retrotoys" / ("retrotoys.exe" if os.name == "nt" else "retrotoys")


def find_nsis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    if found := shutil.which("makensis") or shutil.which(usual):
        return str(found)
    how = "winget install NSIS.NSIS" if os.name == "nt" else "sudo apt install nsis"
    raise Failure(f"the installer needs NSIS; run: {how} (or pass --no-installer)")


def installer(folder: Path) -> Path:
    """Made beside a folder that was built for Windows."""
    output = folder.with_name(f"retrotoys-{__version__}-setup.exe")
    with tempfile.TemporaryDirectory() as work:
        uninstaller = Path(work, "uninstaller.exe")
        _compile("uninstaller.nsi", OUTPUT=uninstaller)
        _compile("installer.nsi", OUTPUT=output, BUNDLE=folder / "*", BUILT_UNINSTALLER=uninstaller)
    return output


def _compile(script: str, **names: object) -> None:
    names |= {
        "VERSION": __version__,
        "ICONS": TOP / "assets" / "icons",
        # NSIS for Windows comes with only the first, and a 64-bit Wine runs only the second.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    command = [find_nsis(), "-V2", "-WX", *definitions, Path(__file__).with_name(script)]
    subprocess.run(command, check=True)
