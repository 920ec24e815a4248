"""Runs retrotoys from this folder on a machine that has only Python.

python3 start.py                the launcher; any words after it go to retrotoys
python3 start.py test           the tests; any words after it go to pytest

The first run installs the libraries into .venv, and leaves the system's Python alone.
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parent
VENV = TOP / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: object) -> bool:
    """Standard input and output are left alone, as a script may be using them."""
    words = [str(word) for word in command]
    return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=TOP) == 0


def install(requirement: str) -> None:
    # Debian leaves out the part of Python that puts pip into a new environment.
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    if not (has_own_pip or importlib.util.find_spec("pip")):
        sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
    if not succeeds(sys.executable, "-m", "venv", *["--without-pip"] * (not has_own_pip), VENV):
        sys.exit(f"Cannot make {VENV}; the reason is above.")
    pip = (
        [PYTHON, "-m", "pip"] if has_own_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
    )
    if not succeeds(*pip, "install", "--quiet", "--disable-pip-version-check", "-e", requirement):
        sys.exit("Cannot install the libraries; the reason is above. This step needs the network.")


def prepare(testing: bool) -> None:
    """Installs once, and again when the folder has moved or its requirements have changed."""
    state = hashlib.sha256(os.fsencode(TOP) + (TOP / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / ("ready-to-test" if testing else "ready-to-play")
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == state):
        print(f"Installing the libraries into {VENV} ...", file=sys.stderr)
        install(".[test]" if testing else ".")
        for name in {stamp.name, "ready-to-play"}:
            (VENV / name).write_text(state)


def main(words: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is how an older Python learns of it)
        sys.exit(f"retrotoys needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = words[:1] == ["test"]
    prepare(testing)
    command = [str(PYTHON), "-m", "retrotoys", *words]
    if testing:
        os.chdir(TOP)
        command[2:4] = ["pytest", "-q", "-n", "auto", "--maxprocesses", "4"]
    if os.name == "nt":  # where exec returns to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
