"""The questions before a match, one under another."""

from itertools import zip_longest

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import BACK
from retrotoys.toys.common.text import centre
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Asked, Scene, SetUp

_TOP_ROW, _ADVICE_ROW, _ANSWER_COLUMN = 6, 22, 63
_BACK = "ESC=GO BACK"


def draw(pc: PC, scene: Scene) -> None:
    assert isinstance(scene.cover, SetUp)
    inks, (questions, typed) = inks_for(pc), scene.cover
    pc.cls(5, _ADVICE_ROW - 1)
    for index, asked in enumerate(questions):
        row, ink = _TOP_ROW + 2 * index, inks.questions[index % len(inks.questions)]
        is_open = asked is questions[-1]
        pc.write(row, 3, asked.words.then, ink | 8 if pc.mono and is_open else ink)
        pc.write(row, _ANSWER_COLUMN, "" if is_open else asked.answer.then, inks.title)
        pc.say(row, f"{asked.words.then} {typed if is_open else asked.answer.then}".strip())
        if is_open:
            _offer_answers(pc, row, asked, typed)


def draw_advice(pc: PC, scene: Scene) -> None:
    inks = inks_for(pc)
    pc.cls(_ADVICE_ROW, _ADVICE_ROW + 1)
    lines = ((scene.alarm, inks.alarm), (scene.news, inks.complaint), (scene.note, inks.text))
    words, ink = next((line for line in lines if line[0].then), lines[-1])
    centre(pc, _ADVICE_ROW, words.then, ink)
    pc.say(_ADVICE_ROW, words.then)


def _offer_answers(pc: PC, row: int, asked: Asked, typed: str) -> None:
    """An answer that the question does not name gets a key of its own, in the row below."""
    inks, text, column = inks_for(pc), asked.words.then, 3
    pc.write(row, 1, "►", inks.title)
    box = f" {typed}_ " if typed else f" ENTER={asked.answer.then} "
    pc.write(row, _ANSWER_COLUMN, box, inks.piece)
    usual = Choice("Enter", f"Take {typed or asked.answer.today}", "move")
    pc.offer(usual, (row, _ANSWER_COLUMN, len(box), 1), first=True)
    for choice, words in zip_longest(asked.choices, asked.phrases[: len(asked.choices)]):
        if words:
            pc.offer(choice, (row, 3 + text.rindex(words), len(words), 1))
        else:
            pc.write(row + 1, column, f" {choice.key} ", inks.button)
            pc.offer(choice, (row + 1, column, 3, 1))
            column += 4
    if row > _TOP_ROW:
        pc.write(row + 1, _ANSWER_COLUMN + 1, _BACK, inks.text)
        pc.offer(BACK, (row + 1, _ANSWER_COLUMN + 1, len(_BACK), 1))
