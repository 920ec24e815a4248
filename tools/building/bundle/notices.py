"""Gathers the licence of everything that a bundle holds, and refuses a part that has none.

It cannot see code that one library has compiled into itself.
"""

import re
import sys
import sysconfig
import tomllib
from collections import defaultdict
from importlib.metadata import distribution, distributions, version
from pathlib import Path, PurePath

from tools.building.bundle.contents import Entry, is_named
from tools.drivers.foreign import Failure

TOP = Path(__file__).parents[3].resolve()
_TABLE = Path(__file__).with_name("licences") / "libraries.toml"
LIBRARIES = tomllib.loads(_TABLE.read_text("utf-8"))

_PYTHON_HOME = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
_FONTS = ("*.ttf", "*.otf")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")
_RULE = "=" * 79


def notices_for(entries: list[Entry]) -> str:
    """The text of NOTICES.txt. Raises Failure, which names all that has no notice."""
    parts: dict[str, set[str]] = defaultdict(set)  # each with the names of its libraries' files
    parts |= {"retrotoys": set(), "Python": set(), "pyinstaller": set()}  # all in the program
    if sys.platform == "win32":
        parts["NSIS"] = set()
    lacking, installed = set(), _installed_files()
    for name, source, kind in entries:
        if kind == "SYMLINK" or source == "-":  # a link, or a package that is only a folder
            continue
        # A library or font has a licence of its own, even when a package has brought it.
        stands_alone = kind == "BINARY" or is_named(name, _FONTS)
        path = Path(source).resolve()
        if owner := _library_named(name) if stands_alone else _owner_of(path, installed):
            parts[owner] |= {PurePath(name).name} if stands_alone else set()
        else:
            lacking.add(name)
    texts = {part: _licences_of(part) for part in parts}
    if lacking := lacking | {part for part in parts if not texts[part]}:
        raise Failure(
            f"there is no notice for {', '.join(sorted(lacking))}. Add each to "
            f"{_TABLE.relative_to(TOP)}, or leave it out in contents.py"
        )
    order = sorted(parts, key=lambda part: (part != "retrotoys", part.lower()))
    opening = "\n  ".join(["This program holds these parts, whose licences follow:", *order])
    return "\n\n".join([opening, *(_section(part, parts[part], texts[part]) for part in order)])


def _library_named(name: str) -> str | None:
    fitting = (part for part, row in LIBRARIES.items() if is_named(name, row.get("files", ())))
    return next(fitting, None)


def _owner_of(source: Path, installed: dict[Path, str]) -> str | None:
    """Of a module, or of a file of data."""
    if any(source.is_relative_to(TOP / folder) for folder in ("src", "assets", "fonts")):
        return "retrotoys"
    if package := installed.get(source):
        return package
    if {"site-packages", "dist-packages"} & set(source.parts):
        return None
    in_python = source.is_relative_to(Path(sys.base_prefix).resolve())
    return "Python" if in_python or source.name == "base_library.zip" else None


def _installed_files() -> dict[Path, str]:
    owners = {}
    for package in distributions():
        folder = Path(str(package.locate_file(""))).resolve()
        owners |= dict.fromkeys((folder / file for file in package.files or ()), package.name)
    return owners


def _licences_of(part: str) -> list[str]:
    """Nothing, if they cannot all be found."""
    row = LIBRARIES.get(part, {})
    if teller := row.get("told_by"):
        is_told = any(f"Name: {part}" in text for text in _licences_of(teller))
        return [f"Its licence is printed under {teller}."] if is_told else []
    files = [_TABLE.with_name(name) for name in row.get("texts", ())]
    if part == "retrotoys":
        files = [TOP / "LICENSE", TOP / "fonts" / "LICENSE.md"]
    elif part == "Python":
        own = sorted(_PYTHON_HOME.glob("LICENSE*.txt"))
        files = own + files if own else []
    elif not row:
        listed = distribution(part).files or ()
        files = [Path(file.locate()) for file in listed if _LICENCE_FILE.search(file.as_posix())]
    return [file.read_text("utf-8", "replace").strip("\n") for file in files]


def _section(part: str, files: set[str], texts: list[str]) -> str:
    heading = [_RULE, part, *(f"  {name}" for name in sorted(files)), _RULE]
    note = LIBRARIES.get(part, {}).get("note", "")
    if "{version}" in note:
        note = note.format(version=version(part))
    return "\n\n".join(filter(None, ["\n".join(heading), note, *texts])) + "\n"
