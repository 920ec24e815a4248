"""A hand in play: whose turn it is, what they may do, and what follows."""

from typing import Final, Literal, NamedTuple

from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bones, in_order, pips
from retrotoys.toys.dominoes.rules.deal import Deal, Player, with_item
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.table import Play, Table

DRAW: Final = "draw"
Move = Play | Literal["draw"]


class IllegalMove(ValueError):
    pass


class Ending(NamedTuple):
    """Who won the hand, and the count that they scored for it."""

    domino: Player
    points: int


class View(NamedTuple):
    """All that the player to move may know."""

    options: Options
    me: Player
    bones: Bones
    other_count: int
    boneyard_count: int
    table: Table
    scores: tuple[int, int]
    moves: tuple[tuple[Player, Move], ...]  # A draw does not say which bone was drawn.

    def unseen(self) -> Bones:
        seen = self.table.bones().union(self.bones)
        return in_order(bone for bone in FULL_SET if bone not in seen)

    def plays(self) -> list[Play]:
        return self.table.plays(self.bones)

    def points(self, play: Play) -> int:
        return self.options.muggins(self.table.with_play(play, self.options.spinners).ends_sum())

    def may_draw(self) -> bool:
        return self.boneyard_count > 0 and not (self.options.strict and self.plays())


class Position(NamedTuple):
    options: Options
    hands: tuple[Bones, Bones]
    boneyard: Bones
    turn: Player
    scores: tuple[int, int]  # They run through the whole match, this hand included.
    table: Table = Table()
    moves: tuple[tuple[Player, Move], ...] = ()
    ending: Ending | None = None  # It stays None if a play reaches the match point.

    @property
    def winner(self) -> Player | None:
        """Who has reached the match point."""
        if max(self.scores) < self.options.target:
            return None
        return Player.YOU if self.scores[0] > self.scores[1] else Player.COMPUTER

    @property
    def is_over(self) -> bool:
        return self.ending is not None or self.winner is not None

    def view(self) -> View:
        return View(
            self.options,
            self.turn,
            self.hands[self.turn],
            len(self.hands[self.turn.other]),
            len(self.boneyard),
            self.table,
            self.scores,
            self.moves,
        )

    def plays(self) -> list[Play]:
        return self.table.plays(self.hands[self.turn])

    def after(self, move: Move) -> "Position":
        if self.is_over:
            raise IllegalMove("the hand is over")
        moved = self._after_draw() if move == DRAW else self._after_play(move)
        return moved._replace(moves=(*self.moves, (self.turn, move)))._settled()

    def _after_draw(self) -> "Position":
        if not self.view().may_draw():
            raise IllegalMove("no draw is allowed")
        bones = in_order((*self.hands[self.turn], self.boneyard[0]))
        return self._replace(
            hands=with_item(self.hands, self.turn, bones), boneyard=self.boneyard[1:]
        )

    def _after_play(self, play: Play) -> "Position":
        player, held = self.turn, play.bone.upright()
        if held not in self.hands[player]:
            raise IllegalMove(f"the {held} is not in the player's hand")
        if play not in self.table.plays([play.bone]):
            raise IllegalMove(f"the {held} does not fit there")
        table = self.table.with_play(play, self.options.spinners)
        rest = tuple(bone for bone in self.hands[player] if bone != held)
        played = self._replace(
            hands=with_item(self.hands, player, rest), table=table, turn=player.other
        )
        return played._scored(player, self.options.muggins(table.ends_sum()))

    def _settled(self) -> "Position":
        """Ends the hand if the other player is out, or the player to move is stuck."""
        domino = self.turn.other
        if self.winner is not None or (self.hands[domino] and (self.boneyard or self.plays())):
            return self
        points = self.options.hand_points(pips(self.hands[domino]), pips(self.hands[self.turn]))
        return self._replace(ending=Ending(domino, points))._scored(domino, points)

    def _scored(self, player: Player, points: int) -> "Position":
        if not points:
            return self
        return self._replace(scores=with_item(self.scores, player, self.scores[player] + points))


def opening(options: Options, deal: Deal, leader: Player, scores: tuple[int, int]) -> Position:
    return Position(options, deal.hands, deal.boneyard, leader, scores)
