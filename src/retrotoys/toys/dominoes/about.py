"""What the command line, the launcher and the kiosk know of Tommy's Dominoes."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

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
from retrotoys.toys.common.days import Days
from retrotoys.toys.common.sharing import DEAL_OPTIONS
from retrotoys.toys.dominoes.rules.options import LEVELS

_FIRST_SLICES = 8
_BLUE, _WHITE = 1, 15
_BONES = (
    "                ▄▄▄▄▄▄▄",
    "                █████▄█",
    "▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ ███▄███",
    "█▄███▄█ █████▄█ █▄█████",
    "███████ ███▄███ █▄▄▄▄▄█",
    "█▄███▄█▄█▄█████ █████▄█",
    "                ███▄███",
    "                █▄█████",
)
_PICTURE = (Piece(0, 6, _BONES, _WHITE, flat=True),)


async def _play(pc: PC, choices: Choices, **chosen: bool | str) -> None:
    from retrotoys.toys.dominoes import program

    quick, lesson = (bool((chosen or choices).get(name)) for name in ("quick", "lesson"))
    await program.main(pc, quick=quick, lesson=lesson, choices={**choices, **chosen})


async def _demo(pc: PC) -> None:
    from retrotoys.toys.dominoes import program

    await program.demo(pc)


async def _scores(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.dominoes.play.lobby import start_at_scores

    await start_at_scores(pc, choices)


def _news(pc: PC) -> str:
    from retrotoys.toys.dominoes import program

    return program.news(pc)


def _days(pc: PC) -> Days:
    from retrotoys.toys.dominoes.saves.deals import glance_at_days

    return glance_at_days(pc)


def _is_waiting(pc: PC) -> bool:
    from retrotoys.toys.dominoes import program

    return program.is_waiting(pc)


def _check(pc: PC) -> None:
    from retrotoys.toys.dominoes.saves.deals import Deals
    from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
    from retrotoys.toys.dominoes.saves.preferences import Remembered

    with dominoes_keeper(pc) as keeper:
        Saves(keeper)
        Deals(keeper)
        Remembered(pc, keeper)


def _has_a_hand(pc: PC) -> bool:
    from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper

    return Saves(dominoes_keeper(pc)).hand is not None


async def _drop_hand(pc: PC, choices: Choices) -> None:
    """Discards the saved hand, with its muggins points. Its match stays."""
    from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper

    with dominoes_keeper(pc, quiet=True) as keeper:
        if claimed := keeper.claimed:
            keeper.on_failure = lambda reason: None  # A failure is reported below instead.
            saves = Saves(keeper)
            saves.close_hand(saves.ledger)
    trouble = keeper.trouble if claimed else "another copy of retrotoys is playing it"
    if trouble is not None:
        pc.notices.append(f"The saved hand cannot be dropped: {trouble}.")


def _warm_up() -> Iterator[object]:
    from retrotoys.toys.dominoes import computer
    from retrotoys.toys.dominoes.computer import playout

    yield from playout.tables()
    # A browser compiles numpy's code as it is first run, which doubles the first slices of thought.
    yield from islice(computer.par(1), _FIRST_SLICES)


_QUICK, _LESSON = partial(_play, quick=True, resume=True), partial(_play, lesson=True)
_TODAY = partial(_play, quick=True, deal="today")
_NEW_GAME = partial(_play, new_game=True)
_HOLDS = {
    **dict.fromkeys(("DOMINOES.SCR", "DOMINOES.BAK"), "Dominoes history, pots and match"),
    "DOMINOES.TMP": "unfinished Dominoes hand",
    "DOMINOES.CFG": "choice of level, view and pace in Dominoes",
    **dict.fromkeys(("DOMINOES.DAY", "DOMINOES.DBK"), "results of Dominoes deals"),
    "DOMINOES.NUM": "unfinished Dominoes deals",
}
ABOUT = About(
    name="dominoes",
    letter="D",
    title="Tommy's Dominoes",
    year=1987,
    poster=Poster(_BLUE, _PICTURE, "Match the ends, and go out first.", "Other rules", _NEW_GAME),
    play=_play,
    demo=_demo,
    files=tuple(_HOLDS),
    holds=_HOLDS,
    preferences="DOMINOES.CFG",
    check=_check,
    manual="DOMINOES.DOC",
    news=_news,
    days=_days,
    is_waiting=_is_waiting,
    warm_up=_warm_up,
    settings=(
        Setting(
            "level",
            "Dominoes {l}evel",
            "How well the computer plays Dominoes, until a player picks their own level.",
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
        Option("resume", "go on with the game that was played last, if one is waiting"),
        *DEAL_OPTIONS,
    ),
    actions=(
        Action("{F} Play", "Play Dominoes", _QUICK, prominent=True),
        Action("T{o}day's deal", "Today's deal of Dominoes", _TODAY, prominent=True),
        Action("{L}esson", "Dominoes lesson", _LESSON, prominent=True),
        Action("{H} Scores", "Dominoes scores", _scores, shown=lambda pc: pc.has_past),
        Action(
            "D{r}op saved hand",
            "Drop the saved Dominoes hand",
            _drop_hand,
            shown=_has_a_hand,
            question=Question(
                "Drop the saved Dominoes hand?",
                (
                    "Its bones and the points made in it are lost.",
                    "The match, the history and the pots are kept.",
                ),
            ),
        ),
    ),
)
