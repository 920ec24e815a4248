"""The questions under the empty board."""

from collections.abc import Sequence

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
    names: list[str] = []
    for number in range(1, await _ask_count(pc, board) + 1):
        board.wipe()
        board.say(22, 1, f"NAME OF PLAYER {number}?", YELLOW)
        board.locate(22, 22)
        names.append(distinct_name(await pc.input(limit=LONGEST_NAME, accept=_letter), names))
    board.wipe()
    return [await _ask_seconds(pc, board, row, name) for row, name in enumerate(names, 22)]


async def ask_seconds_again(pc: PC, board: Board, players: Sequence[Player]) -> list[Player]:
    return [await _ask_seconds(pc, board, row, *player) for row, player in enumerate(players, 22)]


async def _ask_count(pc: PC, board: Board) -> int:
    _ask(board, 22, f"HOW MANY PLAYERS (1-{MOST_PLAYERS})?")
    pc.cursor(True)
    while (key := await fresh_key(pc)) != "Esc":
        if key.digit and key.digit <= MOST_PLAYERS:
            pc.cursor(False)
            return key.digit
        bell(pc)
    raise Abandoned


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
