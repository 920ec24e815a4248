"""The words and the bar under today's table, which are alike in graphics and in text."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import BAR_ROW, BLACK, bar
from retrotoys.toys.common.text import Ink, centre, wrap
from retrotoys.toys.dominoes.screens.scene import Question, Scene
from retrotoys.toys.dominoes.screens.wording import deal_name, terms

_BRIGHT, _PLAIN = Ink(15, 15), Ink(11, 7)

Line = tuple[str, bool]  # This is its text, and whether it stands out.


def lines_for(scene: Scene, width: int, room: int) -> list[Line]:
    """Wraps all there is to say or, if that takes more lines than `room`, what matters most."""
    note, news = scene.alarm.today or scene.note.today, scene.news.today
    asked = scene.question.words.today if scene.question else ""
    latest = f"{news} {asked}".strip()
    ways = (
        [(note, True), (news, scene.complaint), (asked, not scene.complaint and not note)],
        [(note, True), (latest, not note)],
        [(news if scene.complaint else note or latest, True)],
        [(news if scene.complaint else note.replace("\n", " ") or latest, True)],
    )
    for way in ways:
        paragraphs = [(part, is_lit) for text, is_lit in way for part in text.splitlines()]
        lines = [(line, is_lit) for text, is_lit in paragraphs for line in wrap(text, width)]
        if len(lines) <= room:
            break
    return lines


def draw_words(pc: PC, scene: Scene, lines: list[Line], top: int) -> None:
    bright, plain = (Ink(3, 3), Ink(1, 1)) if pc.in_graphics else (_BRIGHT, _PLAIN)
    for number, (text, is_lit) in enumerate(lines):
        centre(pc, top + 2 * number, text, (bright if is_lit else plain).on(pc))
    note = (scene.alarm.today or scene.note.today).replace("\n", " ")
    pc.say(top, note, scene.news.today, scene.question.words.today if scene.question else "")


def choices_of(scene: Scene) -> tuple[Choice, ...]:
    """A question's choice takes the place of an exit with the same key."""
    asked = scene.question.choices if scene.question else ()
    return *asked, *(way for way in scene.exits if all(way.key != one.key for one in asked))


def draw_bar(pc: PC, scene: Scene) -> None:
    """Draws the buttons. In play, the room at their left tells of the match."""
    choices = choices_of(scene)
    bar(pc, *choices, ground=BLACK, first=(scene.question or Question()).start)
    if scene.options and not scene.title and all(one.role == "command" for one in choices):
        options = scene.options
        about, column, ink = f"{terms(scene)}, {scene.level} level", 4, _PLAIN.on(pc)
        if pc.in_graphics:
            match = f"{options.game.capitalize()} to {options.target}"
            about, column, ink = deal_name(scene) if scene.deal else match, 2, 1
        pc.write(BAR_ROW + 1, column, "DEMO" if scene.demo else about, ink)


def bar_shows(scene: Scene) -> object:
    start = scene.question and scene.question.start
    return (
        choices_of(scene),
        start,
        scene.options and terms(scene),
        scene.title,
        scene.level,
        scene.demo,
    )
