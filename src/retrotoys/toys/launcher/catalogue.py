"""The games. Each is a folder of `toys` with an about.py, which is all that is loaded here."""

from importlib import import_module

from retrotoys.pc.settings import CHOICES
from retrotoys.toys.common.about import About

_FOLDERS = ("dominoes", "cribbage")

GAMES: dict[str, About] = {
    name: import_module(f"retrotoys.toys.{name}.about").ABOUT for name in _FOLDERS
}
# The values of the settings that the games keep for themselves.
GAMES_SETTINGS = {
    row.key: row.values
    for game in GAMES.values()
    for row in game.settings
    if row.key not in CHOICES
}
