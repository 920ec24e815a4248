"""The real table in 320x200 graphics: white bones on blue felt.

Row 1 is the scores, 2-3 the racks, 4-16 the table, 17-20 the messages, 21-24 your hand and 25 the
legend. Words are printed in whole cells, so that they can be read back as text.
"""

from operator import attrgetter

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.felt import chrome, messages, panels, racks
from retrotoys.toys.dominoes.screens.felt.paint import set_mode
from retrotoys.toys.dominoes.screens.felt.table import draw_table
from retrotoys.toys.dominoes.screens.scene import Comparison, History, Part, Scene, Shuffle

__all__ = ["PARTS", "set_mode"]


def _draw_field(pc: PC, scene: Scene) -> None:
    pc.cls(2, 16)
    position, cover = scene.position, scene.cover
    if position is not None and not isinstance(cover, History | Shuffle):
        if scene.listed:
            racks.draw_listed(pc, position.table)
        else:
            racks.draw_others(pc, scene, position)
        if not isinstance(cover, Comparison):
            draw_table(pc, scene, position)
    panels.draw_cover(pc, scene)


_SCORES = (
    "options",
    "scores",
    "lit",
    "unsaved",
    "turn",
    "title",
    "demo",
    "hand_number",
    "offer",
    "explains_delay",
)
_FIELD = "position", "revealed", "all_revealed", "listed", "flash", "cover", "level"
PARTS = (
    Part(chrome.draw_scores, attrgetter(*_SCORES, "delay")),
    Part(_draw_field, attrgetter(*_FIELD, "marks.tags", "marks.clickable")),
    Part(
        messages.draw,
        attrgetter("alarm", "note", "news", "complaint", "prompt"),
    ),
    Part(racks.draw_yours, lambda s: (s.position and s.position.hands[0], s.marks)),
    Part(chrome.draw_legend, lambda s: (s.legend, s.delay, s.demo or bool(s.prompt))),
)
