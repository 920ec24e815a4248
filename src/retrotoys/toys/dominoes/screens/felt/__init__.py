"""The real table in 320x200 graphics: white bones on blue felt.

The table has rows 1-14, with the scores and the other bones at its right. The words have rows 15
and 17, your hand 19-22 and the bar 23-25. More lines of words take their room from the table.
"""

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.common.text import letter_dots
from retrotoys.toys.dominoes.screens.declaring import offer_hand, say_bones
from retrotoys.toys.dominoes.screens.felt import paint, racks
from retrotoys.toys.dominoes.screens.felt.ends import AREA
from retrotoys.toys.dominoes.screens.felt.paint import CLEAR, CYAN, FELT, RED, WHITE
from retrotoys.toys.dominoes.screens.felt.table import draw_table
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Marquee, Part, Scene, Shuffle
from retrotoys.toys.dominoes.screens.today import foot

_WORDS_ROW, _LOWEST_WORDS_ROW = 15, 18


def _draw(pc: PC, scene: Scene) -> None:
    pc.cls(1, 22)
    least = 3 if scene.title else 2
    lines = foot.lines_for(scene, 38, least)
    top = min(_WORDS_ROW, _LOWEST_WORDS_ROW + 2 - 2 * max(len(lines), least))
    room = AREA._replace(top=9 * bool(scene.title), bottom=8 * top - 10)
    pc.write(1, 2, scene.title, CYAN)
    racks.draw_side(pc, scene)
    if (position := scene.position) is not None:
        ends = draw_table(pc, scene, position, room)
        places = racks.draw_yours(pc, position.hands[0], scene.marks)
        offer_hand(pc, places, scene.marks, ends, paint.area_of(room))
        say_bones(pc, 2, scene, position)
    if scene.cover or not (position and position.table.chains):
        pc.panel("table", paint.area_of(room))
    if isinstance(scene.cover, Marquee):
        _draw_marquee(pc, scene.cover)
    elif isinstance(scene.cover, Shuffle):
        for place in scene.cover.places:
            down, across = divmod(place, 24)
            sprite = paint.back(CYAN).T if place % 3 else paint.back(CYAN)
            pc.put(6 + 17 * (across // 2) + across % 2, 22 + 18 * down + place % 4, sprite)
    elif not (position and position.table.chains):
        _write_large(pc, "DOMINOES", 12, (room.top + room.bottom) // 2 - 12, CYAN)
    pc.box(AREA.right, room.bottom, 319, AREA.bottom, FELT, fill=True)
    foot.draw_words(pc, scene, lines, top + (len(lines) < least))


def _draw_marquee(pc: PC, marquee: Marquee) -> None:
    """Draws one frame of large words between chasing lights."""
    words, step, happy = marquee
    paint.framed(pc, Box(8, 28, 208, 80), RED)
    for number, x in enumerate(range(14, 202, 8)):
        for y, phase in ((32, number + step), (73, number - step)):
            paint.plate(pc, Box(x, y, x + 3, y + 3), WHITE if phase % 4 == 0 else RED)
    _write_large(pc, words, 111 - 12 * len(words), 43, CYAN if happy and step % 2 else WHITE)


def _write_large(pc: PC, words: str, x: int, y: int, colour: int) -> None:
    dots = letter_dots(words).repeat(3, 0).repeat(3, 1)
    pc.put(x + 1, y + 1, np.where(dots, RED, CLEAR))
    pc.put(x, y, np.where(dots, colour, CLEAR))


TABLE = (Part(_draw), Part(foot.draw_bar, foot.bar_shows))
