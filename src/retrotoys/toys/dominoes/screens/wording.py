"""Words and facts that all the views take from a scene."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Game, Mode
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import Play, Table
from retrotoys.toys.dominoes.screens.scene import Comparison, Scene, Words, plainly

GAME_NAMES = {Game.PLAIN: "Plain draw", Game.FIVES: "All fives", Game.THREES: "All threes"}
NAMES = {Player.YOU: Words("You", "YOU"), Player.COMPUTER: Words("Computer", "ME")}


def name_of(pc: PC, player: Player) -> str:
    """Names a side for today's face."""
    return pc.player if player is Player.YOU else NAMES[player].today.upper()


def deal_name(scene: Scene) -> str:
    return f"{'Repeat' if scene.is_repeat else 'Deal'} {scene.deal}"


def terms(scene: Scene) -> str:
    assert scene.options is not None
    if scene.deal:
        return f"Fives, {deal_name(scene).lower()}"
    return f"{GAME_NAMES[scene.options.game]} to {scene.options.target}"


def added_up(table: Table) -> str:
    """Writes the muggins sum out, as in 6+0+5=11."""
    halves = "+".join(str(half) for end in table.counted_ends().values() for half in end)
    return f"{halves}={table.ends_sum()}"


def ends_label(position: Position, room: int) -> str:
    """Gives the sum in muggins, with its terms if there is room for them."""
    table = position.table
    if position.options.game is Game.PLAIN or not table.chains:
        return ""
    in_full = f"Ends {added_up(table)}"
    return in_full if len(in_full) <= room else f"Ends {table.ends_sum()}"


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


def compared(comparison: Comparison) -> tuple[list[tuple[str, int, int, Words]], Words]:
    """Gives a row for each play of the deal (name, points and domino), and a verdict."""
    before, now, is_retry = comparison
    switched = before.deal != now.deal
    labels = ("Before", "Now, hands switched" if switched else "Now, same hands")
    if is_retry:
        labels = ("The real hand", "This retry")
    rows = [
        (label, *hand.points, plainly("Nobody") if hand.domino is None else NAMES[hand.domino])
        for label, hand in zip(labels, (before, now), strict=True)
    ]
    first, second = (result.points[0] - result.points[1] for result in (before, now))
    edge = first + second if switched else second - first
    if not edge:
        return rows, plainly("Nothing to choose between the two.")
    if switched:
        more = f"made {abs(edge)} more of the same bones."
        computers = Words(f"The computer {more}", f"I {more.upper()}")
        return rows, plainly(f"You {more}") if edge > 0 else computers
    return rows, plainly(
        f"You did {abs(edge)} {'better' if edge > 0 else 'worse'} the second time."
    )
