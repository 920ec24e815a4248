"""The command line."""

import argparse
from pathlib import Path
from typing import NamedTuple, NoReturn

from retrotoys import __version__, switches
from retrotoys.host.errors import UserError
from retrotoys.host.folder import named_folder, usual_folder
from retrotoys.pc.raster import PHOSPHORS
from retrotoys.pc.settings import LEVELS, VOLUMES

GAMES = ("dominoes", "cribbage")
_TAKE_A_WORD = {"run": "the toy's file", "shortcuts": "install or remove"}
_TAKE_A_VALUE = ("--monitor", "--level", "--seed", "--data-dir", "--script", "--volume", "--log")

_USAGE = """\
retrotoys [SWITCHES] [options]               the launcher
       retrotoys dominoes [SWITCHES] [options]      Tommy's Dominoes
       retrotoys cribbage [SWITCHES] [options]      Cribbage Squares
       retrotoys run FILE.py [SWITCHES] [options]   a toy of your own
       retrotoys shortcuts install|remove           desktop icons"""


class Request(NamedTuple):
    command: str  # "launcher", a game, "run" or "shortcuts"
    word: str  # what follows "run" or "shortcuts"
    settings: dict[str, object]  # only those that the command line sets
    kiosk: bool
    seed: int | None
    folder: Path | None  # if one is named
    script: str | None
    log: Path | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see --help", 2)


def parse(argv: list[str]) -> Request:
    command, word, dos_words, option_words = _sort_words(argv)
    parser = _parser()
    options, unknown = parser.parse_known_args(option_words)
    folder = named_folder(options.data_dir)
    if options.help:
        print(f"{parser.format_help()}\nThe data folder is {folder or usual_folder()}")
        raise SystemExit(0)
    if unknown:
        raise UserError(
            f"{unknown[0]!r} is no option (see --help); the switches are {switches.SUMMARY}", 2
        )
    if command in _TAKE_A_WORD and not word:
        raise UserError(f"{command} needs {_TAKE_A_WORD[command]} after it", 2)
    if command == "shortcuts" and word.lower() not in ("install", "remove"):
        raise UserError(f"shortcuts needs install or remove after it, not {word!r}", 2)
    settings = switches.settings_from(dos_words)
    for name in ("fullscreen", "phosphor", "crt", "text", "level", "volume", "show"):
        if (value := getattr(options, name)) is not None:
            settings[name] = value
    return Request(
        command, word, settings, options.kiosk, options.seed, folder, options.script, options.log
    )


def _sort_words(argv: list[str]) -> tuple[str, str, list[str], list[str]]:
    """The command, its word, the switches in their order, and what is left for argparse."""
    command = word = ""
    dos_words: list[str] = []
    option_words: list[str] = []
    rest = list(argv)
    while rest:
        first, used = rest[0], 1
        if first.partition("=")[0] in _TAKE_A_VALUE:
            used += "=" not in first
            option_words += rest[:used]
            if first.startswith("--monitor"):
                dos_words.append("M")
        elif not command and first.lower() in (*GAMES, *_TAKE_A_WORD):
            command = first.lower()
        elif command in _TAKE_A_WORD and not word and not first.startswith("-"):
            word = first
        elif expanded := switches.as_typed(rest):
            pattern, used = expanded
            dos_words.append(pattern)
        elif first.startswith("-"):
            option_words.append(first)
        elif command or switches.is_switch(first):
            dos_words.append(first)
        else:
            raise UserError(
                f"{first!r} is no game or switch; the games are {' and '.join(GAMES)},"
                f" and the switches are {switches.SUMMARY}",
                2,
            )
        del rest[:used]
    return command or "launcher", word, dos_words, option_words


def _volume(text: str) -> int:
    if text not in map(str, VOLUMES):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 10")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="retrotoys",
        usage=_USAGE,
        description=f"The switches are {switches.SUMMARY}, together or apart: MS, s m, /M /S.",
        add_help=False,
        allow_abbrev=False,
    )
    add = parser.add_argument

    def flag(name: str, help: str) -> None:
        add(name, action="store_const", const=True, help=help)

    flag("--fullscreen", "fill the screen")
    add("--kiosk", action="store_true", help="run unattended; Ctrl + left Alt + Q ends it")
    add("--monitor", dest="phosphor", type=str.lower, choices=PHOSPHORS, help="implies M")
    flag("--crt", "scan lines and glow")
    flag("--text", "Cribbage Squares on 80x25 text in colour too")
    add("--level", type=str.lower, choices=LEVELS, help="the computer's strength at Dominoes")
    add("--volume", type=_volume, metavar="0-10", help="the speaker's loudness")
    add("--no-show", dest="show", action="store_const", const=False, help="the same as *")
    add("--seed", type=int, metavar="N", help="the same deals and computer moves every time")
    add("--data-dir", metavar="DIR", help="for saves and settings; else RETROTOYS_DATA_DIR")
    add("--script", metavar="FILE", help="run from a script, with no window; - is standard input")
    add("--log", type=Path, metavar="FILE", help="append the games' events as JSON Lines")
    add("--version", action="version", version=f"retrotoys {__version__}")
    add("-h", "--help", action="store_true", help="show this help")
    return parser
