"""Four rows of words under the table, with a prompt's buttons on the right of the last two."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.buttons import button_width, draw_button
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, WHITE
from retrotoys.toys.dominoes.screens.scene import Answer, Scene

_TOP_ROW, _BUTTON_ROW, _ROWS = 17, 19, 4
_SMALL = -1  # In place of an ink, this keeps a row for the small print.
_BETWEEN_PHRASES = re.compile(r"(?<=[.!?,]) +(?![^(]*\))| (?=\()")

Line = tuple[str, int]  # A line is its text and its ink.


def draw(pc: PC, scene: Scene) -> None:
    pc.cls(_TOP_ROW, _TOP_ROW + _ROWS - 1)
    buttons = _buttons(scene)
    beside = min(buttons.values(), default=41) - 1
    widths = (40, 40, beside, beside)
    if scene.prompt and "\n" in scene.prompt.text and not scene.alarm:
        _draw_pairs(pc, f"{scene.note}\n{scene.prompt.text}".split("\n"), widths)
    else:
        _draw_centred(pc, scene, widths)
    for answer, column in buttons.items():
        assert scene.prompt is not None
        draw_button(pc, _BUTTON_ROW, column, answer, scene.prompt)


def _draw_pairs(pc: PC, lines: list[str], widths: tuple[int, ...]) -> None:
    """Draws two plays, each over its comment. A comment that is too long is all in small print."""
    for row, text, width, ink in zip(
        range(_TOP_ROW, 25), lines, widths, (WHITE, CYAN) * 2, strict=False
    ):
        if len(text) <= width:
            pc.write(row, 1, text, ink)
        else:
            paint.write(pc, 0, 8 * row - 7, paint.small(text), ink)


def _draw_centred(pc: PC, scene: Scene, widths: tuple[int, ...]) -> None:
    lines = next(filter(None, _arrangements(scene, widths)), [])
    for row, (text, ink), width in zip(range(_TOP_ROW, 25), lines, widths, strict=False):
        if ink == _SMALL:
            small_print = paint.small(scene.note.splitlines()[-1])
            paint.write_within(pc, paint.cells(row, 1, width, 1), small_print, CYAN)
        else:
            pc.write(row, (width - len(text)) // 2 + 1, text, ink)


def _buttons(scene: Scene) -> dict[Answer, int]:
    """Gives each button its column."""
    answers = [answer for answer in scene.prompt.answers if answer.label] if scene.prompt else []
    first = 41 - sum(map(button_width, answers))
    if first < 1:  # There are too many ends for buttons, so they are chosen on the table.
        return {}
    return dict(zip(answers, accumulate(map(button_width, answers), initial=first), strict=False))


def _arrangements(scene: Scene, widths: tuple[int, ...]) -> Iterator[list[Line] | None]:
    """Yields ways to fill the rows, from everything there is to say down to the prompt alone."""
    notes = [(line, CYAN) for line in scene.note.splitlines()]
    if len(notes) > 1:
        notes[0] = (notes[0][0], WHITE)
    if scene.alarm:
        notes = [(scene.alarm, WHITE << 4)]
    news = (scene.news, WHITE << 4 if scene.complaint else CYAN if scene.prompt else WHITE)
    asked = scene.prompt.text.partition("\n")[0] if scene.prompt else ""
    if scene.prompt and scene.prompt.hinted:  # Only one end is put forward at a time.
        asked = asked.replace(", ENTER=A", "")
    brief = re.sub(r"(: | \().*", "?", asked)
    choices = [[*notes, news], [news] if scene.complaint or not notes else notes, []]
    # A note of two lines gives a reason, which small print can save.
    if len(notes) > 1:
        choices.insert(2, [notes[0], ("*", _SMALL)])
    for above in choices:
        for question in (asked, brief) if asked.endswith("?") else (asked,):
            for split in (_BETWEEN_PHRASES.split, str.split):
                yield _flow([*above, (question, WHITE)], widths, split)


def _flow(
    texts: list[Line], widths: tuple[int, ...], split: Callable[[str], list[str]]
) -> list[Line] | None:
    """Wraps each text from a new row, as low as they fit. Returns None if they do not."""
    for blanks in reversed(range(_ROWS - 1)):
        lines: list[Line] = [("", WHITE)] * blanks
        last_start = blanks
        for text, ink in (line for line in texts if line[0]):
            last_start = len(lines)
            for number, piece in enumerate(split(text)):
                room = widths[min(len(lines), _ROWS) - 1]
                if number and len(longer := f"{lines[-1][0]} {piece}") <= room:
                    lines[-1] = (longer, ink)
                else:
                    lines.append((piece, ink))
        fits = (len(text) <= width for (text, _), width in zip(lines, widths, strict=False))
        if len(lines) <= _ROWS and all(fits):
            if blanks:
                lines.insert(last_start - 1, lines.pop(0))
            elif last_start == len(lines) - 1 == _ROWS - 2:
                lines.insert(last_start, ("", WHITE))
            return lines
    return None
