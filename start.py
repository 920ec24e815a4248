"""Runs retrotoys from this folder on a machine that has only Python.

python3 start.py                the launcher; any words after it go to retrotoys
python3 start.py test           the tests; any words after it go to pytest

The first run installs the libraries into .venv, and leaves the system's Python alone.
Python 3.6 must be able to read this file, to learn that it is too old.
"""

import contextlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parent
VENV = TOP / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
OLDEST = (3, 11)
ADVICE = {
    "win32": "Run: winget install Python.Python.3.13 (or use the installer from python.org).",
    "darwin": "Run: brew install python (or use the installer from python.org).",
    "linux": "Install your system's package python3.11 or python3.12 (on Debian or Ubuntu, "
    "python3.11-venv). Or install uv, which fetches a Python by itself, and run: uv run retrotoys",
}


class Failure(Exception):
    pass


def succeeds(*command: object) -> bool:
    """Standard input and output are left alone, as a script may be using them."""
    words = [str(word) for word in command]
    return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=TOP) == 0


def answer(python: object, code: str) -> str:
    """What that Python prints, or nothing if it fails."""
    command = [str(python), "-I", "-c", code]
    try:
        printed = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return ""
    return printed.decode().strip()


def newer_python() -> str:
    """Systems whose own Python is old often have a later one beside it."""
    for name in ("py", *(f"python3.{minor}" for minor in range(OLDEST[1], 20)), str(PYTHON)):
        path = shutil.which(name)
        if path and answer(path, f"import sys; print(sys.version_info >= {OLDEST})") == "True":
            return path
    raise Failure(
        f"retrotoys needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
        + ADVICE.get(sys.platform, ADVICE["linux"])
    )


def working_version() -> str:
    """Such as 3.11. Nothing if .venv is missing, or its Python has gone or been upgraded."""
    version = answer(PYTHON, "import sys; print(*sys.version_info[:2], sep='.')")
    record = VENV / "pyvenv.cfg"
    made_by = rf"(?m)^version(_info)? = {re.escape(version)}\b".encode()
    return version if record.exists() and re.search(made_by, record.read_bytes()) else ""


def requirements(testing: bool) -> "list[str]":
    import tomllib

    if not (TOP / "pyproject.toml").exists():
        raise Failure(f"The rest of retrotoys is not in {TOP}. If it is in a zip, extract it all.")
    project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8-sig"))["project"]
    return project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])


def pip() -> "list[object]":
    if answer(PYTHON, "import pip; print(1)"):
        return [PYTHON, "-m", "pip"]
    if answer(PYTHON, "import ensurepip; ensurepip.bootstrap(default_pip=True); print(1)"):
        return [PYTHON, "-m", "pip"]
    # Debian leaves out the part of Python that puts pip into a new environment.
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    package = "python{}.{}-venv".format(*sys.version_info)
    raise Failure(f"This Python has no pip. On Debian or Ubuntu, run: sudo apt install {package}")


def link_source(version: str) -> None:
    """By a relative path, which survives a move, and by a name that Python reads first."""
    packages = VENV / ("Lib" if WINDOWS else f"lib/python{version}") / "site-packages"
    (packages / "0-retrotoys.pth").write_text(os.path.relpath(TOP / "src", packages))


def prepare(testing: bool) -> None:
    """Needs the network only for a library that is not there yet."""
    wanted = requirements(testing)
    version = working_version()
    if not version:
        if not succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV):
            raise Failure(f"Cannot make {VENV}; the reason is above.")
        version = working_version()
    stamp = VENV / "installed.txt"
    if stamp.exists() and set(wanted) <= set(stamp.read_text().splitlines()):
        return
    print(f"Installing the libraries into {VENV} ...", file=sys.stderr)
    if not succeeds(*pip(), "install", "--quiet", "--disable-pip-version-check", *wanted):
        raise Failure("Cannot install the libraries; the reason is above. It needs the network.")
    link_source(version)
    stamp.write_text("\n".join(wanted))


def hand_over(*command: str) -> int:
    if not WINDOWS:  # there, exec returns to the prompt at once
        os.execv(command[0], command)
    return subprocess.call(command)


def run(words: "list[str]") -> int:
    if sys.version_info < OLDEST:
        os.environ["RETROTOYS_RESTARTED"] = "1"
        return hand_over(newer_python(), str(TOP / "start.py"), *words)
    testing = words[:1] == ["test"]
    prepare(testing)
    if testing:
        os.chdir(TOP)
        # Hundreds of tests start the program afresh, and each would otherwise compile it again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        parallel = ("-n", "4", "--dist", "worksteal")  # on two cores too, as many tests only wait
        return hand_over(str(PYTHON), "-m", "pytest", "-q", *parallel, *words[1:])
    return hand_over(str(PYTHON), "-m", "retrotoys", *words)


def main(words: "list[str]") -> int:
    # A double click passes no words, and its console closes with the program.
    must_wait = WINDOWS and not words and "RETROTOYS_RESTARTED" not in os.environ
    try:
        status = run(words)
    except (Failure, OSError, ValueError) as error:
        print(error, file=sys.stderr)
        status = 1
    except KeyboardInterrupt:
        return 1
    if status and must_wait and sys.stdin and sys.stdin.isatty():
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close. ")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
