"""What the launcher and the title tell of today's deal, and of the games that wait."""

from datetime import date

from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.screens.style import plural

_LONGEST_LINE = 34


def news_line(standings: Standings, shelf: Shelf, today: date) -> str:
    """Names the game that Continue would go on with, or else tells of today and the run of days."""
    if shelf.waiting:
        return _what_waits(shelf.waiting[0])
    run, result = standings.run_of_days(today), standings.dailies.get(deal_of_the_day(today))
    facts = [f"Today {result.score}, par {result.par}."] if result else []
    facts += [f"{run} days running."] * (run > 1)
    line = " ".join(facts)
    return line if len(line) <= _LONGEST_LINE else facts[0]


def _what_waits(sitting: Sitting) -> str:
    if not sitting.current:
        return f"A sitting of {plural(sitting.games, 'game')} waits."
    if sitting.kind is Kind.USUAL:
        return f"A game waits for {sitting.attempt.seat.name}."
    game = "A daily deal" if sitting.daily_date else "Your game"
    return f"{game} waits: {plural(len(sitting.attempt.squares), 'card')} down."
