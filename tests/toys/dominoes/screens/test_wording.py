"""What both views say alike."""

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.match import HandResult
from retrotoys.toys.dominoes.screens.scene import Comparison
from retrotoys.toys.dominoes.screens.wording import compared


@pytest.mark.parametrize(
    ("switch", "before", "now", "verdict"),
    [
        (False, (30, 10), (35, 5), "YOU DID 10 BETTER"),
        (False, (30, 10), (5, 10), "YOU DID 25 WORSE"),
        (False, (30, 10), (30, 10), "NOTHING TO CHOOSE BETWEEN THE TWO"),
        (True, (30, 10), (10, 30), "NOTHING TO CHOOSE BETWEEN THE TWO"),
        (True, (30, 10), (15, 20), "YOU MADE 15 MORE"),
        (True, (30, 10), (0, 45), "I MADE 25 MORE"),
    ],
)
def test_a_replay_says_who_did_better_with_the_same_bones(switch, before, now, verdict):
    deal = new_deal(7, Dice("replay"))
    first = HandResult(deal, Player.YOU, Player.YOU, before)
    second = first._replace(deal=deal.switched() if switch else deal, points=now)
    assert compared(Comparison(first, second))[1].then.startswith(verdict)
