"""Keeps DOMINOES.SCR and DOMINOES.TMP in step, so that a crash between them loses nothing.

The history file says which hand is open. A hand is written before the history mentions it, and
deleted only after the history has counted it, so loading can always tell which of the two is ahead.
"""

from retrotoys.pc import PC
from retrotoys.toys.common.saving import Field, Invalid, Keeper
from retrotoys.toys.dominoes.rules.ledger import Ledger
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.saves import formats


def dominoes_keeper(pc: PC, *, quiet: bool = False) -> Keeper:
    return Keeper(pc, "DOMINOES", "Tommy's Dominoes", quiet=quiet)


class Saves:
    """The game as it stands. Each change goes to the disk; a failure is retried at the next."""

    def __init__(self, keeper: Keeper) -> None:
        """Reads both files. The next save mends what a crash left."""
        self.keeper = keeper
        self._ledger_file = keeper.open("DOMINOES.SCR", formats.HISTORY, spare="DOMINOES.BAK")
        hands = formats.HAND._replace(read=self._read_hand, immutable=False)
        self._hand_file = keeper.open("DOMINOES.TMP", hands)
        if (hand := self.hand) is not None:
            if self._is_counted(hand):
                self._hand_file.put(None)
            elif hand.serial > self.ledger.hands_begun:
                self._open(hand)

    @property
    def ledger(self) -> Ledger:
        return self._ledger_file.value or Ledger()

    @property
    def hand(self) -> Hand | None:
        return self._hand_file.value

    def begin_match(self, match: Match) -> None:
        self.close_hand(self.ledger._replace(match=match, options=match.options))

    def begin_hand(self, hand: Hand) -> None:
        self.keep(hand)
        self._open(hand)
        self.keeper.save()

    def keep(self, hand: Hand) -> None:
        self._hand_file.put(hand)
        self.keeper.save()

    def close_hand(self, ledger: Ledger) -> None:
        """Stores a ledger in which the open hand, if any, has been counted or dropped."""
        self._ledger_file.put(ledger._replace(hand_open=False))
        self._hand_file.put(None)
        self.keeper.save()

    def _open(self, hand: Hand) -> None:
        # The last deal is left out, so that deleting the hand's file also cancels its replay.
        match = hand.match._replace(last=None)
        self._ledger_file.put(
            self.ledger._replace(
                match=match, options=match.options, hands_begun=hand.serial, hand_open=True
            )
        )

    def _is_counted(self, hand: Hand) -> bool:
        return hand.serial == self.ledger.hands_begun and not self.ledger.hand_open

    def _read_hand(self, document: Field) -> Hand:
        hand, ledger = formats.read_hand(document), self.ledger
        if hand.serial < ledger.hands_begun:
            raise Invalid("DOMINOES.SCR is at a later hand")
        if hand.match.options.stake > min(ledger.pots) and not self._is_counted(hand):
            raise Invalid("its stake is larger than a pot")
        if ledger.match and not self._is_counted(hand):
            # The hand's match would take the place of the unfinished one, and of its bet.
            is_same = hand.match.options == ledger.match.options
            if hand.serial == ledger.hands_begun:
                is_same &= hand.match.scores == ledger.match.scores
            if not is_same:
                raise Invalid("it belongs to another match than the one in DOMINOES.SCR")
        return hand
