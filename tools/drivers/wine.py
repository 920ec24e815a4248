"""A private Windows: a Wine prefix with Python and a copy of this checkout, on its own screen."""

import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.drivers.desktop import Desktop
from tools.drivers.foreign import Failure, fetch_python, require

TOP = Path(__file__).parents[2]
PYTHON = r"C:\python\python.exe"
# No Mono, Gecko, debugger or Linux menu entries. numpy 2 needs Microsoft's own C library.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
_NOT_FOR_WINDOWS = ("XDG_", "PYTHON", "SDL_", "WINE", "RETROTOYS_", "VIRTUAL_ENV", "CI")


class Wine:
    def __init__(self, folder: Path, desktop: Desktop) -> None:
        self.desktop = desktop
        self.drive = folder / "prefix" / "drive_c"
        self.checkout = self.drive / "checkout"
        self.env = {
            name: value
            for name, value in desktop.env.items()
            if not name.startswith(_NOT_FOR_WINDOWS)
        }
        self.env |= {
            "HOME": str(folder),  # else Wine links its Desktop to the user's
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "PIP_COMPILE": "false",  # most of it is never run
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "PULSE_SERVER": f"unix:{folder / 'no-sound'}",
        }

    def path(self, path: Path) -> str:
        """What Windows calls it."""
        inside = path.is_relative_to(self.drive)
        name = f"C:/{path.relative_to(self.drive)}" if inside else f"Z:{path}"
        return name.replace("/", "\\")

    def start(self, *command: object, **env: str) -> subprocess.Popen[Any]:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self.desktop.start(
            *self._words(command), env=self.env | env, cwd=self.drive, **quiet
        )

    def run(self, *command: object, text: str = "", seconds: int = 300, **env: str) -> str:
        """Runs it to its end, in the checkout, and gives what it printed."""
        # Only pipes will do: given a plain file, Python dies of an invalid handle.
        ended = subprocess.run(
            self._words(command),
            input=text.encode(),
            capture_output=True,
            env=self.env | env,
            cwd=self.checkout,
            timeout=seconds,
        )
        if ended.returncode:
            printed = (ended.stdout + ended.stderr).decode(errors="replace")
            raise Failure(f"{' '.join(ended.args)} gave status {ended.returncode}:\n{printed}")
        return ended.stdout.decode(errors="replace")

    def python(self, *words: object, **options: Any) -> str:
        """Runs the Python that start.py has made in the checkout."""
        return self.run(self.checkout / ".venv" / "Scripts" / "python.exe", *words, **options)

    def install_extra(self, name: str) -> None:
        """Installs one of pyproject.toml's optional lists of libraries."""
        project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = project["optional-dependencies"][name]
        self.python("-m", "pip", "install", "--disable-pip-version-check", *wanted, seconds=900)

    def _words(self, command: tuple[object, ...]) -> list[str]:
        return ["wine", *(self.path(w) if isinstance(w, Path) else str(w) for w in command)]


@contextmanager
def windows(folder: Path) -> Iterator[Wine]:
    """What is set up in the folder is kept for the next time. All that was started ends here."""
    require(wine="wine wine64 fonts-wine", Xvfb="xvfb", xdotool="xdotool", openbox="openbox")
    with Desktop(window_manager=True) as desktop:
        wine = Wine(folder.absolute(), desktop)
        _copy_checkout(wine.checkout)
        try:
            _boot(wine)
            wine.run(PYTHON, "start.py", "--version", seconds=900)
            yield wine
        finally:
            for option in ("--kill", "--wait"):
                subprocess.run(["wineserver", option], env=wine.env, timeout=60)


def _boot(wine: Wine) -> None:
    # The services start now, or they would hold the first command's pipes open for ever.
    subprocess.run(["wineserver", "--persistent"], env=wine.env, check=True)
    wine.start("wineboot").wait(600)
    if not (python := wine.drive / "python").exists():
        wine.run("winecfg", "-v", "win10")
        fetch_python("win-64", python)
    shutil.rmtree(python / "lib", ignore_errors=True)  # it would hide Lib
    library = wine.drive / "windows" / "system32" / "ucrtbase.dll"
    shutil.copy(python / library.name, library.with_suffix(".new"))
    library.with_suffix(".new").replace(library)


def _copy_checkout(copy: Path) -> None:
    """All that git does not ignore, since Windows needs a .venv of its own."""
    copy.mkdir(parents=True, exist_ok=True)
    for old in copy.iterdir():
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=TOP, text=True).split("\0"):
        if (TOP / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(TOP / name, copy / name)
