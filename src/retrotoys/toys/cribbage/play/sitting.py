"""A sitting, from the first question to the last summary."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import confirm
from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play import counting, sounds
from retrotoys.toys.cribbage.play.halting import Abandoned, halts
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.set_up import ask_seats, ask_seconds_again
from retrotoys.toys.cribbage.play.summary import Again, offer_another
from retrotoys.toys.cribbage.play.turn import play_turn
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit, seeded_stack
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, YOU, Attempt, Kind, Seat, Sitting
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.scene import Scene, Step
from retrotoys.toys.cribbage.screens.style import players_of

_CUT = Choice(" ", "Cut the pack", "main")
_QUICK_SHUFFLE = 0.7
_DEMO_SHUFFLE, _DEMO_LAST_LOOK = 1.5, 2


async def play_sitting(visit: Visit, beginning: Beginning) -> None:
    sitting = await _begin(visit, beginning)
    while sitting:
        games_before = sitting.games
        sitting = await _finish_game(visit, sitting)
        await show_notices(visit.pc, "F7")
        if not sitting.games:
            return
        answer = await offer_another(visit, sitting, has_just_ended=sitting.games > games_before)
        if answer is Again.NO:
            visit.saves.drop(sitting)
            return
        sitting = await _next_game(visit, sitting, answer)


async def demonstrate(pc: PC) -> None:
    """Plays one game by itself. It needs no key, and leaves row 25, the disk and the log alone."""
    board, attempt = Board(pc, has_bar=False), Attempt(COMPUTER, seeded_stack(pc, 1))
    await paint(pc, board.lay_out())
    await _shuffle(pc, board, Scene(Step.SHUFFLE, attempt), _DEMO_SHUFFLE)
    attempt = await Placing(pc, board, attempt, keep=lambda _: None).play()
    await counting.count_hands(pc, board, attempt)
    for step in (Step.PENALTY, Step.SCORE):
        board.show(Scene(step, attempt))
        await counting.linger(pc, pc.timer)
    await pc.sleep(_DEMO_LAST_LOOK)


async def _begin(visit: Visit, beginning: Beginning) -> Sitting | None:
    """Returns the sitting to play, with the board laid out for it, or None after Esc."""
    saved = beginning if isinstance(beginning, Sitting) else None
    if beginning is not Fresh.QUESTIONS and not (saved and saved.kind is Kind.USUAL):
        visit.pc.want_aids()
    if beginning is Fresh.LESSON:
        from retrotoys.toys.cribbage.play.lesson import teach

        await teach(visit)
        return None
    if saved.current if saved else beginning is Fresh.QUESTIONS or not visit.finished_daily:
        await visit.lay_out()
    if saved:
        return visit.resume(saved)
    if beginning is not Fresh.QUESTIONS:
        return await _quick_game(visit, may_resume=beginning is Fresh.QUICK)
    seats = await ask_seats(visit)
    return await _usual_game(visit, seats) if seats else None


async def _quick_game(visit: Visit, *, may_resume: bool) -> Sitting:
    """Resumes the game of the deal that is wanted or, if none is, the latest quick game."""
    shelf, wanted = visit.saves.shelf, visit.next_deal
    if result := visit.finished_daily:
        visit.next_deal = None
        return result.sitting()
    latest = shelf.latest(Kind.QUICK) if may_resume else None
    if saved := shelf.solitaire(wanted) if wanted else latest:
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
            names = players_of(saved, visit.pc.player)
            loss = f"It waits for {names}. That game would stay out of the top ten."
            question = "Play this deal again?"
            if not await confirm(visit.pc, question, loss, keep="Go on with it", lose="Repeat"):
                return visit.resume(saved)
    return await _deal(visit, sitting)


async def _deal(visit: Visit, sitting: Sitting, stack: Stack | None = None) -> Sitting:
    sitting = visit.deal(sitting, stack)
    waits = sitting.kind is Kind.USUAL
    scene = Scene(Step.SHUFFLE, sitting.attempt, [_CUT] * waits, in_company=len(sitting.seats) > 1)
    visit.put_up(visit.board.redraw)
    await _shuffle(visit.pc, visit.board, scene, None if waits else _QUICK_SHUFFLE)
    return sitting


async def _shuffle(pc: PC, board: Board, scene: Scene, seconds: float | None) -> None:
    """Shows the shuffle until a key is pressed, or for that many seconds."""
    board.show(scene)
    with sounds.buzzing(pc):
        await fresh_key(pc, timeout=seconds)


async def _finish_game(visit: Visit, sitting: Sitting) -> Sitting:
    pc, is_tapping = visit.pc, False
    try:
        while sitting.current:
            sitting = await play_turn(visit, sitting, is_tapping=is_tapping)
            with halts(visit):
                await counting.linger(pc, pc.timer)
            if sitting.current:
                is_tapping = bool(pc.flush_keys())
                await visit.lay_out()
    except Abandoned:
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
