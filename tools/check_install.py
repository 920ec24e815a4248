"""Installs retrotoys as users do, and plays it there: python -m tools.check_install

First from a wheel, and then from the git URL of this checkout's last commit.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tools.building.asset_scripts import SCRIPTS

TOP = Path(__file__).parents[1]

_ICON = (
    "from retrotoys.resources import resource\n"
    "assert 'site-packages' in str(path := resource('assets/icons/retrotoys.png')), path\n"
    "path.read_bytes()"
)


def check(folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")

    def run(program: str, *words: object, script: str = "") -> None:
        command = [programs / program, *map(str, words)]
        subprocess.run(command, input=script, text=True, cwd=folder, check=True)

    pip = ("python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", TOP)
    for source in (*folder.glob("*.whl"), f"git+{TOP.as_uri()}"):
        run(*pip, "install", source)
        for words, script in SCRIPTS.items():
            run("retrotoys", *words, "--script", "-", script=script)
        run("python", "-c", _ICON)
        run(*pip, "uninstall", "--yes", "retrotoys")
        print(f"It plays when installed from {source}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check(Path(name))
