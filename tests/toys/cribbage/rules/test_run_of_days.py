"""A day counts towards the run if a person finished a game on it."""

from datetime import date

import pytest

from retrotoys.toys.common.deals import run_of_days
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, Kind, Seat, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings

TODAY = date(2027, 1, 1)


@pytest.mark.parametrize(("seats", "run"), [([Seat("Ann"), COMPUTER], 1), ([COMPUTER], 0)])
def test_playing_against_the_computer_counts_but_watching_it_does_not(seats, run):
    sitting = Sitting.of(Kind.USUAL, seats).dealt(Stack.numbered(1), 1, 1, TODAY)
    for turn in range(len(seats)):
        sitting = sitting.next_turn() if turn else sitting
        for square in range(16):
            sitting = sitting.with_attempt(sitting.attempt.placed(square))
    assert run_of_days(Standings().with_game(sitting.completed(60), TODAY).days, TODAY) == run
