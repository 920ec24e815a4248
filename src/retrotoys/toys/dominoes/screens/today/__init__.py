"""Today's face in 80x25 text: the table as it would lie or by its chains, and the full pages.

Row 1 is the scores, 3-15 the table, 17 the words, 19-22 your hand and 23-25 the bar. Bones that
are face up take rows from the table's top, and a second line of words from its foot.
"""

from collections.abc import Callable
from functools import partial

from retrotoys.pc import PC, Area
from retrotoys.toys.common.text import centre, wrap
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.chains import draw_chains
from retrotoys.toys.dominoes.screens.classic.panels import draw_cover
from retrotoys.toys.dominoes.screens.declaring import Ends, offer_hand, say_bones, say_scores
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Marks, Part, Scene
from retrotoys.toys.dominoes.screens.today import foot
from retrotoys.toys.dominoes.screens.today.pages import draw_page
from retrotoys.toys.dominoes.screens.today.picture import draw_picture
from retrotoys.toys.dominoes.screens.wording import ends_label, face_up, lists_unseen, name_of

LESSON = "Lesson"
_WORDS_ROW, _HAND_ROW = 17, 19

Painter = Callable[[PC, Scene, Position, range], Ends]


def field_rows(scene: Scene) -> range:
    seen = len(_seen(scene, scene.position)) if scene.position else 0
    return range(3 + seen, _WORDS_ROW + 1 - 2 * max(len(_lines(scene)), 1 + bool(scene.title)))


def _lines(scene: Scene) -> list[foot.Line]:
    return foot.lines_for(scene, 76, 2 if scene.title or scene.note.today else 1)


def _draw(draw_table: Painter, pc: PC, scene: Scene) -> None:
    pc.cls(1, 22)
    pc.blinking(False)
    rows, lines = field_rows(scene), _lines(scene)
    _draw_scores(pc, scene)
    if (position := scene.position) is not None:
        for row, line in enumerate(_seen(scene, position), 3):
            pc.write(row, 2, line, inks_for(pc).heading if not pc.mono else 7)
        ends = {} if scene.cover else draw_table(pc, scene, position, rows)
        places = _draw_hand(pc, position.hands[Player.YOU], scene.marks)
        offer_hand(pc, places, scene.marks, ends, (rows.start, 1, 80, len(rows)))
        say_bones(pc, 2, scene, position)
    draw_cover(pc, scene)
    foot.draw_words(pc, scene, lines, _WORDS_ROW + 2 - 2 * max(len(lines), 1))


def _draw_scores(pc: PC, scene: Scene) -> None:
    """Draws each score at its own end of a strip. The player whose turn it is stands out."""
    inks, position = inks_for(pc), scene.position
    pc.write(1, 1, " " * 80, inks.bar)
    for player in Player:
        text = f"  {name_of(pc, player)} {scene.scores[player]}  "
        ink = (
            inks.flash
            if player is scene.lit
            else inks.fitting
            if player is scene.turn
            else inks.bar
        )
        pc.write(1, 81 - len(text) if player is Player.COMPUTER else 1, text, ink)
    middle = [scene.title, "NOT SAVED" * scene.unsaved]
    if position is not None:
        middle.append(ends_label(position, 12 if scene.title else 16))
        if not scene.all_revealed:
            held, yard = len(position.hands[Player.COMPUTER]), len(position.boneyard)
            middle += [f"Boneyard {yard}", f"It holds {held}"]
    centre(pc, 1, "   ".join(filter(None, middle))[:50], inks.bar if pc.mono else 0x1B)
    say_scores(pc, scene)


def _seen(scene: Scene, position: Position) -> list[str]:
    """Lists the bones that are face up."""
    held, yard = position.hands[Player.COMPUTER], position.boneyard
    held_up, yard_up = face_up(scene, position)
    racks = {
        "Computer's": held * held_up,
        "Boneyard": yard * yard_up,
        "Unseen": in_order(held + yard) * lists_unseen(scene, position),
    }
    texts = [f"{name}: {' '.join(map(str, bones))}" for name, bones in racks.items() if bones]
    return [part for line in wrap("    ".join(texts), 78) if line for part in (line, "")]


def _draw_hand(pc: PC, bones: Bones, marks: Marks) -> dict[Bone, Area]:
    """Stands your bones in a row. One that fits is brighter and taller, and in mono more so."""
    inks, pitch = inks_for(pc), min(80 // max(len(bones), 1), 8)
    width = 5 if pitch > 5 else 3 if pitch > 3 else 2
    left, places = (82 + pitch - width - pitch * len(bones)) // 2, {}
    for number, bone in enumerate(bones):
        column, fits = left + pitch * number, bone in marks.fitting
        body = inks.picked if bone in marks.picked else inks.fitting if fits else inks.piece
        if fits or bone in marks.picked:
            cap = "▼" if bone in marks.picked else "▄" * width
            pc.write(_HAND_ROW, column, cap.center(width), inks.title)
        for row, face in enumerate((str(bone.a), "─" * width, str(bone.b)), _HAND_ROW + 1):
            pc.write(row, column, face.center(width), body)
        places[bone] = _HAND_ROW, column, width, 4
    return places


_BAR = Part(foot.draw_bar, foot.bar_shows)
PICTURE = (Part(partial(_draw, draw_picture)), _BAR)
CHAINS = (Part(partial(_draw, draw_chains)), _BAR)
PAGE = (Part(draw_page),)
