"""The games. Each is a folder of `toys` with an about.py, which is all that is loaded here."""

from importlib import import_module

from retrotoys.pc.settings import CHOICES
from retrotoys.toys import GAME_FOLDERS
from retrotoys.toys.common.about import About

GAMES: dict[str, About] = {
    name: import_module(f"retrotoys.toys.{name}.about").ABOUT for name in GAME_FOLDERS
}
# The values of the settings that the games keep for themselves.
GAMES_SETTINGS = {
    row.key: row.values
    for game in GAMES.values()
    for row in game.settings
    if row.key not in CHOICES
}
