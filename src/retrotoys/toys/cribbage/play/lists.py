"""Picking a game: a day's deal from the calendar, or an unfinished game from the shelf."""

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import confirm, pick
from retrotoys.toys.common.calendar import pick_day
from retrotoys.toys.common.days import Days
from retrotoys.toys.common.deals import ByDeal, deal_of_the_day
from retrotoys.toys.common.sharing import SHARE
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.play.visit import Begin, Fresh, Visit
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.screens.today.scores import WAITING_HEADS, waiting_cells

_DROP = Choice("D", "Drop a game")
_DEAL = Choice("Enter", "The day's deal")


async def show_calendar(visit: Visit) -> None:
    """A day with a score opens its review, and any other begins its deal."""
    pc, saves = visit.pc, visit.saves
    lines = saves.standings.dailies.lines
    outcomes = ByDeal(lines, lambda line: Result.from_line(line).outcome(pc.player))
    chosen, days = pc.clock().date(), Days(outcomes, saves.standings.days, saves.shelf.deals)
    while True:
        key, chosen = await pick_day(pc, {_DEAL: days}, chosen)
        result = saves.standings.dailies.get(deal := deal_of_the_day(chosen))
        if key == "Esc":
            return
        if result is None:
            games = saves.shelf.games_of(deal)
            raise Begin(games[0]) if games else Begin(Fresh.QUICK, deal)
        game = (result.attempt(),)
        await (visit.share(game, result.par) if key == SHARE.key else show_review(visit, game))


async def show_waiting_games(visit: Visit) -> None:
    pc, saves = visit.pc, visit.saves
    while True:
        sittings = saves.shelf.sittings
        rows = [waiting_cells(saves.standings.judged(sitting), pc.player) for sitting in sittings]
        labels = [
            ", ".join(filter(None, (row[0], row[1] and f"deal {row[1]}", *row[2:]))) for row in rows
        ]
        drop, empty = [_DROP] * bool(rows), "No game is waiting."
        key, row = await pick(
            pc, "Waiting games", WAITING_HEADS, rows, *drop, labels=labels, empty=empty
        )
        if key == "Enter":
            raise Begin(sittings[row])
        if key == "Esc":
            return
        if pc.pointing and len(rows) > 1:  # A pointer has not chosen a row, as the arrows have.
            key, row = await pick(pc, "Drop which game?", WAITING_HEADS, rows, labels=labels)
        question = "Drop this game for good?"
        if key != "Esc" and await confirm(
            pc, question, labels[row], keep="Keep it", lose="Drop it"
        ):
            saves.drop(sittings[row])
