"""Makes each change to a match: first it is saved, then logged, and only then may it be shown."""

from collections.abc import Callable

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.deal import Deal, Player, new_deal
from retrotoys.toys.dominoes.rules.match import Hand, Match, replay_of
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.saves.files import Saves
from retrotoys.toys.dominoes.saves.formats import by_player


class Progress:
    def __init__(self, pc: PC, saves: Saves, *, logged: bool = True) -> None:
        self._pc, self._saves = pc, saves
        self._log: Callable[..., None] = pc.log if logged else lambda *event, **fields: None

    def begin_match(self, options: Options, *, quick: bool = False) -> Match:
        match = Match(options, quick=quick)
        self._saves.begin_match(match)
        self._log("match", **options._asdict())
        return match

    def drop_match(self) -> None:
        self._saves.close_hand(self._saves.ledger._replace(match=None))

    def resign(self) -> Match:
        """Returns the match as it stood."""
        saves = self._saves
        match = saves.hand.match if saves.hand else saves.ledger.match
        assert match is not None
        if saves.hand and saves.hand.position:
            match = match._replace(scores=saves.hand.position.scores)
        match = match._replace(level=match.level or self._pc.settings.level)
        saves.close_hand(saves.ledger.settled(match, Player.COMPUTER, self._pc.clock()))
        self._log_end(Player.COMPUTER, match.scores, resigned=True)
        return match

    def deal(self, match: Match) -> Hand:
        serial = self._saves.ledger.hands_begun + 1
        return self._begin(Hand(serial, match, self._shuffled(match, serial, 0)))

    def replay(self, match: Match, *, switch: bool) -> Hand:
        return self._begin(replay_of(match, self._saves.ledger.hands_begun + 1, switch=switch))

    def refuse(self, hand: Hand, player: Player) -> Hand:
        hand = hand.refused(player, self._shuffled(hand.match, hand.serial, sum(hand.refusals) + 1))
        self._saves.keep(hand)
        self._log("refuse", player=player.label)
        self._log_deal(hand)
        return hand

    def choose_leader(self, hand: Hand) -> Hand:
        leader = Player(self._pc.dice("lead", hand.serial, sum(hand.refusals)).below(2))
        hand = hand.led_by(leader)
        self._saves.keep(hand)
        self._log("lead", player=leader.label)
        return hand

    def move(self, hand: Hand, move: Move) -> Hand:
        assert hand.position is not None
        before, after = hand.position, hand.position.after(move)
        hand, saves = hand._replace(position=after), self._saves
        hand = hand._replace(match=hand.match.met(self._pc.settings.level))
        if after.winner is not None:
            saves.close_hand(saves.ledger.settled(hand.counted(), after.winner, self._pc.clock()))
        elif after.is_over:
            saves.close_hand(saves.ledger._replace(match=hand.counted()))
        else:
            saves.keep(hand)
        self._log_move(before, move, after)
        return hand

    def _shuffled(self, match: Match, serial: int, refusals: int) -> Deal:
        return new_deal(match.options.bones, self._pc.dice("deal", serial, refusals))

    def _begin(self, hand: Hand) -> Hand:
        self._saves.begin_hand(hand)
        self._log_deal(hand)
        if hand.leader is not None:
            self._log("lead", player=hand.leader.label)
        return hand

    def _log_deal(self, hand: Hand) -> None:
        (yours, computers), boneyard = hand.deal
        self._log("deal", you=yours, computer=computers, boneyard=boneyard, replay=hand.replay)

    def _log_move(self, before: Position, move: Move, after: Position) -> None:
        player = before.turn.label
        if move == DRAW:
            self._log("draw", player=player, bone=before.boneyard[0])
        else:
            touched = None if move.end is None else before.table.bone_at(move.end)
            points = after.options.muggins(after.table.ends_sum())
            self._log("play", player=player, bone=move.bone, on=touched, points=points)
        if after.ending is not None:
            self._log("hand_end", domino=after.ending.domino.label, points=after.ending.points)
        if after.winner is not None:
            self._log_end(after.winner, after.scores, resigned=False)

    def _log_end(self, winner: Player, scores: tuple[int, int], *, resigned: bool) -> None:
        both = {"scores": by_player(scores), "pots": by_player(self._saves.ledger.pots)}
        self._log("match_end", winner=winner.label, **both, resigned=resigned)
