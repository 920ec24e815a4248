"""A sitting, from the first question to the last summary."""

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play import counting, keys, sounds
from retrotoys.toys.cribbage.play.menus import Again, offer_another
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.set_up import ask_seats, ask_seconds_again
from retrotoys.toys.cribbage.play.turn import play_turn
from retrotoys.toys.cribbage.play.visit import Start, Visit, board_for, seeded_stack
from retrotoys.toys.cribbage.rules.deals import Stack, deal_of_the_day
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, Attempt, Kind, Seat, Sitting
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.style import YELLOW

_QUICK_SHUFFLE = 0.7
_DEMO_SHUFFLE, _DEMO_LAST_LOOK = 1.5, 2


async def play_sitting(visit: Visit, start: Start) -> None:
    sitting = await _begin(visit, start)
    while sitting:
        sitting = await _finish_game(visit, sitting)
        await show_notices(visit.pc, "F7")
        sitting = await _another_game(visit, sitting)


async def demonstrate(pc: PC) -> None:
    board = board_for(pc, unattended=True)
    await paint(pc, board.lay_out())
    await _shuffle(pc, board, _DEMO_SHUFFLE)
    attempt = Attempt(COMPUTER, seeded_stack(pc, 1))
    attempt = await Placing(pc, board, attempt, keep=lambda _: None).play(by_computer=True)
    await counting.count_hands(pc, board, attempt)
    for show in (counting.show_penalty, counting.show_score):
        show(board, attempt)
        await counting.linger(pc, pc.timer)
    await pc.sleep(_DEMO_LAST_LOOK)


async def _begin(visit: Visit, start: Start) -> Sitting | None:
    """If the sitting has a game in progress, the empty board is on the screen."""
    saved = visit.saves.first_waiting
    if start is Start.RESUME and saved and not saved.current:
        return visit.resume(saved)
    await visit.lay_out()
    answer = await ask_seats(visit) if start is Start.QUESTIONS else start
    match answer:
        case Start.RESUME if saved:
            return visit.resume(saved)
        case Start.QUICK:
            return await _quick_game(visit)
        case tuple(seats):
            return await _deal(visit, Sitting.of(Kind.USUAL, seats))
    return None


async def _quick_game(visit: Visit) -> Sitting:
    """An unfinished one is taken up again, unless another deal is wanted."""
    wanted = visit.next_deal
    kind = Kind.DAILY if wanted == deal_of_the_day(visit.pc.clock().date()) else Kind.QUICK
    saved = visit.saves.waiting.get(kind)
    if saved and saved.current and wanted in (None, saved.attempt.stack.deal):
        visit.next_deal = None
        return visit.resume(saved)
    return await _deal(visit, Sitting.of(kind, [Seat("YOU")]))


async def _deal(visit: Visit, sitting: Sitting, stack: Stack | None = None) -> Sitting:
    sitting = visit.deal(sitting, stack)
    await _shuffle(visit.pc, visit.board, None if sitting.kind is Kind.USUAL else _QUICK_SHUFFLE)
    return sitting


async def _shuffle(pc: PC, board: Board, seconds: float | None) -> None:
    """Until a key, or for that long."""
    board.wipe()
    board.say_under_deck(22, 23, "-> SHUFFLING <-", YELLOW)
    if seconds is None:
        board.say_under_deck(24, 24, "PRESS ANY KEY")
    with sounds.buzzing(pc), click_anywhere(pc):
        await fresh_key(pc, timeout=seconds)


async def _finish_game(visit: Visit, sitting: Sitting) -> Sitting:
    pc, is_tapping = visit.pc, False
    try:
        while sitting.current:
            sitting = await play_turn(visit, sitting, is_tapping=is_tapping)
            with keys.halts_in_scoring(pc), click_anywhere(pc):
                await counting.linger(pc, pc.timer)
            if sitting.current:
                is_tapping = bool(pc.flush_keys())
                await visit.lay_out()
    except keys.Abandoned:
        visit.saves.keep(sitting := sitting.abandoned())
    return sitting


async def _another_game(visit: Visit, sitting: Sitting) -> Sitting | None:
    """The sitting with its next game dealt, or None if it is over."""
    while sitting.games and (again := await offer_another(visit, sitting)) is not Again.NO:
        await visit.lay_out()
        if sitting.kind is Kind.USUAL:
            if (seats := await ask_seconds_again(visit, sitting.seats)) is None:
                continue
            sitting = sitting._replace(seats=seats)
        if again is Again.SAME_DEAL:
            return await _deal(visit, sitting, sitting.last[0].stack._replace(is_repeat=True))
        if sitting.kind is Kind.DAILY and Kind.QUICK not in visit.saves.waiting:
            sitting = sitting._replace(kind=Kind.QUICK)  # so that today's deal will not replace it
        return await _deal(visit, sitting)
    visit.saves.drop(sitting.kind)
    return None
