"""A sitting, from the first question to the last summary."""

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play import counting, keys, sounds
from retrotoys.toys.cribbage.play.menus import Again, offer_another
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.set_up import ask_seats, ask_seconds_again
from retrotoys.toys.cribbage.play.turn import play_turn
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit, board_for, seeded_stack
from retrotoys.toys.cribbage.rules.deals import Stack, deal_of_the_day
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, YOU, Attempt, Kind, Seat, Sitting
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.shelf import players_of
from retrotoys.toys.cribbage.screens.style import YELLOW

_SPOIL = "PUT IT OUT OF THE TOP TEN (Y/N)?"
_QUICK_SHUFFLE = 0.7
_DEMO_SHUFFLE, _DEMO_LAST_LOOK = 1.5, 2


async def play_sitting(visit: Visit, beginning: Beginning) -> Beginning | None:
    """Plays until the sitting ends. Returns what was chosen to follow it, if anything."""
    sitting = await _begin(visit, beginning)
    while sitting:
        sitting = await _finish_game(visit, sitting)
        await show_notices(visit.pc, "F7")
        if not sitting.games:
            break
        answer = await offer_another(visit, sitting)
        if answer is Again.NO:
            visit.saves.drop(sitting)
            break
        if not isinstance(answer, Again):
            return answer
        sitting = await _next_game(visit, sitting, answer)
    return None


async def demonstrate(pc: PC) -> None:
    """Plays one game by itself. It needs no key, and leaves row 25, the disk and the log alone."""
    board = board_for(pc, unattended=True)
    await paint(pc, board.lay_out())
    await _shuffle(pc, board, _DEMO_SHUFFLE)
    attempt = Attempt(COMPUTER, seeded_stack(pc, 1))
    attempt = await Placing(pc, board, attempt, keep=lambda _: None).play()
    await counting.count_hands(pc, board, attempt)
    for show in (counting.show_penalty, counting.show_score):
        show(board, attempt)
        await counting.linger(pc, pc.timer)
    await pc.sleep(_DEMO_LAST_LOOK)


async def _begin(visit: Visit, beginning: Beginning) -> Sitting | None:
    """Returns the sitting to play, with the board laid out for it, or None after Esc."""
    if beginning is Fresh.LESSON:
        from retrotoys.toys.cribbage.play.lesson import teach

        visit.has_had_lesson = await teach(visit.pc)
        return await _begin(visit, Fresh.QUICK) if visit.has_had_lesson else None
    if isinstance(beginning, int):
        visit.next_deal, beginning = beginning, Fresh.QUICK
    if isinstance(beginning, Sitting):
        opens_on_summary = not beginning.current
    else:
        opens_on_summary = beginning is Fresh.QUICK and bool(visit.finished_daily)
    if not opens_on_summary:
        await visit.lay_out()
    match await ask_seats(visit) if beginning is Fresh.QUESTIONS else beginning:
        case Sitting() as saved:
            return visit.resume(saved)
        case Fresh.QUICK:
            return await _quick_game(visit)
        case tuple(seats):
            return await _usual_game(visit, seats)
    return None


async def _quick_game(visit: Visit) -> Sitting:
    """Resumes the game of the deal that is wanted or, if none is, the latest quick game."""
    shelf, wanted = visit.saves.shelf, visit.next_deal
    if result := visit.finished_daily:
        visit.next_deal = None
        return result.sitting()
    if saved := shelf.solitaire(wanted) if wanted else shelf.latest(Kind.QUICK):
        return visit.resume(saved)
    kind = Kind.DAILY if wanted == deal_of_the_day(visit.pc.clock().date()) else Kind.QUICK
    return await _first_game(visit, Sitting.of(kind, [YOU]))


async def _usual_game(visit: Visit, seats: tuple[Seat, ...]) -> Sitting:
    """Those who ask again for a deal that they have not finished go on with that game."""
    for saved in visit.saves.shelf.games_of(visit.next_deal):
        if saved.is_played_by(seats) and not saved.is_face_down:
            return visit.resume(saved)
    return await _first_game(visit, Sitting.of(Kind.USUAL, seats))


async def _first_game(visit: Visit, sitting: Sitting) -> Sitting:
    """Deals, but asks first if that would make a repeat of other players' waiting game."""
    for saved in map(visit.saves.standings.judged, visit.saves.shelf.games_of(visit.next_deal)):
        if not saved.is_face_down and any(attempt.counts for attempt in saved.current):
            lines = (f"THIS DEAL WAITS FOR {players_of(saved)}", _SPOIL)
            if not await keys.confirm(visit.pc, lines, "PLAY A REPEAT", "GO ON WITH IT"):
                return visit.resume(saved)
    return await _deal(visit, sitting)


async def _deal(visit: Visit, sitting: Sitting, stack: Stack | None = None) -> Sitting:
    sitting = visit.deal(sitting, stack)
    await _shuffle(visit.pc, visit.board, None if sitting.kind is Kind.USUAL else _QUICK_SHUFFLE)
    return sitting


async def _shuffle(pc: PC, board: Board, seconds: float | None) -> None:
    """Shows the shuffle until a key is pressed, or for that many seconds."""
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
        if sitting.current:
            sitting = visit.saves.give_up()
    return sitting


async def _next_game(visit: Visit, sitting: Sitting, again: Again) -> Sitting:
    """Deals the sitting's next game. If the player goes back, the sitting stays as it was."""
    await visit.lay_out()
    cards, deal, *_ = sitting.last[0].stack
    if sitting.kind is Kind.USUAL:
        if (seats := await ask_seconds_again(visit, sitting.seats)) is None:
            return sitting
        sitting = sitting._replace(seats=seats)
    elif again is Again.SAME_DEAL and (saved := visit.saves.shelf.solitaire(deal)):
        return visit.resume(saved)
    elif sitting.seats != (YOU,):  # The summary was of a daily deal that somebody else played.
        sitting = Sitting.of(sitting.kind, [YOU])
    if again is Again.SAME_DEAL:
        return await _deal(visit, sitting, Stack(cards, deal, is_repeat=True))
    if sitting.kind is Kind.DAILY:
        sitting = sitting._replace(kind=Kind.QUICK)
    return await _deal(visit, sitting)
