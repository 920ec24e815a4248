"""What DOMINOES.TMP and DOMINOES.SCR hold. Reading checks that all of it could have arisen.

Each is a JSON object with a `format` and a `version`. A pair is {"you": 0, "computer": 0}, a bone
is "6-4", and money is in cents.

DOMINOES.TMP, the hand in progress
    serial       its number among all the hands that were begun with this history
    match        `options` as in the log, `scores` before this hand, `hands_played`, the `last` hand
                 for a replay, the weakest `level` met (null before the first move), and the marks
                 `quick`, `replayed`, `hinted` and `demoed`. A quick game that was moved up or
                 down a level also has that level, as `ladder`
    deal         the bones dealt to `you`, the `computer` and the `boneyard`
    refusals     a pair that counts each side's refusals
    replay       whether this deal is a replay
    leader       who leads, or null while the deal may still be refused
    moves        each is "draw", the lead, or a bone with its row and side, as in "4-2 1R"

DOMINOES.SCR, and its copy DOMINOES.BAK
    pots         a pair that adds up to 20000
    options      those of the latest match
    match        the unfinished match, or null
    hands_begun  the latest serial
    hand_open    whether that hand has yet to be counted
    history      a line for each match: date, time, game, match point, level, your score, the
                 computer's, stake, and marks (R replay, H hints, D demo, G given up, or -)
    history_crc  lets a long history load at once. If it does not match, each line is checked
                 instead, so leave it as it is when you edit them

In version 1, a match has no `level` or `quick`, and the history has no mark G.
"""

import re
import zlib
from typing import cast

from retrotoys.toys.common.saving import Field, Format
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import REFUSALS, Deal, Player
from retrotoys.toys.dominoes.rules.ledger import FIRST_POT, Ledger, parse_record
from retrotoys.toys.dominoes.rules.match import Hand, HandResult, Match
from retrotoys.toys.dominoes.rules.options import (
    HAND_SIZES,
    LEVELS,
    MOST_SPINNERS,
    STAKES,
    TARGETS,
    Game,
    Mode,
    Options,
    Scoring,
)
from retrotoys.toys.dominoes.rules.position import DRAW, IllegalMove, Move
from retrotoys.toys.dominoes.rules.table import End, Play

_VERSION = 2

Document = dict[str, object]

_COUNTS = range(10**12)
_MOST_MOVES = 28 + 14
_BONES = {f"{a}-{b}": Bone(a, b) for a in range(7) for b in range(7)}


def write_hand(hand: Hand) -> Document:
    return {
        "serial": hand.serial,
        "match": _write_match(hand.match),
        "deal": _write_deal(hand.deal),
        "refusals": by_player(hand.refusals),
        "replay": hand.replay,
        "leader": None if hand.leader is None else hand.leader.label,
        "moves": write_moves(hand),
    }


def read_hand(document: Field) -> Hand:
    """The position is rebuilt by playing the moves, so the rules themselves check it."""
    match = _read_match(document["match"])
    hand = Hand(
        document["serial"].number(_COUNTS[1:]),
        match,
        _read_deal(document["deal"], match.options),
        _read_pair(document["refusals"], range(REFUSALS + 1)),
        document["replay"].flag(),
    )
    if hand.replay and not _repeats(hand, document["leader"]):
        raise document["replay"].invalid("is set, but this is not the last deal again")
    if document["leader"].value is None:
        document["moves"].list(range(1))
        return hand
    hand = read_moves(document["moves"], hand.led_by(_read_player(document["leader"])))
    if hand.position and hand.position.is_over:
        raise document["moves"].invalid("play the hand to its end")
    return hand


def write_moves(hand: Hand) -> list[str]:
    return [_write_move(move) for _, move in hand.position.moves] if hand.position else []


def read_moves(moves: Field, hand: Hand) -> Hand:
    """Plays them in a hand that has its leader."""
    position = hand.position
    assert position is not None
    for move in moves.items(range(_MOST_MOVES + 1)):
        try:
            position = position.after(_read_move(move))
        except IllegalMove as error:
            raise move.invalid(f"is illegal: {error}") from None
    return hand._replace(position=position)


def write_ledger(ledger: Ledger) -> Document:
    return {
        "pots": by_player(ledger.pots),
        "options": ledger.options._asdict(),
        "match": None if ledger.match is None else _write_match(ledger.match),
        "hands_begun": ledger.hands_begun,
        "hand_open": ledger.hand_open,
        "history_crc": _checksum(ledger.history),
        "history": ledger.history,
    }


def read_ledger(document: Field) -> Ledger:
    pots = _read_pair(document["pots"], range(0, 2 * FIRST_POT + 1, STAKES.step))
    if sum(pots) != 2 * FIRST_POT:
        raise document["pots"].invalid("do not add up to $200")
    match = None if document["match"].value is None else _read_match(document["match"])
    if match is not None and match.options.stake > min(pots):
        raise document["match"].invalid("has a stake larger than a pot")
    if match is None and document["hand_open"].flag():
        raise document["hand_open"].invalid("is set, but there is no match")
    return Ledger(
        pots,
        _read_history(document["history"], document["history_crc"].number(range(2**32))),
        _read_options(document["options"]),
        match,
        document["hands_begun"].number(_COUNTS),
        document["hand_open"].flag(),
    )


