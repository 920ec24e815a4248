"""Makes each change to a match: first it is saved, then logged, and only then may it be shown."""

from collections.abc import Callable

from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.deal import Deal, Player, new_deal
from retrotoys.toys.dominoes.rules.match import Hand, Match, replay_of
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.saves.formats import by_player


class Progress:
    def __init__(self, ui: UI, *, logged: bool = True) -> None:
        pc = ui.pc
        self._ui, self._pc, self._saves = ui, pc, ui.saves
        self._log: Callable[..., None] = pc.log if logged else lambda *event, **fields: None
        self.finished: Hand | None = None  # The last hand stays here until play begins in the next.
        self.level_played = ui.level  # The latest move was made at this level.

    @property
    def open_hand(self) -> Hand | None:
        """The hand in play. It lives in the saves, and nobody keeps a copy."""
        return self._saves.hand

    @property
    def hand(self) -> Hand:
        assert self.open_hand is not None
        return self.open_hand

    @property
    def hint_warning(self) -> str:
        """What the first F4 says in place of a hint, if anything."""
        return ""

    @property
    def can_review(self) -> bool:
        hand = self.finished or self.open_hand
        return bool(hand and hand.position and hand.position.moves)

    def keep(self, hand: Hand) -> None:
        self._saves.keep(hand)

    def begin_match(
        self, options: Options, *, quick: bool = False, ladder: str | None = None
    ) -> None:
        self.finished = None
        self._saves.begin_match(Match(options, quick=quick, ladder=ladder))
        self._log("match", **options._asdict())

    def resign(self) -> Match:
        """Ends the match as a loss, and returns it as it stood."""
        saves = self._saves
        match = saves.hand.match if saves.hand else saves.ledger.match
        assert match is not None
        if saves.hand and saves.hand.position:
            match = match._replace(scores=saves.hand.position.scores)
        match = match._replace(level=match.level or self._ui.level)
        self.finished = self.finished or saves.hand
        saves.close_hand(saves.ledger.settled(match, Player.COMPUTER, self._pc.clock()))
        self._log_end(Player.COMPUTER, match.scores, resigned=True)
        return match

    def deal(self) -> None:
        match, serial = self._next_hand()
        self._begin(Hand(serial, match, self._shuffled(match, serial, 0)))

    def replay(self, *, switch: bool) -> None:
        self._begin(replay_of(*self._next_hand(), switch=switch))

    def refuse(self, player: Player, *, demoed: bool) -> None:
        hand = self.hand.marked(demoed=demoed)
        deal = self._shuffled(hand.match, hand.serial, sum(hand.refusals) + 1)
        self._saves.keep(hand.refused(player, deal))
        self._log("refuse", player=player.label)
        self._log_deal()

    def choose_leader(self) -> None:
        leader = Player(self._pc.dice("lead", self.hand.serial, sum(self.hand.refusals)).below(2))
        self._saves.keep(self.hand.led_by(leader))
        self._log("lead", player=leader.label)

    def move(self, move: Move, *, demoed: bool) -> None:
        hand = self.hand.marked(demoed=demoed)
        assert hand.position is not None
        before, after = hand.position, hand.position.after(move)
        self.level_played = self._ui.stage.scene.level
        hand = hand._replace(position=after, match=hand.match.played_at(self.level_played))
        self.finished = hand if after.is_over else None
        if after.is_over:
            self._close(hand)
        else:
            self.keep(hand)
        self._log_move(before, move, after)
        if after.is_over:
            self._log_ending(hand)

    def _close(self, hand: Hand) -> None:
        assert hand.position is not None
        saves, winner = self._saves, hand.position.winner
        if winner is None:
            saves.close_hand(saves.ledger._replace(match=hand.counted()))
        else:
            saves.close_hand(saves.ledger.settled(hand.counted(), winner, self._pc.clock()))

    def _next_hand(self) -> tuple[Match, int]:
        ledger = self._saves.ledger
        assert ledger.match is not None
        return ledger.match, ledger.hands_begun + 1

    def _shuffled(self, match: Match, serial: int, refusals: int) -> Deal:
        return new_deal(match.options.bones, self._pc.dice("deal", serial, refusals))

    def _begin(self, hand: Hand) -> None:
        self._saves.begin_hand(hand)
        self._log_deal()

    def _log_deal(self, **more: int) -> None:
        hand = self.hand
        (yours, computers), boneyard = hand.deal
        bones = {"you": yours, "computer": computers, "boneyard": boneyard}
        self._log("deal", **bones, replay=hand.replay, **more)
        if hand.leader is not None:
            self._log("lead", player=hand.leader.label)

    def _log_move(self, before: Position, move: Move, after: Position) -> None:
        player = before.turn.label
        if move == DRAW:
            self._log("draw", player=player, bone=before.boneyard[0])
        else:
            touched = None if move.end is None else before.table.bone_at(move.end)
            points = before.view().points(move)
            self._log("play", player=player, bone=move.bone, on=touched, points=points)
        if after.ending is not None:
            self._log("hand_end", domino=after.ending.domino.label, points=after.ending.points)

    def _log_ending(self, hand: Hand) -> None:
        if (after := hand.position) and after.winner is not None:
            self._log_end(after.winner, after.scores, resigned=False)

    def _log_end(self, winner: Player, scores: tuple[int, int], *, resigned: bool) -> None:
        both = {"scores": by_player(scores), "pots": by_player(self._saves.ledger.pots)}
        self._log("match_end", winner=winner.label, **both, resigned=resigned)
