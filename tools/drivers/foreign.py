"""Programs and libraries for this system or another, kept in a folder of ours."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

_PROJECT = Path(__file__).parents[2] / "pyproject.toml"
# Wine 8 cannot run a later one.
PYTHON_VERSION = "3.11"


class Failure(Exception):
    """A check or a build has failed, and the message is all that its reader needs."""


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failure(f"it is not so that {claim}")
    print(f"  {claim}", flush=True)


def require(**packages: str) -> None:
    """Takes programs, each with the Debian package that has it."""
    if lacking := [package for program, package in packages.items() if not shutil.which(program)]:
        raise Failure(f"this needs more programs; run: sudo apt install {' '.join(lacking)}")


def fetch_python(platform: str, destination: Path, *packages: str) -> None:
    """With those other packages. Whole or not at all, so that a broken download is made again."""
    if not shutil.which("micromamba"):
        raise Failure(f"this needs micromamba on the PATH, to fetch a Python for {platform}")
    work = destination.with_name(f"{destination.name}.part")
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    command = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
    command += ["--platform", platform, "--prefix", str(work / "python"), "--always-copy"]
    # Else it keeps its downloads, and a list of what it has made, in the user's home.
    homes = ("HOME", "XDG_CACHE_HOME", "MAMBA_ROOT_PREFIX", "CONDA_PKGS_DIRS")
    env = os.environ | dict.fromkeys(homes, str(work / "home"))
    if (settings := Path.home() / ".condarc").exists():
        env.setdefault("CONDARC", str(settings))
    command += [f"python={PYTHON_VERSION}", *packages]
    subprocess.run(command, env=env, check=True, timeout=600)
    (work / "python").rename(destination)
    shutil.rmtree(work)


def install_libraries(folder: Path, platforms: list[str], python: str, *options: str) -> None:
    """Unpacks the wheels that retrotoys would get on those platforms and that version of Python."""
    wanted = tomllib.loads(_PROJECT.read_text("utf-8"))["project"]["dependencies"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-cache-dir", "--root-user-action=ignore", "--no-warn-conflicts", *options]
    pip += ["--only-binary=:all:", f"--python-version={python}", f"--target={folder}"]
    pip += [f"--platform={name}" for name in platforms]
    subprocess.run([*pip, *wanted], check=True, timeout=900)
