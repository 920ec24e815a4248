"""What every view declares of the play: its words, and its bones and ends as choices."""

from collections.abc import Iterable, Mapping

from retrotoys.pc import PC, Area, Choice, Drag
from retrotoys.toys.common.text import counted
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import added_up, face_up, lists_unseen, terms

Ends = Mapping[End, Area]  # A bone that is dragged to one of these places is played on that end.


def bounds(areas: Iterable[Area]) -> Area:
    edges = [(row, left, row + height, left + width) for row, left, width, height in areas]
    tops, lefts, bottoms, rights = zip(*edges, strict=True)
    return min(tops), min(lefts), max(rights) - min(lefts), max(bottoms) - min(tops)


def say_scores(pc: PC, scene: Scene) -> None:
    yours, computers = scene.scores
    pc.say(
        1,
        scene.title,
        f"You {yours}, the computer {computers}." if scene.options else "",
        f"{terms(scene)}." if scene.options else "",
        "The demo is playing for you." * scene.demo,
        "The game is not saved." * scene.unsaved,
    )


def say_bones(pc: PC, row: int, scene: Scene, position: Position) -> None:
    """Tells of every bone that can be seen, and counts the others."""
    (yours, held), yard, table = position.hands, position.boneyard, position.table
    held_up, yard_up = face_up(scene, position)
    is_muggins = position.options.game is not Game.PLAIN
    pc.say(
        row,
        f"The computer holds {_listed(held, held_up)}. The boneyard has {_listed(yard, yard_up)}.",
        f"Unseen are {_listed(in_order(held + yard), True)}." * lists_unseen(scene, position),
    )
    pc.say(
        row + 1,
        *(f"On the table: {', '.join(map(str, chain.bones))}." for chain in table.chains),
        f"The ends make {added_up(table)}." * (is_muggins and bool(table.chains)),
        inside="table",
    )
    pc.say(row + 2, f"You hold {_listed(yours, True)}.", inside="hand")


def offer_end(pc: PC, scene: Scene, position: Position, end: End, area: Area) -> None:
    if scene.marks.is_open:
        (name, points, hinted), table = scene.marks.tags[end], position.table
        label = f"End {name}: the {dict(table.open_faces())[end]} of the {table.bone_at(end)}"
        label += f", scores {points}" * bool(points) + ", advised" * hinted
        pc.offer(Choice(name, label, "move"), area, first=name == scene.marks.start)


def offer_hand(pc: PC, places: Mapping[Bone, Area], marks: Marks, ends: Ends, table: Area) -> None:
    """Offers your bones. One with a single play may be dropped anywhere on the table."""
    if places:
        pieces = map(_without_margins, places.values()) if pc.in_graphics else places.values()
        pc.panel("hand", bounds(places.values()), pieces)
    for bone, area in places.items() if marks.is_open else ():
        plays = marks.fitting.get(bone, {})
        drags = [
            Drag(area, ends[play.end], letter)
            for letter, play in plays.items()
            if len(plays) > 1 and play.end is not None and play.end in ends
        ]
        if plays:
            drags.append(Drag(area, table))
        label = f"The {bone}, which {'fits' if plays else 'does not fit'}"
        choice, first = Choice(str(bone), label, "move"), str(bone) == marks.start
        # While an end is being chosen, a bone only takes that choice back.
        pc.offer(choice, area, first=first, drags=() if marks.wants_end else drags)


def _without_margins(area: Area) -> tuple[float, ...]:
    """On the felt, a bone that has four columns is drawn on the middle three."""
    row, column, width, height = area
    return (row, column + 0.5, 3, height) if width == 4 else area


def _listed(bones: Bones, is_seen: bool) -> str:
    names = f": {', '.join(map(str, bones))}" if bones and is_seen else ""
    return counted(len(bones), "bone") + names
