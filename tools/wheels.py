"""Checks the notices against the wheels that each system's download gets: python -m tools.wheels

Every package must be pinned and have a licence file. Each library or font that it brings must have
a notice, or be left out by name. Python's own libraries are checked only by the build itself.
"""

import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

from tools.building.bundle.contents import Entry, is_named, needed
from tools.building.bundle.notices import TOP, notices_for
from tools.drivers.foreign import Failure, install_libraries

PINS = TOP / "tools" / "building" / "bundle" / "pins.txt"
PYTHON_VERSION = "3.13"
_SYSTEMS = {
    "Windows": ["win_amd64"],
    "macOS": ["macosx_14_0_arm64"],
    "Linux": ["manylinux2014_x86_64", *(f"manylinux_2_{n}_x86_64" for n in range(17, 37))],
}
_LIBRARIES = ("*.dll", "*.dylib", "lib*.so*", "*.ttf", "*.otf")
_NEVER_COLLECTED = {"tests", "examples"}


def check(folder: Path) -> None:
    """Raises Failure unless a bundle could be made of the packages in that folder."""
    entries: list[Entry] = []
    for package in distributions(path=[str(folder)]):
        if f"{package.name}=={package.version}" not in PINS.read_text("utf-8").splitlines():
            raise Failure(f"{package.name}=={package.version} is not in {PINS.name}")
        for file in package.files or ():
            if is_named(file.name, _LIBRARIES) and _NEVER_COLLECTED.isdisjoint(file.parts):
                entries.append((str(file), str(file.locate()), "BINARY"))
            elif file.name == "METADATA":
                entries.append((str(file), str(file.locate()), "DATA"))
    sys.path.insert(0, str(folder))  # The licences must be these wheels', and not our own copies'.
    try:
        notices_for(needed(entries))
    finally:
        sys.path.remove(str(folder))


def main() -> None:
    for system, platforms in _SYSTEMS.items():
        with tempfile.TemporaryDirectory() as name:
            # Some releases of pip would hold a wheel to the Python that runs pip.
            options = "--no-compile", "--ignore-requires-python", f"--constraint={PINS}"
            install_libraries(Path(name), platforms, PYTHON_VERSION, *options)
            try:
                check(Path(name))
            except Failure as failure:
                sys.exit(f"The download for {system} would be refused: {failure}")
        print(f"Every wheel for {system} is pinned, and has its notices")


if __name__ == "__main__":
    main()
