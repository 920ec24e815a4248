"""The command line."""

import argparse
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from retrotoys import __version__
from retrotoys.app.catalogue import ALL_SETTINGS, GAMES
from retrotoys.app.options import OPTIONS, given, owners
from retrotoys.cli import shell_star
from retrotoys.host.alert import FROM_ICON
from retrotoys.host.disk.folder import named_folder, usual_folder
from retrotoys.host.errors import UserError, printable
from retrotoys.pc.settings import Setting, Settings, Value
from retrotoys.toys import switches

_TAKE_A_WORD = {
    "run": "the toy's file",
    "replay": "a recording",
    "shortcuts": "install or remove",
    "load-saves": "a zip of saves",
}
_WITH_A_FLAG = [setting for setting in ALL_SETTINGS.values() if setting.flag]
_TAKE_A_VALUE = (
    *("--seed", "--data-dir", "--script", "--log", "--record", "--visits", "--display"),
    "--player",
    *(setting.flag for setting in _WITH_A_FLAG if not isinstance(setting.usual, bool)),
    *(f"--{name}" for name, option in OPTIONS.items() if option.metavar),
)

# These commands take no other options.
_TAKE_ONLY = {
    "replay": ("--no-window", "--log", "--display", "--data-dir"),
    "shortcuts": ("--data-dir",),
    "load-saves": ("--data-dir", "--player"),
}

_GAME_LINES = "\n".join(
    f"       retrotoys {game.name + ' [SWITCHES] [options]':<35}{game.title}"
    for game in GAMES.values()
)
_USAGE = f"""\
retrotoys [SWITCHES] [options]               the launcher
{_GAME_LINES}
       retrotoys dos [SWITCHES] [options]           power on, and the A> prompt
       retrotoys run FILE.py [SWITCHES] [options]   a toy of your own
       retrotoys replay FILE [--no-window]          a sitting that --record has kept
       retrotoys load-saves FILE.zip                saves from a browser
       retrotoys shortcuts install|remove           desktop icons"""


class Request(NamedTuple):
    """What the command line asks for. A setting or a game's option that it omits is absent."""

    command: str  # With no command or game, it is "launcher".
    word: str  # Some commands take a word after them, such as a file's name.
    settings: dict[str, Any]
    options: dict[str, Value]
    kiosk: bool
    terminal: bool
    ascii: bool
    seed: int | None
    player: str | None
    folder: Path | None
    script: str | None
    log: Path | None
    record: Path | None
    visits: Path | None
    no_window: bool
    display: int | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see --help", 2)


def parse(argv: list[str]) -> Request:
    command, word, dos_words, option_words = _sort_words(argv)
    parser = _parser()
    options, unknown = parser.parse_known_args(option_words)
    command = command or ("dos" if options.nostalgia else "launcher")
    folder = named_folder(options.data_dir)
    if options.help:
        with suppress(OSError):  # argparse ignores a closed output for --version too.
            print(f"{parser.format_help()}\n{_where_saves_are(folder)}")
        raise SystemExit(0)
    if unknown:
        raise UserError(
            f"{unknown[0]!r} is no option (see --help); the switches are {switches.SUMMARY}", 2
        )
    if command in _TAKE_A_WORD and not word:
        raise UserError(f"{command} needs {_TAKE_A_WORD[command]} after it", 2)
    if command == "shortcuts" and word.lower() not in ("install", "remove"):
        raise UserError(f"shortcuts needs install or remove after it, not {word!r}", 2)
    _refuse_misplaced(command, dos_words, options)
    _refuse_overwriting(word, options)
    try:
        settings = switches.settings_from(dos_words)
    except switches.NoSwitch as mistake:
        raise UserError(str(mistake), 2) from None
    for name in Settings._fields:
        if (value := getattr(options, name, None)) is not None:
            settings[name] = value
    chosen = given(command, vars(options))
    if "challenge" in chosen:
        deal = str(chosen["challenge"]).partition(",")[0]
        chosen = given(command, {**vars(options), "deal": chosen.get("deal", deal)})
    if options.aids:
        settings["purist"] = False  # The flag outranks the saved setting.
    if options.nostalgia:
        settings.update(fullscreen=True, tube=True)
    if settings.get("tube"):
        settings["crt"] = True
    return Request(
        command=command,
        word=word,
        settings=settings,
        options=chosen,
        kiosk=bool(options.kiosk),
        terminal=bool(options.terminal),
        ascii=bool(options.ascii),
        seed=options.seed,
        player=options.player,
        folder=folder,
        script=options.script,
        log=options.log and Path(options.log),
        record=options.record and Path(options.record),
        visits=options.visits and Path(options.visits),
        no_window=bool(options.no_window),
        display=options.display,
    )


def _where_saves_are(folder: Path | None) -> str:
    try:
        return printable(f"The data folder is {folder or usual_folder()}")
    except UserError as error:
        return error.line


def _refuse_misplaced(command: str, dos_words: list[str], options: argparse.Namespace) -> None:
    values = vars(options).items()
    flags = {f"--{name.replace('_', '-')}" for name, value in values if value is not None}
    if (allowed := _TAKE_ONLY.get(command)) and (dos_words or flags - {*allowed, FROM_ICON}):
        raise UserError(f"{command} takes no switch, and no option but {', '.join(allowed)}", 2)
    if options.no_window and command != "replay":
        raise UserError("--no-window goes with replay; --script plays without a window", 2)
    if options.visits and not options.kiosk:
        raise UserError("--visits counts a kiosk's visitors, so it goes with --kiosk", 2)
    if options.player is not None and options.kiosk:
        raise UserError("a kiosk has no players, so --player cannot go with --kiosk", 2)
    if options.aids and options.purist:
        raise UserError("--aids asks for today's face and --purist for 1987's; give only one", 2)
    if options.terminal and options.script:
        raise UserError("--script plays unseen, so it cannot go with --terminal", 2)


