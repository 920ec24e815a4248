"""A sitting, from the first question to the last summary."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import count

from retrotoys.pc import BLUR, PC
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play import keys
from retrotoys.toys.cribbage.play.counting import announce_score, count_hands
from retrotoys.toys.cribbage.play.menus import offer_another
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.set_up import ask_seats, ask_seconds_again
from retrotoys.toys.cribbage.rules.cards import shuffle
from retrotoys.toys.cribbage.rules.scoring import score_hands
from retrotoys.toys.cribbage.rules.sitting import SECONDS, Attempt, Seat, Sitting, Stack
from retrotoys.toys.cribbage.saves.top_ten import TopTen
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.screens.style import YELLOW, is_wide
from retrotoys.toys.cribbage.screens.text_board import TextBoard

# The gap before each restart breaks the wave, which makes the buzz rough.
_BUZZ, _BUZZ_PERIOD = (100, 0.033), 0.035
_TIME_TO_STOP_TAPPING = 1.5
_DEMO_SHUFFLE, _DEMO_LAST_LOOK = 1.5, 2


def stacks(pc: PC) -> Iterator[Stack]:
    return (Stack(number, shuffle(pc.dice("shuffle", number))) for number in count(1))


async def play_sitting(pc: PC, shuffles: Iterator[Stack], top_ten: TopTen) -> None:
    seats = await ask_seats(pc, _empty_board(pc))
    sitting = Sitting.of(seats) if seats else None
    while sitting:
        sitting = await _game(pc, sitting.dealt(next(shuffles)), top_ten)
        await show_notices(pc, "F7")
        sitting = await _another_game(pc, sitting, top_ten)


async def demonstrate(pc: PC) -> None:
    board = _empty_board(pc)
    with _shuffling(pc, board):
        await pc.sleep(_DEMO_SHUFFLE)
    attempt = Attempt(Seat("COMPUTER", SECONDS[0]), next(stacks(pc)))
    attempt = await Placing(pc, board, attempt).demonstrate()
    await count_hands(pc, board, attempt)
    await announce_score(pc, board, attempt)
    await pc.sleep(_DEMO_LAST_LOOK)


def _empty_board(pc: PC) -> Board:
    board = TextBoard(pc) if is_wide(pc) else GraphicsBoard(pc)
    board.lay_out()
    return board


async def _another_game(pc: PC, sitting: Sitting, top_ten: TopTen) -> Sitting | None:
    """The sitting with its new seconds, or None if it is over."""
    while sitting.games and await offer_another(pc, sitting, top_ten):
        if seats := await ask_seconds_again(pc, _empty_board(pc), sitting.seats):
            return sitting._replace(seats=seats)
    return None


async def _game(pc: PC, sitting: Sitting, top_ten: TopTen) -> Sitting:
    board = _empty_board(pc)
    board.say_under_deck(24, 24, "PRESS ANY KEY")
    with _shuffling(pc, board):
        await keys.fresh_key(pc)
    try:
        while sitting.current:
            board = _empty_board(pc)
            attempt = await _turn(pc, board, sitting.attempt)
            sitting = sitting.with_attempt(attempt).scored()
            _log(pc, attempt)
            if not sitting.current:
                top_ten.enter(sitting.last)
            with keys.halts_in_scoring(pc):
                await announce_score(pc, board, attempt)
    except keys.Abandoned:
        return sitting.abandoned()
    return sitting


def _shuffling(pc: PC, board: Board) -> AbstractContextManager[None]:
    board.say_under_deck(22, 23, "-> SHUFFLING <-", YELLOW)
    return pc.every(_BUZZ_PERIOD, lambda: tones(pc, _BUZZ))


async def _turn(pc: PC, board: Board, attempt: Attempt) -> Attempt:
    board.say(22, 1, f"START OF PLAY FOR {attempt.seat.name}", YELLOW)
    board.say(24, 1, "PRESS A KEY FOR YOUR FIRST CARD")
    if pc.flush_keys():
        await pc.sleep(_TIME_TO_STOP_TAPPING)
        pc.flush_keys()
    with keys.halts_in_play(pc):
        with pc.on_keys({BLUR: None}):  # no clock is running yet
            key = await keys.fresh_key(pc)
        attempt = await Placing(pc, board, attempt).play(by_computer=key == keys.TAKE_OVER)
    with keys.halts_in_scoring(pc):
        await count_hands(pc, board, attempt)
    return attempt


def _log(pc: PC, attempt: Attempt) -> None:
    pc.log(
        "game",
        player=attempt.seat.name,
        cards=[str(card) for card in attempt.stack.cards],
        grid=[str(card) for card in attempt.grid.cards()],
        hands=[hand.total for hand in score_hands(attempt.grid, attempt.card)],
        penalty=attempt.penalty,
        score=attempt.score,
        seconds=attempt.seat.seconds,
        helped=attempt.helped,
    )