def by_player(pair: tuple[int, int]) -> Document:
    return {"you": pair[0], "computer": pair[1]}


def _checksum(history: tuple[str, ...]) -> int:
    return zlib.crc32("\n".join(history).encode("utf-8", "replace"), len(history))


def _read_history(field: Field, checksum: int) -> tuple[str, ...]:
    """Skips the check of each line if the checksum holds, so that a long history loads fast."""
    history = cast(tuple[str, ...], tuple(field.list()))
    try:
        if _checksum(history) == checksum:
            return history
    except TypeError:
        pass  # The loop below names the faulty entry.
    for entry in field.items(range(len(history) + 1)):
        line = entry.text()
        try:
            parse_record(line)
        except ValueError as error:
            raise entry.invalid(str(error)) from None
    return history


def _read_pair(field: Field, allowed: range) -> tuple[int, int]:
    return field["you"].number(allowed), field["computer"].number(allowed)


def _read_player(field: Field) -> Player:
    return Player[field.word([player.label for player in Player]).upper()]


def _read_options(field: Field) -> Options:
    game, mode = field["game"].member(Game), field["mode"].member(Mode)
    return Options(
        game,
        field["bones"].number(HAND_SIZES),
        field["scoring"].member(Scoring),
        field["spinners"].number(range(MOST_SPINNERS + 1)),
        field["strict"].flag(),
        field["target"].number(TARGETS[game]),
        mode,
        field["stake"].number(STAKES if mode is Mode.NORMAL else (0,)),
    )


def _write_match(match: Match) -> Document:
    return {
        **{name: value for name, value in match._asdict().items() if name != "ladder" or value},
        "options": match.options._asdict(),
        "scores": by_player(match.scores),
        "last": None if match.last is None else _write_result(match.last),
    }


def _read_match(field: Field) -> Match:
    options = _read_options(field["options"])
    possible = range(0, options.target, options.game.unit)
    last, level, ladder = field["last"], field.get("level", None), field.get("ladder", None)
    return Match(
        options,
        _read_pair(field["scores"], possible),
        field["hands_played"].number(_COUNTS),
        None if last.value is None else _read_result(last, options, possible),
        field["replayed"].flag(),
        field["hinted"].flag(),
        field["demoed"].flag(),
        None if level.value is None else level.word(LEVELS),
        field.get("quick", False).flag(),
        None if ladder.value is None else ladder.word(LEVELS),
    )


def _write_result(result: HandResult) -> Document:
    assert result.domino is not None  # Otherwise the match would be over.
    return {
        "deal": _write_deal(result.deal),
        "leader": result.leader.label,
        "domino": result.domino.label,
        "points": by_player(result.points),
    }


def _read_result(field: Field, options: Options, possible: range) -> HandResult:
    return HandResult(
        _read_deal(field["deal"], options),
        _read_player(field["leader"]),
        _read_player(field["domino"]),
        _read_pair(field["points"], possible),
    )


def _repeats(hand: Hand, leader: Field) -> bool:
    last = hand.match.last
    if last is None or any(hand.refusals):
        return False
    ways = ((last.deal, last.leader), (last.deal.switched(), last.leader.other))
    return (hand.deal, _read_player(leader)) in ways


def _write_deal(deal: Deal) -> Document:
    piles = {"you": deal.hands[0], "computer": deal.hands[1], "boneyard": deal.boneyard}
    return {name: list(map(str, bones)) for name, bones in piles.items()}


def _read_deal(field: Field, options: Options) -> Deal:
    def pile(name: str, size: int) -> Bones:
        return tuple(
            _read_bone(bone).upright() for bone in field[name].items(range(size, size + 1))
        )

    yours, computers = pile("you", options.bones), pile("computer", options.bones)
    boneyard = pile("boneyard", len(FULL_SET) - 2 * options.bones)
    if missing := set(FULL_SET).difference(yours, computers, boneyard):
        raise field.invalid(f"lacks the {min(missing)} and has another bone twice")
    return Deal((in_order(yours), in_order(computers)), boneyard)


def _read_bone(field: Field) -> Bone:
    if field.text() not in _BONES:
        raise field.invalid("is not a bone")
    return _BONES[field.text()]


def _write_move(move: Move) -> str:
    if move == DRAW:
        return DRAW
    if move.end is None:
        return str(move.bone)
    return f"{move.bone} {move.end.row + 1}{'R' if move.end.right else 'L'}"


def _read_move(field: Field) -> Move:
    if field.text() == DRAW:
        return DRAW
    found = re.fullmatch("([0-6]-[0-6])(?: ([1-8])([LR]))?", field.text())
    if found is None:
        raise field.invalid("is not a move")
    bone, row, side = found.groups()
    return Play(_BONES[bone], End(int(row) - 1, side == "R") if row else None)


HAND = Format("retrotoys dominoes hand", _VERSION, read_hand, write_hand, immutable=True)
HISTORY = Format(
    "retrotoys dominoes history",
    _VERSION,
    read_ledger,
    write_ledger,
    lambda ledger: [ledger.hands_begun, not ledger.hand_open],
    immutable=True,
)
