"""The top ten, the figures and the run of days."""

from datetime import date, timedelta

import pytest

from retrotoys.toys.common.deals import MOST_DEALS, longest_run, run_of_days
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.sitting import Kind, Seat, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings

TODAY = date(2027, 1, 1)


def played(standings, name="Ann", par=60, day=TODAY, **how):
    """Deal 1, placed from A to P, scores 70."""
    serial = standings.latest_serial + 1
    sitting = Sitting.of(Kind.USUAL, [Seat(name, 9)]).dealt(Stack.numbered(1), serial, 1, day)
    attempt = sitting.attempt._replace(**how)
    for square in range(16):
        attempt = attempt.placed(square)
    return standings.with_game(sitting.with_attempt(attempt).completed(par), day)


def test_figures_add_up_by_name_in_any_case():
    standings = played(played(played(Standings()), "Bo", 50), "ANN", 65, penalty=5)
    assert standings.figures == (("ANN", 2, 135, 125, (10, 0)), ("Bo", 1, 70, 50, (20,)))
    assert standings.everybody == ("ALL", 3, 205, 175, (20, 10, 0))


def test_a_helped_game_keeps_up_only_the_run_of_days():
    standings = played(Standings(), helped=True)
    assert (standings.top_ten, standings.figures, run_of_days(standings.days, TODAY)) == ((), (), 1)


@pytest.mark.parametrize(
    ("days_ago", "run", "longest"),
    [([], 0, 0), ([0, 0], 1, 1), ([2, 1], 2, 2), ([3, 2], 0, 2), ([6, 5, 4, 1, 0], 2, 3)],
)
def test_the_run_lasts_until_a_whole_day_is_missed(days_ago, run, longest):
    standings = Standings()
    for days in days_ago:
        standings = played(standings, day=TODAY - timedelta(days))
    assert (run_of_days(standings.days, TODAY), longest_run(standings.days)) == (run, longest)


def test_the_oldest_deal_is_forgotten():
    full = Standings(deals=dict.fromkeys(range(1, MOST_DEALS + 1), 1))
    sitting = Sitting.of(Kind.QUICK, [Seat("YOU")]).dealt(Stack.numbered(9999), 2, 1, TODAY)
    assert list(full.having_shown(sitting).deals) == [*range(2, MOST_DEALS + 1), 9999]


def test_a_score_that_only_equals_the_tenth_does_not_push_it_out():
    standings = Standings()
    for name in "ABCDEFGHIJK":
        standings = played(standings, name)
    assert [entry.name for entry in standings.top_ten] == list("ABCDEFGHIJ")
