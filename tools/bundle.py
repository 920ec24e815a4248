"""Builds a folder that runs where Python is not installed: python -m tools.bundle [FOLDER]"""

import argparse
import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path

SPEC = Path(__file__).with_name("bundle.spec")


def build(destination: Path) -> Path:
    """Makes `retrotoys` in the destination, in place of an earlier bundle, and returns it."""
    folder = destination / "retrotoys"
    if folder.exists() and not (folder / "_internal").is_dir():
        sys.exit(f"{folder} is in the way: it is not an earlier bundle")
    if importlib.util.find_spec("PyInstaller") is None:
        sys.exit('PyInstaller is not installed; run: pip install -e ".[bundle]"')
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", "--distpath", destination, "--workpath", work]
        if subprocess.run([sys.executable, "-m", "PyInstaller", *options, SPEC]).returncode:
            sys.exit("PyInstaller failed")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SPEC.parents[1] / "dist")
    folder = build(parser.parse_args().folder.absolute())
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    print(f"Built {folder} ({size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
