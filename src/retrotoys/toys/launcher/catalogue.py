"""The games. Each is a folder of `toys` with an about.py, which is all that is loaded here."""

from importlib import import_module

from retrotoys.toys.common.about import About

_FOLDERS = ("dominoes", "cribbage")

GAMES: dict[str, About] = {
    name: import_module(f"retrotoys.toys.{name}.about").ABOUT for name in _FOLDERS
}
