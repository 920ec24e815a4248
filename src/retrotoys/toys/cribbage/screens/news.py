"""What the launcher says under the poster, in one or two lines of at most 33 characters."""

from datetime import date

from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import Kind
from retrotoys.toys.cribbage.rules.standings import Standings


def news(standings: Standings, shelf: Shelf, today: date) -> str:
    run, waiting = standings.run_of_days(today), _what_waits(shelf)
    running = f"You have played {run} days running." if run > 1 else ""
    if result := standings.dailies.get(deal_of_the_day(today)):
        done = f"Today {result.score}, par {result.par}. Run: {run} day{'s' * (run != 1)}"
        aside = "" if result.counted else "It was helped, or a repeat."
        return "\n".join(filter(None, (done, waiting or aside or running)))
    if shelf.sittings and not (waiting or running):
        return "W at the title has games given up"
    return waiting or running or "With par, review and top ten."


def _what_waits(shelf: Shelf) -> str:
    """Names the game that R would resume, and counts the others."""
    if (sitting := shelf.latest(*Kind)) is None:
        return ""
    what = "daily game" if sitting.daily_date else "quick game"
    what = "sitting" if sitting.kind is Kind.USUAL else what
    more = len(shelf.waiting) - 1
    return f"A saved {what} is waiting" + (f" +{more}" if more else ".")
