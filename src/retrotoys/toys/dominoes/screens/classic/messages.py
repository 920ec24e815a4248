"""The note, and the one line of news and prompts. Only a long note takes the row between."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Answer, Scene

_NOTE_ROW, _MESSAGE_ROW = 16, 18


def draw(pc: PC, scene: Scene) -> None:
    inks, news, prompt = inks_for(pc), scene.news, scene.prompt
    pc.cls(_NOTE_ROW, _MESSAGE_ROW)
    asked = prompt.text.replace("\n", " ").strip() if prompt else ""
    # A colour that looks random, and stays while the words do.
    ink = inks.messages[sum(map(ord, asked or news)) % len(inks.messages)]
    news_ink = inks.complaint if scene.complaint else inks.title if asked else ink
    above = (scene.note, inks.letter)
    buttons = [a for a in prompt.answers if a.label] if prompt and pc.pointing else []
    room = 80 - sum(len(_face(answer)) + 1 for answer in buttons)
    if not (prompt and prompt.answers and prompt.answers[0].words) or len(asked) > room:
        buttons, room = [], 80
    if asked and news and len(news) + 2 + len(asked) > room:
        above, news = (news, news_ink), ""
    note, note_ink = (f" {scene.alarm} ", inks.alarm) if scene.alarm else above
    joined = note.replace("\n", "  ")
    for row, text in enumerate([joined] if len(joined) <= 80 else note.splitlines(), _NOTE_ROW):
        centre(pc, row, text, note_ink)
    line = f"{news}  {asked}".strip()
    offer = f" {scene.offer.key}={scene.offer.action} " if scene.offer else ""
    left = max(min((room - len(line)) // 2, 79 - len(offer) - len(line)), 0) + 1
    pc.write(_MESSAGE_ROW, left, line, ink)
    pc.write(_MESSAGE_ROW, left, news, news_ink)
    if scene.offer:
        pc.write(_MESSAGE_ROW, 81 - len(offer), offer, inks.offer)
        pc.spot(scene.offer.key, _MESSAGE_ROW, 81 - len(offer), len(offer))
    if prompt is None:
        return
    mark_answers(pc, _MESSAGE_ROW, left, line, prompt.answers, "" if buttons else prompt.start)
    column = left + len(line) + 1
    for answer in buttons:
        face = _face(answer)
        pc.write(
            _MESSAGE_ROW, column, face, inks.hinted if answer.key == prompt.hinted else inks.button
        )
        pc.spot(answer.key, _MESSAGE_ROW, column, len(face), first=answer.key == prompt.start)
        column += len(face) + 1


def mark_answers(
    pc: PC, row: int, column: int, text: str, answers: tuple[Answer, ...], start: str
) -> None:
    for key, words, *_ in answers:
        if words:
            pc.spot(key, row, column + text.rindex(words), len(words), first=key == start)


def _face(answer: Answer) -> str:
    return f" {answer.label} ".center(5)
