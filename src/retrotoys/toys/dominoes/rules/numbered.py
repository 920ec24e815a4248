"""Numbered deals. A number gives the same bones and the same leader in every release."""

from datetime import date
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import QUICK

LEVEL = "normal"  # This level leaves nothing to chance, so a play always meets the same answer.
_OPTIONS = QUICK._replace(target=300)  # The match point is out of reach, so the hand is played out.


def numbered_hand(deal: int) -> Hand:
    """The number is also the hand's serial, so everybody gets the same hints and review."""
    dice = Dice("dominoes deal", deal)
    bones = new_deal(_OPTIONS.bones, dice)
    return Hand(deal, Match(_OPTIONS, quick=True), bones).led_by(Player(dice.below(2)))


class Attempt(NamedTuple):
    """One game of a numbered deal."""

    hand: Hand
    begun: date
    is_repeat: bool = False

    @property
    def deal(self) -> int:
        return self.hand.serial

    @property
    def helped(self) -> bool:
        return self.hand.match.hinted or self.hand.match.demoed

    @property
    def is_untouched(self) -> bool:
        """Whether dealing it afresh would lose nothing."""
        assert self.hand.position is not None
        return not self.helped and all(
            side is Player.COMPUTER for side, _ in self.hand.position.moves
        )
