"""The questions under the empty board."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress

from retrotoys.pc import Key
from retrotoys.toys.common.keypad import Keypad, read_line
from retrotoys.toys.cribbage.play.keys import TAKE_OVER, Back, escape_goes_back, key_raises
from retrotoys.toys.cribbage.play.sounds import bell
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit
from retrotoys.toys.cribbage.rules.sitting import (
    COMPUTER,
    LONGEST_NAME,
    MOST_PLAYERS,
    NO_CLOCK,
    SECONDS,
    Kind,
    Seat,
    Sitting,
    distinct_name,
    in_order_of_play,
)
from retrotoys.toys.cribbage.screens.board import HELP, QUIT, Board
from retrotoys.toys.cribbage.screens.style import ALARM, YELLOW

Seats = tuple[Seat, ...]

_COUNTS = {str(count): count for count in range(1, MOST_PLAYERS + 1)}
_RANGE = f"{SECONDS[0]}-{SECONDS[-1]}"
_USUAL_SECONDS = 30
# This leaves room for a wrong figure, so that 100 is refused rather than cut down to 10.
_LONGEST_FIGURE = 5


class _Computer(Exception):
    """The computer is to have this seat."""


async def ask_seats(visit: Visit) -> Seats | Beginning | None:
    """Asks who plays, and returns the seats, or the other way to begin that was chosen.

    Esc goes back to the first question. At the first question it gives None.
    """
    with suppress(Back), escape_goes_back(visit.pc):
        while isinstance(answer := await _ask_count(visit), int):
            with suppress(Back):
                return await _ask_seconds(visit, await _ask_names(visit, answer))
        return answer
    return None


async def ask_seconds_again(visit: Visit, seats: Seats) -> Seats | None:
    """Asks for each player's seconds before a further game. Esc gives None."""
    with suppress(Back), escape_goes_back(visit.pc):
        return await _ask_seconds(visit, seats)
    return None


def digit_of(key: Key, typed: str) -> str:
    """Returns what a key types where a number is wanted, which is its digit if it has one."""
    return _letter(key if key.digit is None else Key(str(key.digit), held=key.held), typed)


async def _ask_count(visit: Visit) -> int | Fresh | Sitting:
    pc, board, saved = visit.pc, visit.board, visit.saves.shelf.latest(*Kind)
    answers: dict[str, int | Fresh | Sitting] = {**_COUNTS, "Q": Fresh.QUICK}
    if saved:
        answers["R"] = saved
    board.wipe()
    if saved and saved.kind is Kind.USUAL:
        board.aid(21, 1, "A NEW SITTING LEAVES THE OLD ONE SAVED")
    elif visit.next_deal:
        board.aid(21, 1, f"THE NEXT GAME IS DEAL {visit.next_deal}")
    _ask(board, 22, f"HOW MANY PLAYERS (1-{MOST_PLAYERS})?")
    board.legend("1=ONE", "2=TWO", "3=THREE", "4=FOUR", row=23)
    board.legend("Q=QUICK GAME", "R=RESUME" if saved else HELP, "ESC=BACK", QUIT, first="R")
    pc.cursor(True)
    with ExitStack() as stack:
        # With --purist there are no legends to click on, so a keypad stands in.
        read = pc.key if board.has_aids else stack.enter_context(Keypad(pc, digits=True)).key
        while (key := await read()).held or not (choice := key.choice(answers)):
            if not key.held:
                _refuse(visit, f"PRESS A NUMBER FROM 1 TO {MOST_PLAYERS}")
    pc.cursor(False)
    return answers[choice]


async def _ask_names(visit: Visit, count: int) -> Seats:
    pc, board = visit.pc, visit.board
    seats: list[Seat] = []
    for number in range(1, count + 1):
        board.wipe()
        _ask(board, 22, f"NAME OF PLAYER {number}?")
        board.legend("F2=THE COMPUTER", "ESC=BACK", QUIT)
        try:
            with key_raises(pc, TAKE_OVER, _Computer):
                name = await read_line(pc, limit=LONGEST_NAME, accept=_letter)
            seat = Seat(name, _USUAL_SECONDS)
        except _Computer:
            seat = COMPUTER
        seats.append(seat._replace(name=distinct_name(seat.name, [other.name for other in seats])))
    return in_order_of_play(seats)


async def _ask_seconds(visit: Visit, seats: Sequence[Seat]) -> Seats:
    """Asks for each player's seconds, with their present figure as the default."""
    visit.board.wipe()
    # A fourth player's question needs row 25, so there is then no legend.
    if sum(not seat.is_computer for seat in seats) < MOST_PLAYERS:
        visit.board.legend("ESC=BACK", HELP, QUIT, height=1)
    timed = list(seats)
    for at, seat in enumerate(seats):
        if not seat.is_computer:
            timed[at] = seat._replace(seconds=await _ask_own_seconds(visit, 22 + at, seat))
    return tuple(timed)


async def _ask_own_seconds(visit: Visit, row: int, seat: Seat) -> int:
    visit.board.wipe(21, 21)
    visit.board.aid(21, 1, f"ENTER GIVES {seat.seconds}, AND 0 MEANS NO CLOCK")
    question = f"{seat.name}: SECONDS ({_RANGE}) A CARD"
    while True:
        typed = await _ask_figure(visit, row, question, seat.seconds)
        if typed.isdecimal() and int(typed) in (NO_CLOCK, *SECONDS):
            return int(typed)
        _refuse(visit, f"THE TIME MUST BE {_RANGE} SECONDS, OR 0")


async def _ask_figure(visit: Visit, row: int, question: str, default: int) -> str:
    """Reads an answer, showing the default in its place until something is typed."""
    board = visit.board
    column = _ask(board, row, question)

    def show(text: str) -> None:
        board.say(row, column, text.ljust(_LONGEST_FIGURE))

    def accept(key: Key, typed: str) -> str:
        if (text := digit_of(key, typed)) and not typed:
            show("")
        return text

    show(f"[{default}]")
    typed = await read_line(visit.pc, limit=_LONGEST_FIGURE, accept=accept, digits=True)
    show(answer := typed.strip() or str(default))
    return answer


def _ask(board: Board, row: int, question: str) -> int:
    """Writes a question, and returns the column where its answer goes."""
    board.wipe(row, row)
    board.say(row, 1, question := f"{question} -->", YELLOW)
    board.locate(row, len(question) + 1)
    return len(question) + 1


def _refuse(visit: Visit, why: str) -> None:
    bell(visit.pc)
    visit.board.aid(21, 1, why.ljust(40), ALARM)


def _letter(key: Key, _: str) -> str:
    return "" if key.held else key.char
