"""One seat's turn: calling the player to the keyboard, the sixteen cards, and the scoring."""

from contextlib import AbstractContextManager, nullcontext
from functools import partial

from retrotoys.pc import BLUR, PC, SECOND
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.cribbage.play import counting, keys
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.visit import Visit
from retrotoys.toys.cribbage.rules.scoring import final_score, score_hands
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt, Sitting
from retrotoys.toys.cribbage.screens.halts import draw_halt_in_play
from retrotoys.toys.cribbage.screens.style import YELLOW, deal_name

_TIME_TO_STOP_TAPPING = 1.5
_COMPUTERS_CALL = 1.5


async def play_turn(visit: Visit, sitting: Sitting, *, is_tapping: bool) -> Sitting:
    """Plays the turn up to its final score, and returns the sitting, moved on and saved."""
    pc, board, saves = visit.pc, visit.board, visit.saves
    by_computer = await _call(visit, sitting.attempt, is_tapping) == keys.TAKE_OVER
    sitting = sitting._replace(is_face_down=False)
    attempt = await _place_cards(visit, sitting, by_computer)
    sitting = sitting.with_attempt(attempt)
    with keys.halts_in_scoring(pc), click_anywhere(pc):
        await counting.count_hands(pc, board, attempt)
        counting.show_penalty(board, attempt)
        since = pc.timer
        sitting = await _moved_on(pc, sitting)
        await counting.linger(pc, since)
    if sitting.current:
        saves.keep(sitting)
    else:
        saves.keep(sitting, saves.standings.with_game(sitting, pc.clock().date()))
    _log(pc, attempt)
    counting.show_score(board, attempt)
    return sitting


async def _call(visit: Visit, attempt: Attempt, is_tapping: bool) -> str | None:
    """Names the player and waits for a key. No earlier key starts the clock."""
    pc, board, is_computer = visit.pc, visit.board, attempt.seat.is_computer
    board.wipe()
    board.say(22, 1, f"START OF PLAY FOR {attempt.seat.name}", YELLOW)
    board.aid_under_deck(21, deal_name(attempt.stack))
    if attempt.spent:
        board.aid_under_deck(23, f"{attempt.seat.seconds - attempt.spent // SECOND} SEC. LEFT")
    advice: AbstractContextManager[None] = nullcontext()
    if not is_computer:
        advice = board.advising(
            is_newcomer=not (visit.saves.standings.days or visit.has_had_lesson)
        )
        if not attempt.spent:
            board.aid(23, 1, "GOAL: PAIRS, RUNS AND 15s IN EVERY LINE")
        has_begun = attempt.grid.cards() or attempt.spent or attempt.penalty
        board.say(24, 1, f"PRESS A KEY {'TO GO ON' if has_begun else 'FOR YOUR FIRST CARD'}")
    board.watching_legend()
    with advice, click_anywhere(pc):
        if is_tapping:
            await pc.sleep(_TIME_TO_STOP_TAPPING)
        pc.flush_keys()
        with pc.on_keys({"Esc": partial(keys.halt, pc, draw_halt_in_play)}):
            return await fresh_key(pc, timeout=_COMPUTERS_CALL if is_computer else None)


async def _place_cards(visit: Visit, sitting: Sitting, by_computer: bool) -> Attempt:
    pc, saves = visit.pc, visit.saves

    def keep(attempt: Attempt) -> None:
        saves.keep(sitting.with_attempt(attempt), saves.standings.having_shown(sitting))
        visit.board.show_saving(is_behind=saves.is_behind)

    async def halt() -> None:
        placing.note_pause()
        await keys.halt(pc, draw_halt_in_play)

    async def offer_exit() -> None:
        placing.note_pause()
        await keys.offer_exit(pc, saves)

    placing = Placing(pc, visit.board, sitting.attempt, keep)
    at_blur = None if sitting.attempt.seat.seconds == NO_CLOCK else halt
    with pc.on_keys({"Esc": halt, BLUR: at_blur, "F7": offer_exit}):
        return await placing.play(by_computer=by_computer)


async def _moved_on(pc: PC, sitting: Sitting) -> Sitting:
    """Moves on to the next seat or, after the last, completes the game by working out par."""
    if not sitting.is_last_turn:
        return sitting.next_turn()
    from retrotoys.toys.cribbage.computer import par

    cards = sitting.attempt.stack.cards
    return sitting.completed(final_score(await pc.think(par(cards)), cards[-1]))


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
        deal=attempt.stack.deal,
    )
