"""Cuts Python's files into parts by what is really read, so that the PC starts on the first.

    boot        what Pyodide reads as it starts
    start       what the launcher reads, which comes meanwhile
    play        what the games need from outside their own folders
    each game   the rest of its folders, in `toys` and `assets`
    more        the A> prompt, the settings, and the rest of ours that a page can reach
    chardet     read only for an owner's manual
    rest        what nothing is known to read

A part is its files end to end, gzipped, and sizes.js says where each ends.
"""

import gzip
import json
import tempfile
from itertools import groupby
from pathlib import Path
from typing import Any

from retrotoys.app.catalogue import GAMES
from tools.building.site import python
from tools.building.site.python import PYODIDE

Files = dict[str, bytes]

_FIRST = ("boot", "start")
_ORDER = (*_FIRST, "play", *GAMES, "more", "chardet", "rest")


def downloads(*folders: Path) -> Files:
    """The release's large files, the list of them, and the front page as the PC draws it."""
    files = _files(*folders)
    survey = _survey(files)
    parts: dict[str, Files] = {name: {} for name in _ORDER}
    stages = {name: set(paths) for name, paths in survey["stages"].items()}
    for path, data in files.items():
        parts[_part_of(path, stages)][path] = data
    large = {
        "engine": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        **{name: b"".join(part.values()) for name, part in parts.items()},
    }
    packed = {name: gzip.compress(data, 6, mtime=0) for name, data in large.items()}
    listed = {
        name: {"listing": _listing(part), "modules": _modules(part, survey) * (name not in _FIRST)}
        for name, part in parts.items()
    }
    sizes = _script(
        sizes={name: len(packed[name]) for name in ("engine", "glue", *_FIRST)},
        parts=listed,
        pyodideInfo=json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    )
    return {
        **{f"worker/{name}.bin": data for name, data in packed.items()},
        "worker/sizes.js": sizes,
        "drawn.js": _script(**json.loads(survey["front_page"])),
    }


def _part_of(path: str, stages: dict[str, set[str]]) -> str:
    # The other adapter's font is among these, and they are all small.
    is_data = path.startswith(("retrotoys/fonts/", "retrotoys/assets/"))
    for name in _FIRST:
        if path in stages[name]:
            return name
    for game in GAMES:
        if path.startswith((f"retrotoys/toys/{game}/", f"retrotoys/assets/{game}/")):
            return game
    if path in stages["play"] or is_data:
        return "play"
    if path in stages["more"]:
        return "more"
    return "chardet" if path.startswith("chardet/") else "rest"


def _survey(files: Files) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "listing.json").write_text(json.dumps(_listing(files)))
        Path(folder, "files.bin").write_bytes(b"".join(files.values()))
        Path(folder, "empty.zip").touch()
        script = Path(__file__).with_name("survey.py").resolve()
        return json.loads(python.run("node", "survey.js", script, folder))


def _files(*folders: Path) -> Files:
    """The files of one folder come together."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file() and ".dist-info/" not in path.as_posix()
    }
    return {path: files[path] for path in sorted(files, key=_folder_and_name)}


def _folder_and_name(path: str) -> tuple[str, str]:
    folder, slash, name = path.rpartition("/")
    return folder + slash, name


def _listing(files: Files) -> list[object]:
    """This is the `Listing` type of web/src/worker/sizes.d.ts."""
    return [
        (folder, [(path.removeprefix(folder), len(files[path])) for path in paths])
        for folder, paths in groupby(files, lambda path: _folder_and_name(path)[0])
    ]


def _modules(part: Files, survey: Any) -> list[str]:
    return [name for name, path in survey["modules"].items() if path in part]


def _script(**values: object) -> bytes:
    compact = json.JSONEncoder(separators=(",", ":")).encode
    lines = (f"export const {name} = {compact(value)};\n" for name, value in values.items())
    return "".join(lines).encode()
