"""The pages of the scores, and the rows of the lists of games."""

from collections.abc import Sequence
from datetime import date

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.days import runs_in_words
from retrotoys.toys.common.look import HEADING, MARGIN, QUIET, TEXT, page, table, tell
from retrotoys.toys.common.text import counted
from retrotoys.toys.cribbage.rules.grid import SQUARES
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.rules.standings import Figures, HighScore, Standings
from retrotoys.toys.cribbage.screens.style import players_of
from retrotoys.toys.cribbage.screens.today.chart import draw_chart

NAMES_ON_A_PAGE = 5
PAST_HEADS = ("Date", "Name", "Deal", "Score", "Par", "Vs. par", "")
WAITING_HEADS = ("Players", "Deal", "So far", "Begun", "")
_TOP_TEN_HEADS = ("", "Name", "Score", "Par", "Seconds", "Date")
_TOP_TEN_ROW = "{:>7}   {:12}{:>8}{:>10}{:>14}{:>20}"


def name_key(index: int) -> str:
    return f"Name {index + 1}"


def draw_figures(pc: PC, standings: Standings, today: date, number: int) -> None:
    """Draws a page of names. One name alone leaves room for its chart."""
    figures, first = standings.figures, number * NAMES_ON_A_PAGE
    names = figures[first : first + NAMES_ON_A_PAGE]
    page(pc, "Scores", runs_in_words(standings.days, today))
    if not names:
        tell(pc, 5, "No game has counted yet. Helped games and repeats stay out of the scores.")
        return
    rows = [*names, standings.everybody] if len(figures) > 1 else names
    table(pc, 5, ("Name", "Games", "Average", "Vs. par"), list(map(_figure_cells, rows)))
    if len(figures) == 1 and names[0].leads:
        draw_chart(pc, names[0].leads, 9, 13)
        return
    for place, own in enumerate(names):
        choice = Choice(name_key(first + place), f"The chart of {own.name}", "move")
        pc.offer(choice, (7 + 2 * place, MARGIN, 82 - 2 * MARGIN, 1))
    tell(pc, 21, "Each name opens its chart. Par is the computer's score on the same cards.", QUIET)


def draw_progress(pc: PC, own: Figures) -> None:
    page(pc, "Chart", f"{own.name}: the last {counted(len(own.leads), 'game')} against par")
    if own.leads:
        draw_chart(pc, own.leads, 5, 17)
    else:
        tell(pc, 5, "No game is charted yet. Earlier releases kept only the sums.")


def draw_top_ten(pc: PC, entries: Sequence[HighScore]) -> None:
    """Ten rows need the whole page, so their heads share a row with its title."""
    page(pc, "Top ten")
    if not entries:
        tell(pc, 5, "No game has counted yet.")
        return
    heads = _TOP_TEN_ROW.format(*_TOP_TEN_HEADS).upper()
    pc.write(2, MARGIN + 10, heads[10:], QUIET.on(pc))
    rows = [
        (
            str(place),
            name,
            str(score),
            "" if par is None else str(par),
            str(seconds or ""),
            str(day),
        )
        for place, (name, score, par, seconds, day) in enumerate(entries, 1)
    ]
    for place, cells in enumerate(rows):
        ink = TEXT if place else HEADING
        pc.write(4 + 2 * place, MARGIN, _TOP_TEN_ROW.format(*cells), ink.on(pc))
    pc.say(4, ("Place", *_TOP_TEN_HEADS[1:]), *rows)


def past_cells(result: Result) -> tuple[str, ...]:
    deal = result.deal if isinstance(result.deal, int) else ""
    note = "helped" if result.helped else "a repeat" if result.is_repeat else ""
    cells = result.day, result.name, deal, result.score, result.par, f"{result.lead:+}", note
    return tuple(map(str, cells))


def waiting_cells(sitting: Sitting, player: str) -> tuple[str, ...]:
    players, begun = players_of(sitting, player), str(sitting.begun or "")
    if not sitting.current:
        return players, "", counted(sitting.games, "game"), begun, ""
    attempt = sitting.attempt
    notes = {
        "given up": sitting.is_given_up,
        "a repeat": attempt.stack.is_repeat,
        "daily": sitting.daily_date,
    }
    note = next((note for note, holds in notes.items() if holds), "")
    progress = f"{len(attempt.squares)} of {len(SQUARES)} down"
    return players, str(attempt.stack.deal or ""), progress, begun, note


def _figure_cells(own: Figures) -> tuple[str, ...]:
    lead = (own.points - own.par) / own.games
    return own.name, str(own.games), f"{own.points / own.games:.1f}", f"{lead:+.1f}"
