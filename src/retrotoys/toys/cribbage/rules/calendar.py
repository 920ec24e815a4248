"""What has become of each day's deal."""

from datetime import date
from enum import Enum, auto

from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.standings import Standings


class NoScore(Enum):
    """Why a day has no score to show."""

    BEGUN = auto()
    PLAYED = auto()  # A game was finished that day, but no score is stored for the day's deal.
    UNPLAYED = auto()


def outcome_of(day: date, today: date, standings: Standings, shelf: Shelf) -> Result | NoScore:
    deal = deal_of_the_day(day)
    if deal in standings.dailies:
        return standings.dailies[deal]
    if shelf.games_of(deal):
        return NoScore.BEGUN
    if day == today and standings.latest and deal not in standings.deals:
        return NoScore.UNPLAYED  # Another game must not make today's deal look done.
    return NoScore.PLAYED if day in standings.days else NoScore.UNPLAYED
