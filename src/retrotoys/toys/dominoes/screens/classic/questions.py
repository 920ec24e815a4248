"""The questions before a match, one under another."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import SINGLE, centre, frame
from retrotoys.toys.dominoes.screens.classic.messages import mark_answers
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Asked, Scene, SetUp

_TOP_ROW, _ADVICE_ROW, _ANSWER_COLUMN = 6, 22, 63
_BACK = "ESC=GO BACK"
_GAMES = (
    "PLAIN DRAW SCORES WHEN A HAND ENDS. THE OTHER TWO ARE CALLED MUGGINS: YOU",
    "ALSO SCORE WHENEVER YOU MAKE THE ENDS ADD UP TO A MULTIPLE OF 5, OR OF 3.",
)
_OFFERS = (
    ("Q", "QUICK GAME", "NO MORE QUESTIONS: ALL FIVES", "TO 100, ABOUT THREE HANDS."),
    ("L", "LESSON", "NEVER PLAYED? I TEACH YOU", "IN THREE MINUTES."),
)


def draw(pc: PC, scene: Scene) -> None:
    assert isinstance(scene.cover, SetUp)
    pc.cls(5, _ADVICE_ROW - 1)
    for index, asked in enumerate(scene.cover.questions):
        _draw_question(pc, index, asked)
    if len(scene.cover.questions) == 1 and not pc.settings.purist:
        _draw_offers(pc)


def draw_advice(pc: PC, scene: Scene) -> None:
    inks = inks_for(pc)
    pc.cls(_ADVICE_ROW, _ADVICE_ROW + 1)
    lines = ((scene.alarm, inks.alarm), (scene.news, inks.complaint), (scene.note, inks.text))
    centre(pc, _ADVICE_ROW, *next((line for line in lines if line[0]), lines[-1]))


def _draw_question(pc: PC, index: int, asked: Asked) -> None:
    inks, row = inks_for(pc), _TOP_ROW + 2 * index
    ink = inks.questions[index % len(inks.questions)]
    pc.write(row, 3, asked.text, ink | 8 if pc.mono and asked.is_open else ink)
    if not asked.is_open:
        pc.write(row, _ANSWER_COLUMN, asked.word, inks.title)
        return
    pc.write(row, 1, "►", inks.title)
    box = f" {asked.typed}_ " if asked.typed else f" ENTER={asked.word} "
    pc.write(row, _ANSWER_COLUMN, box, inks.piece)
    pc.spot("Enter", row, _ANSWER_COLUMN, len(box), first=True)
    mark_answers(pc, row, 3, asked.text, asked.answers, "")
    for place, answer in enumerate(answer for answer in asked.answers if answer.label):
        pc.write(row + 1, 3 + 4 * place, f" {answer.label} ", inks.button)
        pc.spot(answer.key, row + 1, 3 + 4 * place, 3)
    if index:
        pc.write(row + 1, _ANSWER_COLUMN + 1, _BACK, inks.text)
        pc.spot("Esc", row + 1, _ANSWER_COLUMN + 1, len(_BACK))


def _draw_offers(pc: PC) -> None:
    inks = inks_for(pc)
    for row, line in enumerate(_GAMES, 8):
        pc.write(row, 3, line, inks.text)
    centre(pc, 11, "OR, IF YOU ARE NEW HERE:", inks.text)
    for left, (key, name, *lines) in zip((6, 42), _OFFERS, strict=True):
        frame(pc, 13, left, 6, 34, inks.option_box, SINGLE)
        pc.write(14, left + 2, f"{name} ({key})".center(30), inks.offer)
        for row, line in enumerate(lines, 16):
            pc.write(row, left + 2, line.center(30), inks.text)
        pc.spot(key, 13, left, 34, 6)
