"""A match, hand by hand."""

from typing import NamedTuple

from retrotoys.toys.dominoes.rules.deal import Deal, Player, with_item
from retrotoys.toys.dominoes.rules.options import LEVELS, Game, Options
from retrotoys.toys.dominoes.rules.position import Position, opening

BOOK = {Game.FIVES: 50, Game.THREES: 30}
_MARKS = ("", "/", "X", "X/", "XO", "XO/", "XOX", "XOX/", "XOXO", "XOXO/")


def street_marks(score: int) -> str:
    """Returns the all fives tally for what is left over after whole books."""
    return _MARKS[score % BOOK[Game.FIVES] // Game.FIVES.unit]


class HandResult(NamedTuple):
    """A hand that has been played out."""

    deal: Deal
    leader: Player
    domino: Player | None  # Nobody is domino if a play reached the match point first.
    points: tuple[int, int]  # These include both muggins and the final count.


class Match(NamedTuple):
    options: Options
    scores: tuple[int, int] = (0, 0)  # These leave out the hand in progress.
    hands_played: int = 0
    last: HandResult | None = None  # The last hand is kept so that it can be replayed.
    replayed: bool = False
    hinted: bool = False
    demoed: bool = False  # The computer has played for you.
    level: str | None = None  # A match counts at the weakest level that made a move in it.
    quick: bool = False
    ladder: str | None = None  # A quick game may have been moved up or down to this level.

    def played_at(self, level: str) -> "Match":
        return self._replace(level=min(level, self.level or level, key=LEVELS.index))


class Hand(NamedTuple):
    """The hand in progress, from its first deal."""

    serial: int  # Hands are numbered through the whole history.
    match: Match
    deal: Deal
    refusals: tuple[int, int] = (0, 0)
    replay: bool = False  # A replay has the same deal as `match.last`.
    leader: Player | None = None  # There is no leader while the deal may still be refused.
    position: Position | None = None

    def refused(self, player: Player, deal: Deal) -> "Hand":
        refusals = with_item(self.refusals, player, self.refusals[player] + 1)
        return self._replace(deal=deal, refusals=refusals)

    def led_by(self, leader: Player) -> "Hand":
        return self._replace(leader=leader, position=self.dealt(leader))

    def dealt(self, leader: Player = Player.YOU) -> Position:
        return opening(self.match.options, self.deal, leader, self.match.scores)

    def marked(self, *, hinted: bool = False, demoed: bool = False) -> "Hand":
        match = self.match
        return self._replace(
            match=match._replace(hinted=match.hinted or hinted, demoed=match.demoed or demoed)
        )

    def counted(self) -> Match:
        """Returns the match once this hand, which is over, has been added to it."""
        assert self.position is not None and self.leader is not None
        match, scores, ending = self.match, self.position.scores, self.position.ending
        points = (scores[0] - match.scores[0], scores[1] - match.scores[1])
        result = HandResult(self.deal, self.leader, ending.domino if ending else None, points)
        return match._replace(scores=scores, hands_played=match.hands_played + 1, last=result)


def replay_of(match: Match, serial: int, *, switch: bool) -> Hand:
    """Deals the last hand again. The same bones lead, whoever holds them."""
    assert match.last is not None
    deal, leader = match.last.deal, match.last.leader
    if switch:
        deal, leader = deal.switched(), leader.other
    return Hand(serial, match._replace(replayed=True), deal, replay=True).led_by(leader)
