"""The questions under the empty board."""

from collections.abc import Sequence
from contextlib import suppress

from retrotoys.pc import PC, Key
from retrotoys.toys.cribbage.board import Board
from retrotoys.toys.cribbage.keys import Abandoned, bell, fresh_key
from retrotoys.toys.cribbage.players import (
    LONGEST_NAME,
    MOST_PLAYERS,
    SECONDS,
    Player,
    distinct_name,
)
from retrotoys.toys.cribbage.style import ALARM, YELLOW

_RANGE = f"{SECONDS[0]}-{SECONDS[-1]}"
# Room for a wrong figure, so that 100 is refused rather than cut down to 10.
_LONGEST_FIGURE = 5


async def ask_players(pc: PC, board: Board) -> list[Player]:
    """Esc goes back to the first question, and there raises Abandoned."""
    with pc.on_keys({"Esc": _abandon}):
        while True:
            count = await _ask_count(pc, board)
            with suppress(Abandoned):
                return await _ask_each(pc, board, count)


async def _ask_each(pc: PC, board: Board, count: int) -> list[Player]:
    names: list[str] = []
    for number in range(1, count + 1):
        board.wipe()
        board.say(22, 1, f"NAME OF PLAYER {number}?", YELLOW)
        board.locate(22, 22)
        names.append(distinct_name(await pc.input(limit=LONGEST_NAME, accept=_letter), names))
    board.wipe()
    return [await _ask_seconds(pc, board, row, name) for row, name in enumerate(names, 22)]


async def ask_seconds_again(pc: PC, board: Board, players: Sequence[Player]) -> list[Player]:
    """Esc raises Abandoned."""
    with pc.on_keys({"Esc": _abandon}):
        return [await _ask_seconds(pc, board, row, *old) for row, old in enumerate(players, 22)]


def _abandon() -> None:
    raise Abandoned


async def _ask_count(pc: PC, board: Board) -> int:
    board.wipe()
    _ask(board, 22, f"HOW MANY PLAYERS (1-{MOST_PLAYERS})?")
    pc.cursor(True)
    while not ((count := (await fresh_key(pc)).digit) and count <= MOST_PLAYERS):
        bell(pc)
        board.say(21, 1, f"PRESS A NUMBER FROM 1 TO {MOST_PLAYERS}", ALARM)
    pc.cursor(False)
    return count


async def _ask_seconds(pc: PC, board: Board, row: int, name: str, old: int | None = None) -> Player:
    while True:
        _ask(board, row, f"{name}: SECONDS ({_RANGE}){f' [{old}]' if old else ''}?")
        typed = (await pc.input(limit=_LONGEST_FIGURE, accept=_figure)).strip()
        if old and not typed:
            pc.print(typed := str(old), end="")
        if typed.isdecimal() and int(typed) in SECONDS:
            board.wipe(21, 21)
            return Player(name, int(typed))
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
