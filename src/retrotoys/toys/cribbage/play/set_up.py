"""The questions under the empty board."""

from collections.abc import Sequence
from contextlib import suppress

from retrotoys.pc import PC, Key
from retrotoys.toys.cribbage.play.keys import bell, fresh_key
from retrotoys.toys.cribbage.rules.sitting import (
    LONGEST_NAME,
    MOST_PLAYERS,
    SECONDS,
    Seat,
    distinct_name,
)
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.style import ALARM, YELLOW

_RANGE = f"{SECONDS[0]}-{SECONDS[-1]}"
# Room for a wrong figure, so that 100 is refused rather than cut down to 10.
_LONGEST_FIGURE = 5


class _Back(Exception):
    """Esc was pressed at a question."""


async def ask_seats(pc: PC, board: Board) -> tuple[Seat, ...] | None:
    """Esc goes back to the first question, and there gives None."""
    with suppress(_Back), pc.on_keys({"Esc": _back}):
        while True:
            count = await _ask_count(pc, board)
            with suppress(_Back):
                return await _ask_each(pc, board, count)
    return None


async def _ask_each(pc: PC, board: Board, count: int) -> tuple[Seat, ...]:
    names: list[str] = []
    for number in range(1, count + 1):
        board.wipe()
        board.say(22, 1, f"NAME OF PLAYER {number}?", YELLOW)
        board.locate(22, 22)
        names.append(distinct_name(await pc.input(limit=LONGEST_NAME, accept=_letter), names))
    board.wipe()
    return tuple([await _ask_seconds(pc, board, row, name) for row, name in enumerate(names, 22)])


async def ask_seconds_again(pc: PC, board: Board, seats: Sequence[Seat]) -> tuple[Seat, ...] | None:
    """Esc gives None."""
    with suppress(_Back), pc.on_keys({"Esc": _back}):
        return (*[await _ask_seconds(pc, board, row, *old) for row, old in enumerate(seats, 22)],)
    return None


def _back() -> None:
    raise _Back


async def _ask_count(pc: PC, board: Board) -> int:
    board.wipe()
    _ask(board, 22, f"HOW MANY PLAYERS (1-{MOST_PLAYERS})?")
    pc.cursor(True)
    while not ((count := (await fresh_key(pc)).digit) and count <= MOST_PLAYERS):
        bell(pc)
        board.say(21, 1, f"PRESS A NUMBER FROM 1 TO {MOST_PLAYERS}", ALARM)
    pc.cursor(False)
    return count


async def _ask_seconds(pc: PC, board: Board, row: int, name: str, old: int | None = None) -> Seat:
    while True:
        _ask(board, row, f"{name}: SECONDS ({_RANGE}){f' [{old}]' if old else ''}?")
        typed = (await pc.input(limit=_LONGEST_FIGURE, accept=_figure)).strip()
        if old and not typed:
            pc.print(typed := str(old), end="")
        if typed.isdecimal() and int(typed) in SECONDS:
            board.wipe(21, 21)
            return Seat(name, int(typed))
        bell(pc)
        board.say(21, 1, f"THE TIME MUST BE {_RANGE} SECONDS A CARD", ALARM)


def _ask(board: Board, row: int, question: str) -> None:
    board.wipe(row, row)
    board.say(row, 1, question, YELLOW)
    board.locate(row, len(question) + 2)


def _letter(key: Key, _: str) -> str:
    return "" if key.held else key.char


def _figure(key: Key, typed: str) -> str:
    return _letter(key if key.digit is None else Key(str(key.digit), held=key.held), typed)
