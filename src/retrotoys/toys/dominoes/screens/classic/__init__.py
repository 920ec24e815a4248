"""The 1987 face: the manual's table by TYPE and CHAIN, in the publisher's house style.

Rows 1-4 are the boxes, 5-15 the field, 16-18 the messages, 19-23 your hand and 24 the legend.
"""

from operator import attrgetter

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.chains import draw_chains
from retrotoys.toys.dominoes.screens.classic import chrome, messages, panels, questions, racks
from retrotoys.toys.dominoes.screens.classic.chrome import draw_clock
from retrotoys.toys.dominoes.screens.declaring import offer_hand, say_bones
from retrotoys.toys.dominoes.screens.scene import Part, Scene

__all__ = ["PLAY", "SET_UP", "draw_clock"]

_FIELD = range(7, 16)


def _draw_bones(pc: PC, scene: Scene) -> None:
    pc.cls(5, 15)
    pc.cls(19, 23)
    if (position := scene.position) is not None:
        # An end has its letter, and no word of what it would score.
        tags = {end: tag._replace(points=0) for end, tag in scene.marks.tags.items()}
        plain = scene._replace(marks=scene.marks._replace(tags=tags))
        racks.draw_others(pc, scene, position)
        ends = {} if scene.cover else draw_chains(pc, plain, position, _FIELD)
        places = racks.draw_yours(pc, scene, position.hands[0])
        offer_hand(pc, places, scene.marks, ends, (_FIELD.start, 1, 80, len(_FIELD)))
        say_bones(pc, 5, scene, position)
    panels.draw_cover(pc, scene)


_ABOVE = (
    Part(chrome.draw_scores, attrgetter("options", "scores", "lit", "unsaved", "position", "demo")),
    Part(chrome.draw_name, attrgetter("hand_number", "replay", "turn", "demo")),
    Part(chrome.draw_terms, attrgetter("options", "deal", "is_repeat", "pot")),
)
_LEGEND = Part(chrome.draw_legend, attrgetter("demo", "delay"))
PLAY = (
    *_ABOVE,
    Part(_draw_bones, attrgetter("position", "revealed", "flash", "cover", "marks")),
    Part(messages.draw, attrgetter("alarm", "note", "news", "complaint", "question")),
    _LEGEND,
)
SET_UP = (
    *_ABOVE,
    Part(questions.draw, attrgetter("cover")),
    Part(questions.draw_advice, attrgetter("alarm", "note", "news")),
    _LEGEND,
)
