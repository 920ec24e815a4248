"""What the log, the verdict and the history say when a match ends."""

import re

from tests.toys.dominoes.playing import FIVES, events, resumed, staged_hand


def test_resigning_keeps_the_points_of_the_hand_in_play():
    # Your 5-5 scored 10. The computer's 5-0 left the doublet and a blank at the ends, for 10 too.
    sitting = resumed(staged_hand(["5-5", "5-0 1R"], scores=(100, 35))).do("key F8 y")
    assert events(sitting, "match_end")[0]["scores"] == {"you": 110, "computer": 45}
    assert re.search(r"1987-01-01 .* 110 +45 ", sitting.do("until THE HISTORY").text)


def test_the_winner_of_a_bet_is_told_that_they_are_paid():
    hand = staged_hand([], "55", FIVES._replace(stake=50), scores=(240, 0))
    sitting = resumed(hand).do("type 55", "until THE HISTORY")
    assert "YOU WIN THE MATCH, 250 TO 0.  I PAY YOU $0.50." in sitting.text
