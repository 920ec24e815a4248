"""What the command line, the launcher and the kiosk know of Cribbage Squares."""

from collections.abc import Iterator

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


async def _play(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    quick, lesson = bool(choices.get("quick")), bool(choices.get("lesson"))
    deal, resume = str(choices.get("deal", "")), bool(choices.get("resume"))
    challenge = str(choices.get("challenge", ""))
    await program.main(pc, quick, lesson, deal, resume, challenge)


async def _set_up(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    deal, challenge = str(choices.get("deal", "")), str(choices.get("challenge", ""))
    await program.main(pc, deal=deal, challenge=challenge, has_title=False)


async def _scores(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.cribbage import program

    await program.scores(pc)


async def _demo(pc: PC) -> None:
    from retrotoys.toys.cribbage import program

    await program.demo(pc)


def _days(pc: PC) -> Days:
    from retrotoys.toys.cribbage.saves.keeping import glance_at_days

    return glance_at_days(pc)


def _news(pc: PC) -> str:
    from retrotoys.toys.cribbage import program

    return program.news(pc)


def _is_waiting(pc: PC) -> bool:
    from retrotoys.toys.cribbage import program

    return program.is_waiting(pc)


def _check(pc: PC) -> None:
    from retrotoys.toys.cribbage.saves.keeping import Saves, keeper

    with keeper(pc) as files:
        Saves(files)


def _warm_up() -> Iterator[object]:
    from retrotoys.toys.cribbage.computer import holdings, network

    yield network.fitted()
    yield holdings.tables()
    yield from (table.finishes for table in holdings.tables())


ABOUT = About(
    name="cribbage",
    letter="C",
    title="Cribbage Squares",
    year=1986,
    poster=Poster(_RED, _CARDS, "Lay 16 cards to make 8 hands.", "1-4 players", _set_up),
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
        Action(
            "{U} Play",
            "Play Cribbage Squares",
            lambda pc, choices: _play(pc, {**choices, "quick": True, "resume": True}),
            prominent=True,
        ),
        Action(
            "{T}oday's deal",
            "Today's deal of Cribbage Squares",
            lambda pc, _: _play(pc, {"quick": True, "deal": "today"}),
            prominent=True,
        ),
        Action(
            "Lesso{n}",
            "Cribbage Squares lesson",
            lambda pc, choices: _play(pc, {**choices, "lesson": True}),
            prominent=True,
        ),
        Action("{G} Scores", "Cribbage Squares scores", _scores, shown=lambda pc: pc.has_past),
    ),
    options=(
        Option("quick", "start a quick game, with no questions"),
        Option("lesson", "start that game's lesson"),
        Option("resume", "go on with the game that was played last, if one is waiting"),
        *DEAL_OPTIONS,
    ),
)
