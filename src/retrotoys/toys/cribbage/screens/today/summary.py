"""Today's summary: who won and by how much, against par."""

from collections.abc import Iterator

from retrotoys.pc import PC
from retrotoys.toys.common.deals import run_of_days
from retrotoys.toys.common.look import BAR_ROW, HEADING, MARGIN, QUIET, TEXT, page, table, tell
from retrotoys.toys.common.sharing import against_challenge
from retrotoys.toys.common.text import write_large
from retrotoys.toys.cribbage.rules.scoring import score_hands
from retrotoys.toys.cribbage.rules.sitting import Round, Sitting, shown_name, winners
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.screens.style import card_name, deal_name, subject
from retrotoys.toys.cribbage.screens.today.cards import draw_small_grid

_RIGHT, _RIGHT_WIDTH = 34, 44  # The words stand here, beside the grid of a game played alone.


def draw_summary(pc: PC, sitting: Sitting, standings: Standings, challenge: str) -> None:
    first = sitting.last[0]
    page(pc, "Result" if sitting.games == 1 else f"Game {sitting.games}", deal_name(first.stack))
    if len(sitting.last) > 1:
        names = winners(sitting.last)
        _headline(pc, MARGIN, names[0] if len(names) == 1 else "A TIE")
        tell(pc, 10, f"{who_won(sitting.last)} Par was {sitting.par}.")
        rows = [list(map(str, row)) for row in sitting.scores]
        table(pc, 12, ("Player", "This game", "Total", "Average"), rows)
        tell(pc, 22, _why_not_recorded(sitting) * pc.has_past, QUIET)
        return
    hands = score_hands(first.grid, first.card)
    draw_small_grid(pc, 5, MARGIN, first.grid, [hand.total for hand in hands])
    tell(pc, 20, f"Seventeenth card: {card_name(first.card)}", QUIET)
    _headline(pc, _RIGHT, str(first.score))
    name = shown_name(first.seat.name, pc.player)
    pc.say(4, f"{subject(name)} scored {first.score}.")
    lines = [
        (against_challenge(challenge, first.stack.deal, first.score), HEADING),
        (against_par(name, first.score, sitting.par), HEADING),
        (f"Par, the computer's score, was {sitting.par}.", TEXT),
        *((note, QUIET) for note in _notes(pc, sitting, standings)),
    ]
    row = 11
    for text, ink in lines:
        if text and row < BAR_ROW:
            row = tell(pc, row, text, ink, _RIGHT, _RIGHT_WIDTH)


def _headline(pc: PC, left: int, text: str) -> None:
    """A stroke through so large a zero is ugly, so a letter stands in for it."""
    write_large(pc, 5, text.replace("0", "O"), HEADING.on(pc), left)


def against_par(name: str, score: int, par: int) -> str:
    if score == par:
        return f"{subject(name)} matched par."
    return f"{subject(name)} {'beat' if score > par else 'missed'} par by {abs(score - par)}."


def _notes(pc: PC, sitting: Sitting, standings: Standings) -> Iterator[str]:
    attempt, (_, _, total, average) = sitting.last[0], sitting.scores[0]
    if attempt.penalty:
        yield f"The clock cost {attempt.penalty} points."
    if sitting.games > 1:
        yield f"{sitting.games} games make {total}, for an average of {average}."
    if pc.has_past and sitting.is_solitaire:
        place = standings.place_of(attempt, sitting.par)
        yield _why_not_recorded(sitting) or f"That is number {place} in the top ten." * bool(place)
        if (run := run_of_days(standings.days, pc.clock().date())) > 1:
            yield f"You have played {run} days running."


def _why_not_recorded(sitting: Sitting) -> str:
    stack = sitting.last[0].stack
    if stack.was_finished:
        return "Already finished, so not recorded again."
    if any(own.helped and not own.seat.is_computer for own in sitting.last):
        return "A helped game is not recorded."
    return "A repeat is not recorded." if stack.is_repeat else ""


def who_won(game: Round) -> str:
    best, second, *_ = sorted((own.score for own in game), reverse=True)
    *others, last = winners(game)
    if others:
        return f"{', '.join(others)} and {last} tied."
    return f"{subject(last)} won by {best - second}."
