"""Words and facts that both views take from a scene."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Game, Mode
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import Chain, Play
from retrotoys.toys.dominoes.screens.scene import Comparison, Scene

GAME_NAMES = {Game.PLAIN: "PLAIN DRAW", Game.FIVES: "ALL FIVES", Game.THREES: "ALL THREES"}
NAMES = {Player.YOU: "YOU", Player.COMPUTER: "ME"}
FLAGS = {Player.YOU: "YOU'RE UP", Player.COMPUTER: "I'M UP"}
HELD = "MINE"  # This labels the computer's bones, which must not be taken for its score.
LADDER_LASTS = "A NEW LEVEL LASTS THIS SITTING. THE LAUNCHER'S SETTINGS KEEP ONE."
NO_HISTORY = "NO MATCH ON RECORD YET."


def level_label(pc: PC, scene: Scene) -> str:
    """A purist is told only of a level that the original lacked."""
    return "" if pc.settings.purist and scene.level == "normal" else f"I PLAY {scene.level.upper()}"


def plays_of(position: Position) -> tuple[Play, ...]:
    return tuple(move for _, move in position.moves if isinstance(move, Play))


def latest_bone(position: Position) -> Bone | None:
    plays = plays_of(position)
    return plays[-1].bone.upright() if plays else None


def face_up(scene: Scene, position: Position) -> tuple[bool, bool]:
    """Whether the computer's hand is face up, and whether the boneyard is."""
    both = scene.all_revealed or position.options.mode is Mode.PRACTICE
    return both or scene.revealed, both


def lists_unseen(scene: Scene, position: Position) -> bool:
    return position.options.mode is Mode.MEMORY and not any(face_up(scene, position))


def chain_line(chain: Chain) -> str:
    return f" {'V' if chain.vertical else 'H'}   {' '.join(map(str, chain.bones))}"


def compared(comparison: Comparison) -> tuple[list[tuple[str, int, int, str]], str]:
    """Gives a row for each play of the deal (name, points and domino), and a verdict."""
    before, now, is_retry = comparison
    switched = before.deal != now.deal
    labels = ("BEFORE", "NOW, HANDS SWITCHED" if switched else "NOW, SAME HANDS")
    if is_retry:
        labels = ("THE REAL HAND", "THIS RETRY")
    rows = [
        (label, *result.points, "NOBODY" if result.domino is None else NAMES[result.domino])
        for label, result in zip(labels, (before, now), strict=True)
    ]
    first, second = (result.points[0] - result.points[1] for result in (before, now))
    edge = first + second if switched else second - first
    if not edge:
        return rows, f"NOTHING TO CHOOSE BETWEEN {'US' if switched else 'THE TWO'}."
    if switched:
        return rows, f"{'YOU' if edge > 0 else 'I'} MADE {abs(edge)} MORE OF THE SAME BONES."
    return rows, f"YOU DID {abs(edge)} {'BETTER' if edge > 0 else 'WORSE'} THE SECOND TIME."
