"""The games. Each is a folder of `toys` with an about.py, which is all that is loaded here."""

from importlib import import_module

from retrotoys.pc.settings import PC_SETTINGS
from retrotoys.toys import GAME_FOLDERS
from retrotoys.toys.common.about import About

GAMES: dict[str, About] = {
    name: import_module(f"retrotoys.toys.{name}.about").ABOUT for name in GAME_FOLDERS
}
_OF_GAMES = {setting.key: setting for game in GAMES.values() for setting in game.settings}
ALL_SETTINGS = PC_SETTINGS | _OF_GAMES
# A game gets these settings in its `choices`. It reads the PC's own from `pc.settings`.
GAMES_SETTINGS = {key: setting for key, setting in _OF_GAMES.items() if key not in PC_SETTINGS}
