"""Asking before something is lost."""

from retrotoys.pc import PC
from retrotoys.pc.keyboard import NUDGE
from retrotoys.toys.common.about import Question
from retrotoys.toys.common.keys import fresh_key, is_pads_back
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.launcher.look import (
    ALERT,
    BACKDROP,
    BAR,
    Button,
    button_row,
    say_centred,
)

_FOOTER = "{← →} choose      {Enter} go      or press {Y} or {N}"
_TOP = 9
_MOVES = ("Left", "Right", "Up", "Down", "Tab")


async def agrees(pc: PC, question: Question) -> bool:
    """Asks the question in a box over the menu, and returns the answer."""
    ink, buttons = ALERT.plain.on(pc), _TOP + 5 + len(question.details)
    pc.spot(None, 1, 1, pc.columns, 25)
    # A black margin parts it from a poster of its own colour.
    frame(pc, _TOP - 1, 12, buttons + 6 - _TOP, 58, 0x07, " " * 6)
    frame(pc, _TOP, 14, buttons + 4 - _TOP, 54, ink)
    centre(pc, _TOP + 2, question.text, ink)
    for row, line in enumerate(question.details, _TOP + 4):
        centre(pc, row, line, ink)
    say_centred(pc, 24, "", BACKDROP)
    say_centred(pc, 25, _FOOTER, BAR)
    pc.flush_keys()  # A key from before the question must not answer it.
    yes = False

    def draw_answers() -> None:
        answers = [Button(question.no, "N", not yes), Button(question.yes, "Y", yes)]
        button_row(pc, buttons, answers, paper=ALERT.plain.colour >> 4)

    with pc.on_keys({NUDGE: draw_answers}):
        while True:
            draw_answers()
            key = await fresh_key(pc, ("Y", "N", "Esc", "F7", "Enter", *_MOVES))
            if key in _MOVES:
                yes = not yes
            elif key != "F7" or is_pads_back(key):
                return yes if key == "Enter" else key == "Y"