def _refuse_overwriting(word: str, options: argparse.Namespace) -> None:
    script = None if options.script == "-" else options.script
    names = filter(None, (word, script, options.log, options.record, options.visits))
    paths = [os.path.realpath(name) for name in names]
    if len(set(paths)) < len(paths):
        raise UserError("one file is named twice, and would be written over", 2)


def _sort_words(argv: list[str]) -> tuple[str, str, list[str], list[str]]:
    """The command, its word, the switches in their order, and what is left for argparse."""
    command = word = ""
    dos_words: list[str] = []
    option_words: list[str] = []
    rest = list(argv)
    while rest:
        first = rest[0]
        wants_word = command in _TAKE_A_WORD and not word
        pattern, used = (not wants_word and shell_star.as_typed(rest)) or ("", 1)
        # A shell's `*` lists every file, even one that is named like a game or an option.
        if pattern == "*" and used > 1:
            dos_words.append(pattern)
        elif first.partition("=")[0] in _TAKE_A_VALUE:
            used = 1 if "=" in first else 2
            option_words += rest[:used]
            if first.startswith("--monitor"):
                dos_words.append("M")
        elif not command and first.lower() in (*GAMES, "dos", *_TAKE_A_WORD):
            command, used = first.lower(), 1
        elif wants_word and not first.startswith("-"):
            word = first
        elif pattern:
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
    return command, word, dos_words, option_words


def _add_setting(parser: argparse.ArgumentParser, setting: Setting) -> None:
    purpose = setting.purpose[0].lower() + setting.purpose[1:].rstrip(".")
    purpose = f"turn off the setting by which {purpose}" if setting.usual is True else purpose
    add = partial(parser.add_argument, setting.flag, dest=setting.key, help=purpose)
    if isinstance(setting.usual, bool):
        add(action="store_const", const=not setting.usual)
    elif isinstance(setting.values, range):
        add(type=partial(_value, setting), metavar=f"{setting.values[0]}-{setting.values[-1]}")
    elif setting.values:
        add(type=partial(_value, setting), choices=setting.values)
    else:
        add(metavar="TEXT")


def _add_games_options(parser: argparse.ArgumentParser) -> None:
    for name, option in OPTIONS.items():
        text = option.help
        if len(games := owners(name)) < len(GAMES):
            text = f"{' and '.join(games)}: {text}"
        if option.metavar:
            parser.add_argument(f"--{name}", dest=name, metavar=option.metavar, help=text)
        else:
            parser.add_argument(f"--{name}", dest=name, action="store_const", const=True, help=text)


def _value(setting: Setting, text: str) -> Value:
    for value in setting.values:
        if str(value) == text.lower():
            return value
    raise argparse.ArgumentTypeError(f"{text!r} is not {setting.in_words()}")


def _display(text: str) -> int:
    if text not in map(str, range(1, 100)):
        raise argparse.ArgumentTypeError(f"{text!r} is no monitor's number; they count from 1")
    return int(text)


def _name(text: str) -> str:
    """Refuses an empty name, so that an unset shell variable cannot mean the usual place."""
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return text


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="retrotoys",
        usage=_USAGE,
        description=f"The switches are {switches.SUMMARY}, together or apart: MS, s m, /M /S."
        " --monitor implies M, and --no-show is the same as *.",
        add_help=False,
        allow_abbrev=False,
        # Given no width, argparse would load shutil and its compressors at every start.
        formatter_class=partial(argparse.HelpFormatter, width=78),
    )
    add = parser.add_argument

    def flag(name: str, help: str) -> None:
        add(name, action="store_const", const=True, help=help)

    flag("--kiosk", "run unattended; Ctrl + left Alt + Q ends it")
    flag("--nostalgia", "the same as --fullscreen --tube and, if no game is named, dos")
    flag("--terminal", "play in this terminal, as happens when there is no display")
    flag("--ascii", "in a terminal, send only ASCII")
    add("--display", type=_display, metavar="N", help="the monitor to open on, from 1")
    for setting in _WITH_A_FLAG:
        _add_setting(parser, setting)
    _add_games_options(parser)
    add("--player", metavar="NAME", help="whose saves and records to use; a new name is added")
    add("--seed", type=int, metavar="N", help="the same deals and computer moves every time")
    add(
        "--data-dir",
        type=_name,
        metavar="DIR",
        help="for saves and settings; else RETROTOYS_DATA_DIR",
    )
    add("--script", type=_name, metavar="FILE", help="run a script (- is standard input), unseen")
    add("--log", type=_name, metavar="FILE", help="append the games' events as JSON Lines")
    add("--record", type=_name, metavar="FILE", help="record the sitting, for replay")
    add("--visits", type=_name, metavar="FILE", help="append a line for each of a kiosk's visitors")
    flag("--no-window", "replay at once, and print the last screen")
    flag(FROM_ICON, "show a failure in a message box, as the desktop icons do")
    add("--version", action="version", version=f"retrotoys {__version__}")
    add("-h", "--help", action="store_const", const=True, help="show this help")
    return parser
