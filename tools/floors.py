"""Installs the lowest declared version of each library, and runs the tests that touch it."""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

TOP = Path(__file__).parents[1]

# Patterns under tests/. The whole suite again would take too long.
TESTS_OF = {
    "pygame-ce": ["**/window", "cli/test_desktop.py"],
    "numpy": ["pc", "test_sittings.py", "**/computer"],
    "platformdirs": ["**/test_folder.py", "**/test_shortcuts.py"],
    "filelock": ["saves/test_copies.py", "**/test_folder.py", "**/test_odd_systems.py"],
    "tomlkit": ["**/test_settings_*.py", "saves/test_samples.py"],
    "chardet": ["**/test_manuals.py"],
    "prompt_toolkit": ["**/terminal"],
}


def lowest(requirement: str) -> str:
    """`numpy>=1.26,<3` gives `numpy==1.26,<3`. One with no floor stays as it is."""
    return requirement.replace(">=", "==")


def tests_touching(requirement: str) -> set[Path]:
    library, has_floor, _ = requirement.partition(">=")
    if not has_floor or library not in TESTS_OF:
        sys.exit(f"{requirement} needs a floor in pyproject.toml, and its tests in tools/floors.py")
    found = {pattern: set((TOP / "tests").glob(pattern)) for pattern in TESTS_OF[library]}
    if lost := [pattern for pattern, paths in found.items() if not paths]:
        sys.exit(f"No test fits {lost[0]}, which tools/floors.py names for {library}")
    return set().union(*found.values())


def main() -> None:
    project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
    tests = sorted(set().union(*map(tests_touching, project["dependencies"])))
    wanted = [*map(lowest, project["dependencies"] + project["optional-dependencies"]["test"])]
    print("With", *wanted, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder)
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet"]
        pip += ["--disable-pip-version-check", "--editable", TOP, *wanted]
        pytest = [python, "-m", "pytest", "-q", "-n", "4", "--dist", "worksteal"]
        for command in (pip, [*pytest, *sys.argv[1:], *tests]):
            if subprocess.run(command, cwd=TOP).returncode:
                sys.exit("The floors fail: mend the code, or raise one in pyproject.toml")


if __name__ == "__main__":
    main()
