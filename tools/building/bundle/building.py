"""The steps of a build: freeze, pack, and try what was packed."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from tools.building.bundle import packing, trial
from tools.drivers.foreign import Failure

if TYPE_CHECKING:
    from tools.drivers.wine import Wine

SPEC = Path(__file__).with_name("bundle.spec")


def build(destination: Path) -> Path:
    """Makes `retrotoys` in the destination, in place of an earlier bundle, and returns it."""
    folder = destination / "retrotoys"
    if folder.exists() and not any(folder.glob("*/retrotoys/fonts")):
        raise Failure(f"{folder} is in the way: it is not an earlier bundle")
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", "--distpath", destination, "--workpath", work]
        if subprocess.run([sys.executable, "-m", "PyInstaller", *options, SPEC]).returncode:
            raise Failure("PyInstaller stopped; the reason is above")
    if sys.platform == "linux":
        _strip_python(folder / "retrotoys-files")
    return folder


def _strip_python(files: Path) -> None:
    """Takes out its debugging tables. `strip` may break a wheel's patched libraries."""
    python = [*files.glob("libpython3*"), *files.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *python], check=True)


def for_this_system(destination: Path, with_installer: bool) -> list[Path]:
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
    """Runs tools.bundle on Windows Python, and the installer's compiler here."""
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
