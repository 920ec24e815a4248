"""Keeps DOMINOES.SCR and DOMINOES.TMP in step, so that a crash between them loses nothing.

The history file says which hand is open. A hand is written before the history mentions it, and
deleted only after the history has counted it, so loading can always tell which of the two is ahead.
"""

from collections.abc import Callable

from retrotoys.pc import PC, DiskError
from retrotoys.toys.common.fields import Field, Invalid
from retrotoys.toys.common.saving import BackedUpFile, SaveFile, Untouchable, claim_disk
from retrotoys.toys.dominoes.rules.ledger import Ledger
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.saves import formats


class Saves:
    """The game as it stands. Each change goes to the disk; a failure is retried at the next."""

    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self.ledger = Ledger()
        self.hand: Hand | None = None
        self.trouble: str | None = None  # why the disk is behind
        self.on_failure: Callable[[str], None] = lambda reason: None
        self._writable = False
        self._ledger_changed = self._hand_changed = False
        self._ledger_file = BackedUpFile(
            pc,
            "DOMINOES.SCR",
            "DOMINOES.BAK",
            "retrotoys dominoes history",
            formats.VERSION,
            formats.read_ledger,
            lambda ledger: [ledger.hands_begun, not ledger.hand_open],
        )
        self._hand_file = SaveFile(
            pc, "DOMINOES.TMP", "retrotoys dominoes hand", formats.VERSION, self._read_hand
        )

    def load(self) -> None:
        """Reads both files and mends what a crash left. What is wrong goes to `pc.notices`."""
        self._writable = claim_disk(self._pc)
        try:
            self.ledger = self._ledger_file.load() or Ledger()
            self._ledger_changed = self._ledger_file.out_of_step
            hand = self._hand_file.load()
        except Untouchable as error:
            self._pc.notices.append(str(error))
            self._writable, hand = False, None
        if not self._writable:
            self.trouble = "this sitting leaves the files alone"
        if hand is not None and self._is_counted(hand):
            self._hand_changed = True
        elif hand is not None:
            self.hand = hand
            if hand.serial > self.ledger.hands_begun:
                self._open(hand)
        self.flush()

    def peek(self) -> None:
        """Reads what it can, and changes nothing."""
        try:
            self.ledger = self._ledger_file.peek_either() or Ledger()
            hand = self._hand_file.peek()
        except (Invalid, Untouchable):
            return
        self.hand = None if hand is None or self._is_counted(hand) else hand

    def begin_match(self, match: Match) -> None:
        self.close_hand(self.ledger._replace(match=match, options=match.options))

    def begin_hand(self, hand: Hand) -> None:
        self.keep(hand)
        self._open(hand)
        self.flush()

    def keep(self, hand: Hand) -> None:
        self.hand, self._hand_changed = hand, True
        self.flush()

    def close_hand(self, ledger: Ledger) -> None:
        """Stores a ledger in which the open hand, if any, has been counted or dropped."""
        self.ledger, self._ledger_changed = ledger._replace(hand_open=False), True
        self.hand, self._hand_changed = None, True
        self.flush()

    def flush(self) -> None:
        if not self._writable:
            return
        try:
            # Neither is written if either has been replaced, as by a drive that came back.
            self._ledger_changed |= self._ledger_file.has_gone()
            self._hand_changed |= self._hand_file.has_gone()
            if self._ledger_changed:
                self._ledger_file.save(formats.write_ledger(self.ledger))
                self._ledger_changed = False
            if self._hand_changed and self.hand is None:
                self._hand_file.delete()
            elif self._hand_changed and self.hand is not None:
                self._hand_file.save(formats.write_hand(self.hand))
            self._hand_changed, self.trouble = False, None
        except DiskError as error:
            if self.trouble is None:
                self.on_failure(str(error))
            self.trouble = str(error)

    def _open(self, hand: Hand) -> None:
        # Without its last deal: if the hand's file is deleted, the next deal is a new one.
        match = hand.match._replace(last=None)
        self.ledger = self.ledger._replace(
            match=match, options=match.options, hands_begun=hand.serial, hand_open=True
        )
        self._ledger_changed = True

    def _is_counted(self, hand: Hand) -> bool:
        return hand.serial == self.ledger.hands_begun and not self.ledger.hand_open

    def _read_hand(self, document: Field) -> Hand:
        hand, ledger = formats.read_hand(document), self.ledger
        if hand.serial < ledger.hands_begun:
            raise Invalid("DOMINOES.SCR is at a later hand")
        if hand.match.options.stake > min(ledger.pots) and not self._is_counted(hand):
            raise Invalid("its stake is larger than a pot")
        if ledger.match and hand.serial == ledger.hands_begun and ledger.hand_open:
            agreed = (ledger.match.options, ledger.match.scores)
            if (hand.match.options, hand.match.scores) != agreed:
                raise Invalid("it belongs to another match than the one in DOMINOES.SCR")
        return hand
