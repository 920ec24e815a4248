"""Runs under Pyodide, on the page's own files: it starts the PC, and sees what each stage reads.

It imports nothing that Pyodide has not, since that would be counted as needed.
"""

import base64
import json
import os
import sys
import zlib
from collections.abc import Callable
from importlib import import_module
from typing import Any

import retrotoys
from retrotoys.app.catalogue import GAMES
from retrotoys.app.page import Tab
from retrotoys.host.web.buttons import shares

files_read: Callable[[], list[str]] = globals()["files_read"]
updates: list[Any] = []
tab = Tab("", updates.append)


def switch_on(query: str) -> None:
    assert not tab.switch_on(query)
    tab.step("[]")
    tab.finish_step()


def import_all(package: str) -> None:
    (top,) = retrotoys.__path__
    for folder, _, names in sorted(os.walk(f"{top}/{package}")):
        dotted = "retrotoys" + folder.removeprefix(top).replace("/", ".")
        for name in sorted(names):
            import_module(f"{dotted}.{name.removesuffix('.pyc')}".removesuffix(".__init__"))


def as_text(dots: bytes) -> str:
    return base64.b64encode(zlib.compress(dots, 9)).decode()


def lit_after(start: str, key: str) -> str:
    tab._machine.video.focus = start or None
    event = {"type": "key", "key": key, "code": "", "repeat": False, "leftAlt": False}
    tab.step(json.dumps([event]))
    return tab._machine.video.focus or ""


switch_on("")
video = tab._machine.seen()
choices = [
    {"key": spot.name, "label": spot.label, "role": spot.role, "area": area}
    for spot in video.spots
    for area in [shares(spot.area, video.columns)]
]
keys = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Escape")
starts = ("", *(spot.key for spot in video.spots))
steps = {start: {key: lit_after(start, key) for key in keys} for start in starts}
front_page = json.dumps({"updates": updates, "choices": choices, "steps": steps}, default=as_text)
stages = {"boot": list(globals()["read_by_pyodide"]), "start": list(files_read())}

import_module("numpy.fft")  # The speaker needs it for the first note.
for game in GAMES:
    import_all(f"toys/{game}")
    switch_on(f"game={game}")
stages["play"] = list(files_read())

for package in ("app", "pc", "toys"):
    import_all(package)
for library in ("tomllib", "tomlkit"):
    import_module(library)
stages["more"] = list(files_read())

# A module takes its place in sys.modules as its import ends, so each follows those it imports.
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
origins = {spec.name: str(spec.origin) for spec in specs if spec}
modules = {
    name: path.removeprefix(os.environ["PYTHONPATH"] + "/") for name, path in origins.items()
}
json.dumps({"stages": stages, "modules": modules, "front_page": front_page})
