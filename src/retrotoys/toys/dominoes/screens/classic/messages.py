"""The note, and the one line of news and prompts. Only a long note takes the row between."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, wrap
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Question, Scene

_NOTE_ROW, _MESSAGE_ROW = 16, 18
# These words of a prompt stand for its choices. One that the prompt does not name is not shown.
_PHRASES = {"Y": " (Y", "N": "/N, ", "Enter": "(ENTER)", "D": "DRAW (D)", "Esc": "ESC=CANCEL"}
_PHRASES["Again"] = _PHRASES["Y"]  # The face may change while today's ending asks.


def draw(pc: PC, scene: Scene) -> None:
    inks, question = inks_for(pc), scene.question or Question()
    news, asked = scene.news.then, question.words.then
    pc.cls(_NOTE_ROW, _MESSAGE_ROW)
    pc.say(_NOTE_ROW, scene.alarm.then or scene.note.then.replace("\n", " "), news, asked)
    # A colour that looks random, and stays while the words do.
    ink = inks.messages[sum(map(ord, asked or news)) % len(inks.messages)]
    news_ink = inks.complaint if scene.complaint else inks.title if asked else ink
    note, note_ink = scene.note.then, inks.letter
    if asked and news and len(news) + 2 + len(asked) > 80:
        note, note_ink, news = news, news_ink, ""
    if scene.alarm.then:
        note, note_ink = f" {scene.alarm.then} ", inks.alarm
    joined = note.replace("\n", "  ")
    lines = note.splitlines() if "\n" in note and len(joined) > 80 else wrap(joined, 80)
    for row, text in enumerate(lines, _NOTE_ROW):
        centre(pc, row, text, note_ink)
    line = f"{news}  {asked}".strip()
    left = centre(pc, _MESSAGE_ROW, line, ink)
    pc.write(_MESSAGE_ROW, left, news, news_ink)
    for choice in question.choices:
        if (words := _PHRASES.get(choice.key)) and words in asked:
            area = _MESSAGE_ROW, left + line.rindex(words), len(words), 1
            first = choice.role == "main" or choice.key == question.start
            pc.offer(choice._replace(role="move"), area, first=first)
