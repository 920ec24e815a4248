"""A toy for trying a bundle: it loads every module, then paints two colours in turn."""

import importlib
import pkgutil

import chardet

import retrotoys
from retrotoys.pc import PC

GREEN, MAGENTA = 2, 5


async def main(pc: PC) -> None:
    for module in pkgutil.walk_packages(retrotoys.__path__, "retrotoys."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    importlib.import_module("pygame._sdl2.controller")  # else only a gamepad would load it
    # Only an owner's manual would load chardet's compiled modules and its data.
    assert chardet.detect("Die Größe der Würfel für zwölf".encode("cp437"))["encoding"]
    while True:
        for colour in (GREEN, MAGENTA):
            pc.color(7, colour)
            pc.cls()
            await pc.sleep(0.7)
