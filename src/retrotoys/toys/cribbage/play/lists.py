"""Picking a game: a day's deal from the calendar, or an unfinished game from the shelf."""

from datetime import date

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import confirm, pick
from retrotoys.toys.cribbage.play.calendar import pick_day
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.play.sharing import SHARE, share
from retrotoys.toys.cribbage.play.visit import Begin, Fresh, Visit
from retrotoys.toys.cribbage.rules.calendar import NoScore, outcome_of
from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.screens.today.calendar import Day
from retrotoys.toys.cribbage.screens.today.scores import WAITING_HEADS, runs_of_days, waiting_cells

_DROP = Choice("D", "Drop a game")
_UNSCORED = {
    NoScore.BEGUN: Day("its deal is waiting for you.", "Continue", "begun"),
    NoScore.PLAYED: Day("a game was finished, but the day's deal has no score.", "Play", "played"),
    NoScore.UNPLAYED: Day("its deal has no score yet.", "Play"),
}


async def show_calendar(visit: Visit) -> None:
    """A day with a score opens its review, and any other begins its deal."""
    pc, saves = visit.pc, visit.saves
    chosen = today = pc.clock().date()

    def describe(day: date) -> Day:
        outcome = outcome_of(day, today, saves.standings, saves.shelf)
        if not isinstance(outcome, Result):
            return _UNSCORED[outcome]
        sentence = f"{outcome.name} made {outcome.score}, and par was {outcome.par}."
        sentence += " It was helped, or a repeat (*)." * (not outcome.counted)
        mark = f"{outcome.lead:+4}{'' if outcome.counted else '*'}"
        return Day(sentence, "Review", mark, outcome.lead >= 0, (SHARE,))

    note = f"Figures are points against par. {runs_of_days(saves.standings, today)}"
    while True:
        key, chosen = await pick_day(pc, describe, note, chosen)
        result = saves.standings.dailies.get(deal := deal_of_the_day(chosen))
        if key == "Esc":
            return
        if result is None:
            games = saves.shelf.games_of(deal)
            raise Begin(games[0]) if games else Begin(Fresh.QUICK, deal)
        game = (result.attempt(),)
        await (share(visit, game, result.par) if key == SHARE.key else show_review(visit, game))


async def show_waiting_games(visit: Visit) -> None:
    pc, saves = visit.pc, visit.saves
    while True:
        sittings = saves.shelf.sittings
        rows = [waiting_cells(saves.standings.judged(sitting)) for sitting in sittings]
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
