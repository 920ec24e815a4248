"""What the command line, the launcher and the kiosk know of Cribbage Squares."""

from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Choices, Piece, Poster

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

    await program.main(pc)


async def _demo(pc: PC) -> None:
    from retrotoys.toys.cribbage import program

    await program.demo(pc)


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
        ("F7", "Quit, and back to the menu"),
        ("R", "At the summary: the review"),
        ("T", "At the summary: the top ten"),
    ),
    files=("CRIBBAGE.TOP", "CRIBBAGE.BAK"),
    manual="CRIBBAGE.INS",
    news=lambda pc: "With par, review and top ten.",
)
