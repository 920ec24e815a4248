"""What the command line, the launcher and the kiosk know of Cribbage Squares."""

from collections.abc import Iterator
from datetime import date

from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Action, Choices, Option, Piece, Poster

_RED, _YELLOW = 4, 14


def _card(row: int, column: int, rank: str, suit: str) -> Piece:
    lines = (f"{rank}    ", f"  {suit}  ", f"    {rank}")
    return Piece(row, column, lines, _RED if suit in "♥♦" else 0)


def _square(row: int, column: int, letter: str) -> Piece:
    return Piece(row, column, ("┌───┐", f"│ {letter} │", "└───┘"), _YELLOW, flat=True)


_CARDS = (
    _card(1, 2, "5", "♥"),
    _card(1, 8, "J", "♣"),
    _card(1, 14, "5", "♦"),
    _card(1, 20, "5", "♠"),
    _card(5, 2, "7", "♠"),
    _square(5, 8, "F"),
    _card(5, 14, "8", "♦"),
    _square(5, 20, "H"),
    _card(3, 28, "5", "♣"),
)


async def _play(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    quick, lesson = bool(choices.get("quick")), bool(choices.get("lesson"))
    deal, resume = str(choices.get("deal", "")), bool(choices.get("resume"))
    await program.main(pc, quick=quick, lesson=lesson, deal=deal, resume=resume)


async def _figures(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    await program.figures(pc)


async def _demo(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.sitting import demonstrate

    await demonstrate(pc)


def _check_deal(text: str) -> None:
    from retrotoys.toys.cribbage.rules.deals import deal_named

    deal_named(text, date.min)


def _news(pc: PC) -> str:
    from retrotoys.toys.cribbage.saves.keeping import Saves, keeper
    from retrotoys.toys.cribbage.screens.news import news

    saves = Saves(keeper(pc))
    return news(saves.standings, saves.shelf, pc.clock().date())


def _check(pc: PC) -> None:
    from retrotoys.toys.cribbage.saves.keeping import Saves, keeper

    with keeper(pc) as files:
        Saves(files)


def _warm_up() -> Iterator[object]:
    from retrotoys.toys.cribbage.computer import holdings, network

    yield network.fitted()
    yield holdings.tables()


ABOUT = About(
    name="cribbage",
    letter="C",
    title="Cribbage Squares",
    year=1986,
    purpose="play Cribbage Squares, for one to four. {F5} explains it, {F7} comes back",
    poster=Poster(_RED, _CARDS, "Make 8 hands against the clock."),
    play=_play,
    demo=_demo,
    keys=(
        ("F2", "The PC plays your game"),
        ("F4", "A hint, with its reason"),
        ("F5", "How to play"),
        ("F7", "Save, and back to the menu"),
        ("Esc", "Halt the game"),
        ("R", "At the summary: the review"),
        ("H", "At the summary: each hand"),
        ("S", "At the summary: same deal"),
        ("T", "At the summary: the top ten"),
        ("C", "At the title: the calendar"),
        ("D", "At the title: choose a deal"),
        ("W", "At the title: waiting games"),
    ),
    files=("CRIBBAGE.TOP", "CRIBBAGE.BAK", "CRIBBAGE.TMP"),
    holds={
        **dict.fromkeys(("CRIBBAGE.TOP", "CRIBBAGE.BAK"), "Cribbage top ten and figures"),
        "CRIBBAGE.TMP": "unfinished Cribbage games",
    },
    check=_check,
    manual="CRIBBAGE.INS",
    news=_news,
    warm_up=_warm_up,
    actions=(
        Action(
            "Q{u}ick game",
            "play Cribbage Squares alone, with no clock and no questions",
            lambda pc, choices: _play(pc, {**choices, "quick": True}),
            prominent=True,
        ),
        Action(
            "{T}oday's deal",
            "play the Cribbage Squares deal that everyone has today",
            lambda pc, _: _play(pc, {"quick": True, "deal": "today"}),
            prominent=True,
        ),
        Action("Fi{g}ures", "see your Cribbage Squares averages, and your run of days", _figures),
        Action(
            "Cribbage lesso{n}",
            "learn Cribbage Squares in about three minutes",
            lambda pc, choices: _play(pc, {**choices, "lesson": True}),
            in_footer=True,
        ),
    ),
    options=(
        Option("quick", "start a quick game, with no questions"),
        Option("lesson", "start that game's lesson"),
        Option("resume", "go on with the game that was played last, if one is waiting"),
        Option("deal", "the first deal: a number from 1 to 999999, or today", "N", _check_deal),
    ),
)
