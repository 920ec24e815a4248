"""One seat's turn: calling the player to the keyboard, the sixteen cards, and the scoring."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import answer_to
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.cribbage.play import counting
from retrotoys.toys.cribbage.play.halting import HALT, halts
from retrotoys.toys.cribbage.play.placing import HINT, TAKE_OVER, Placing
from retrotoys.toys.cribbage.play.visit import Begin, Fresh, Visit
from retrotoys.toys.cribbage.rules.scoring import final_score, score_hands
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt, Kind, Sitting, shown_name
from retrotoys.toys.cribbage.screens.scene import Scene, Step

_TIME_TO_STOP_TAPPING = 1.5
_COMPUTERS_CALL = 1.5
_LESSON = Choice("L", "Lesson")
_HELP = Entry(HINT.key, HINT.label), Entry(TAKE_OVER, "Let the computer play")


async def play_turn(visit: Visit, sitting: Sitting, *, is_tapping: bool) -> Sitting:
    """Plays the turn up to its final score, and returns the sitting, moved on and saved."""
    pc, board, saves = visit.pc, visit.board, visit.saves
    by_computer = _needs_a_call(sitting) and await _call(visit, sitting, is_tapping) == TAKE_OVER
    sitting = sitting._replace(is_face_down=False)
    attempt = await _place_cards(visit, sitting, by_computer)
    sitting = sitting.with_attempt(attempt)
    with halts(visit):
        await counting.count_hands(pc, board, attempt)
        board.show(Scene(Step.PENALTY, attempt))
        since = pc.timer
        sitting = await _moved_on(pc, sitting)
        await counting.linger(pc, since)
    if sitting.current:
        saves.keep(sitting)
    else:
        saves.keep(sitting, saves.standings.with_game(sitting, pc.clock().date()))
    _log(pc, attempt)
    board.show(Scene(Step.SCORE, attempt))
    return sitting


def _needs_a_call(sitting: Sitting) -> bool:
    """A resumed game opens on its cards, unless that would start a clock."""
    is_first_seat = len(sitting.current) == 1
    has_shown_a_card = sitting.attempt.is_begun or (is_first_seat and not sitting.is_face_down)
    return sitting.attempt.seat.seconds != NO_CLOCK or not has_shown_a_card


async def _call(visit: Visit, sitting: Sitting, is_tapping: bool) -> str | None:
    """Names the player and waits for a key. No earlier key starts the clock."""
    pc, attempt = visit.pc, sitting.attempt
    choices = [Choice(" ", "Go on" if attempt.is_begun else "First card", "main")]
    choices += [_LESSON] * (visit.is_newcomer and sitting.kind is not Kind.USUAL)
    visit.board.show(Scene(Step.CALL, attempt, choices, in_company=len(sitting.seats) > 1))
    with halts(visit):
        if is_tapping:
            await pc.sleep(_TIME_TO_STOP_TAPPING)
        pc.flush_keys()
        if attempt.seat.is_computer:
            return await fresh_key(pc, timeout=_COMPUTERS_CALL)
        key = await fresh_key(pc)
    if _LESSON.key in pc.choices and await answer_to(pc, key) == _LESSON.key:
        raise Begin(Fresh.LESSON)
    return key


async def _place_cards(visit: Visit, sitting: Sitting, by_computer: bool) -> Attempt:
    saves, seat = visit.saves, sitting.attempt.seat

    def keep(attempt: Attempt) -> None:
        saves.keep(sitting.with_attempt(attempt), saves.standings.having_shown(sitting))
        visit.board.is_unsaved = saves.is_behind

    has_clock = seat.seconds != NO_CLOCK
    placing = Placing(visit.pc, visit.board, sitting.attempt, keep, *[HALT] * has_clock)
    extras = () if seat.is_computer else _HELP
    with halts(visit, *extras, first=placing.note_pause, at_blur=has_clock):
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
        player=shown_name(attempt.seat.name, pc.player),
        cards=[str(card) for card in attempt.stack.cards],
        grid=[str(card) for card in attempt.grid.cards()],
        hands=[hand.total for hand in score_hands(attempt.grid, attempt.card)],
        penalty=attempt.penalty,
        score=attempt.score,
        seconds=attempt.seat.seconds,
        helped=attempt.helped,
        deal=attempt.stack.deal,
    )
