"""What the command line, the launcher and the kiosk know of Cribbage Squares."""

from collections.abc import Iterator
from functools import partial

from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Action, Choices, Option, Piece, Poster
from retrotoys.toys.common.days import Days
from retrotoys.toys.common.sharing import DEAL_OPTIONS

_BLACK, _RED, _WHITE = 0, 4, 15
_SUITS = {
    "♥": ("▄█▄█▄", "▀███▀", "  ▀  "),
    "♠": (" ▄█▄ ", "█████", " ▄█▄ "),
    "♦": (" ▄█▄ ", "▀███▀", "  ▀  "),
}


def _card(column: int, rank: str, suit: str) -> tuple[Piece, Piece]:
    lines = (f" {rank}     ", *(f" {line} " for line in _SUITS[suit]), f"     {rank} ")
    top_edge = Piece(1, column, ("▄" * 7,), _WHITE, flat=True)
    return top_edge, Piece(2, column, lines, _BLACK if suit == "♠" else _RED)


_CARDS = (*_card(1, "5", "♥"), *_card(10, "5", "♠"), *_card(19, "5", "♦"), *_card(28, "J", "♠"))


async def _play(pc: PC, choices: Choices, **chosen: bool | str) -> None:
    """What a button has `chosen` outranks the command line's way to begin."""
    from retrotoys.toys.cribbage import program

    flags = {name: bool((chosen or choices).get(name)) for name in ("quick", "lesson", "resume")}
    deal, challenge = (str({**choices, **chosen}.get(name, "")) for name in ("deal", "challenge"))
    has_title = "new_game" not in chosen
    await program.main(pc, deal=deal, challenge=challenge, has_title=has_title, **flags)


async def _scores(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    await program.scores(pc)


async def _demo(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.sitting import demonstrate

    await demonstrate(pc)


def _days(pc: PC) -> Days:
    from retrotoys.toys.cribbage.saves.keeping import glance_at_days

    return glance_at_days(pc)


def _news(pc: PC) -> str:
    from retrotoys.toys.cribbage.saves.keeping import glance_at_shelf
    from retrotoys.toys.cribbage.screens.news import what_waits

    return what_waits(glance_at_shelf(pc))


def _is_waiting(pc: PC) -> bool:
    from retrotoys.toys.cribbage.saves.keeping import glance_at_shelf

    return bool(glance_at_shelf(pc).waiting)


def _check(pc: PC) -> None:
    from retrotoys.toys.cribbage.saves.keeping import Saves, keeper

    with keeper(pc) as files:
        Saves(files)


def _warm_up() -> Iterator[object]:
    from retrotoys.toys.cribbage.computer import holdings, network

    yield network.fitted()
    yield holdings.tables()
    yield from (table.finishes for table in holdings.tables())


_QUICK, _LESSON = partial(_play, quick=True, resume=True), partial(_play, lesson=True)
_TODAY = partial(_play, quick=True, deal="today")
_NEW_GAME = partial(_play, new_game=True)

ABOUT = About(
    name="cribbage",
    letter="C",
    title="Cribbage Squares",
    year=1986,
    poster=Poster(_RED, _CARDS, "Lay 16 cards to make 8 hands.", "1-4 players", _NEW_GAME),
    play=_play,
    demo=_demo,
    files=("CRIBBAGE.TOP", "CRIBBAGE.BAK", "CRIBBAGE.TMP"),
    holds={
        **dict.fromkeys(("CRIBBAGE.TOP", "CRIBBAGE.BAK"), "Cribbage top ten and figures"),
        "CRIBBAGE.TMP": "unfinished Cribbage games",
    },
    check=_check,
    manual="CRIBBAGE.INS",
    news=_news,
    days=_days,
    is_waiting=_is_waiting,
    warm_up=_warm_up,
    actions=(
        Action("{U} Play", "Play Cribbage Squares", _QUICK, prominent=True),
        Action("{T}oday's deal", "Today's deal of Cribbage Squares", _TODAY, prominent=True),
        Action("Lesso{n}", "Cribbage Squares lesson", _LESSON, prominent=True),
        Action("{G} Scores", "Cribbage Squares scores", _scores, shown=lambda pc: pc.has_past),
    ),
    options=(
        Option("quick", "start a quick game, with no questions"),
        Option("lesson", "start that game's lesson"),
        Option("resume", "go on with the game that was played last, if one is waiting"),
        *DEAL_OPTIONS,
    ),
)
