"""The 80x25 screen: the manual's table by TYPE and CHAIN, or a text picture of the real one.

Rows 1-4 are the boxes, 5-15 the field, 16-18 the messages, 19-23 your hand and 24 the legend.
"""

from operator import attrgetter

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.classic import chrome, messages, panels, questions, racks
from retrotoys.toys.dominoes.screens.classic.chains import draw_chains, draw_listed
from retrotoys.toys.dominoes.screens.classic.chrome import draw_clock
from retrotoys.toys.dominoes.screens.classic.picture import draw_picture, scrolled
from retrotoys.toys.dominoes.screens.scene import History, Part, Scene, Shuffle

__all__ = ["PARTS", "SET_UP_PARTS", "draw_clock", "scrolled"]


def _draw_field(pc: PC, scene: Scene) -> None:
    pc.cls(5, 15)
    position, cover = scene.position, scene.cover
    if position is not None and not isinstance(cover, History | Shuffle):
        if not chrome.counts_on_box(scene):
            racks.draw_others(pc, scene, position)
        if cover is None and scene.real_table:
            draw_picture(pc, scene, position)
        elif cover is None:
            draw_chains(pc, scene, position)
        if scene.listed:
            draw_listed(pc, position.table)
    panels.draw_cover(pc, scene)


_FIELD = "position", "revealed", "all_revealed", "listed", "flash", "cover", "real_table", "scroll"
_ABOVE = (
    Part(chrome.draw_scores, lambda s: (s.options, s.scores, s.lit, s.unsaved, chrome.counts(s))),
    Part(chrome.draw_name, attrgetter("hand_number", "replay", "turn", "title", "demo")),
    Part(chrome.draw_terms, attrgetter("options", "pot", "level")),
)
_BELOW = (
    Part(
        chrome.draw_legend,
        lambda s: (s.legend, s.delay, s.explains_delay, s.demo or bool(s.prompt)),
    ),
)
PARTS = (
    *_ABOVE,
    Part(_draw_field, attrgetter(*_FIELD, "marks.tags", "marks.clickable")),
    Part(
        messages.draw,
        attrgetter("alarm", "note", "news", "complaint", "prompt", "offer"),
    ),
    Part(racks.draw_yours, lambda s: (s.position and s.position.hands[0], s.marks)),
    *_BELOW,
)
SET_UP_PARTS = (
    *_ABOVE,
    Part(questions.draw, attrgetter("cover")),
    Part(questions.draw_advice, attrgetter("alarm", "note", "news")),
    *_BELOW,
)
