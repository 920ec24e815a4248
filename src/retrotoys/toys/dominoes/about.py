"""What the command line, the launcher and the kiosk know of Tommy's Dominoes."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from retrotoys.pc import PC
from retrotoys.toys.common.about import (
    About,
    Action,
    Choices,
    Option,
    Piece,
    Poster,
    Question,
    Setting,
)
from retrotoys.toys.dominoes.rules.options import LEVELS

_CYAN, _BLUE, _WHITE = 11, 1, 15
_THREE = ("     • ", "   •   ", " •     ")
_FOUR = (" •   • ", "       ", " •   • ")
_TABLE = (
    Piece(4, 1, ("+4",), _CYAN, flat=True),
    Piece(3, 4, tuple(f"{four}│{three}" for four, three in zip(_FOUR, _THREE, strict=True)), _BLUE),
    Piece(1, 21, (*_THREE, " ───── ", *_THREE), _BLUE),
    Piece(4, 30, ("3+3",), _CYAN, flat=True),
    Piece(1, 4, ("4+3+3=10 SCORES",), _WHITE, flat=True),
)
_NEWS = {
    "hand": "A saved hand is waiting.",
    "match": "An unfinished match is waiting.",
    None: "No hand is saved.",
}


async def _play(pc: PC, choices: Choices, **chosen: bool) -> None:
    from retrotoys.toys.dominoes import program

    ways_in = {name: bool(choices.get(name)) for name in ("quick", "lesson")}
    await program.main(pc, **(chosen or ways_in), choices=choices)


async def _demo(pc: PC) -> None:
    from retrotoys.toys.dominoes import program

    await program.demo(pc)


def _waiting(pc: PC) -> str | None:
    from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper

    saves = Saves(dominoes_keeper(pc))
    return "hand" if saves.hand else "match" if saves.ledger.match else None


def _check(pc: PC) -> None:
    from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
    from retrotoys.toys.dominoes.saves.preferences import Remembered

    with dominoes_keeper(pc) as keeper:
        Saves(keeper)
        Remembered(pc, keeper)


async def _show_history(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.dominoes.play import launcher_actions

    await launcher_actions.show_history(pc)


async def _drop_hand(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.dominoes.play import launcher_actions

    launcher_actions.drop_hand(pc)


def _warm_up() -> Iterator[object]:
    yield import_module("numpy.random")
    yield import_module("retrotoys.toys.dominoes.computer.costs")


_QUICK, _LESSON = partial(_play, quick=True), partial(_play, lesson=True)
ABOUT = About(
    name="dominoes",
    letter="D",
    title="Tommy's Dominoes",
    year=1987,
    purpose="play Dominoes. In the game, {F5} explains it and {F7} comes back here",
    poster=Poster(_BLUE, _TABLE, "Match the ends, and add them up."),
    play=_play,
    demo=_demo,
    keys=(
        ("F1", "Sound on or off"),
        ("F2", "The computer takes your seat"),
        ("F3", "The table as it would lie"),
        ("F4", "A hint, with its reason"),
        ("F5", "How to play"),
        ("F6", "Step back; review the hand"),
        ("F7", "Save, and back to the menu"),
        ("F8", "Resign the match"),
        ("F9", "The level, before a match"),
        ("← →", "Pick a bone; Enter plays it"),
    ),
    files=("DOMINOES.SCR", "DOMINOES.BAK", "DOMINOES.TMP", "DOMINOES.CFG"),
    holds={
        **dict.fromkeys(("DOMINOES.SCR", "DOMINOES.BAK"), "Dominoes history, pots and match"),
        "DOMINOES.TMP": "unfinished Dominoes hand",
        "DOMINOES.CFG": "choice of view and pace in Dominoes",
    },
    preferences="DOMINOES.CFG",
    check=_check,
    manual="DOMINOES.DOC",
    news=lambda pc: _NEWS[_waiting(pc)],
    warm_up=_warm_up,
    settings=(
        Setting(
            "level",
            "Dominoes {l}evel",
            "How well the computer plays Dominoes.",
            LEVELS,
            flag="--level",
            default="normal",
        ),
        Setting(
            "both_digits",
            "{B}oth digits",
            "Dominoes waits for both of a bone's numbers, as its quick game does.",
        ),
    ),
    options=(
        Option("quick", "no questions: the quick game"),
        Option("lesson", "start that game's lesson"),
    ),
    actions=(
        Action("{F} Quick game", "play a quick game of Dominoes, with no questions", _QUICK, True),
        Action("{L}esson", "learn Dominoes in three minutes", _LESSON, True),
        Action("{H}istory", "see the Dominoes matches played so far, and the pots", _show_history),
        Action(
            "D{r}op saved hand",
            "throw away the saved Dominoes hand. You will be asked first",
            _drop_hand,
            shown=lambda pc: _waiting(pc) == "hand",
            question=Question(
                "Drop the saved Dominoes hand?",
                (
                    "Its bones and the points made in it are lost.",
                    "The match, the history and the pots are kept.",
                ),
                no="{N}o, keep it",
                yes="{Y}es, drop it",
            ),
        ),
    ),
)
