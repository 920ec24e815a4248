"""Sets a screen's words and choices one under another, as paragraphs, tables and buttons."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from retrotoys.host.web.buttons import button_for
from retrotoys.pc.declared import Line
from retrotoys.pc.spots import Spot

Block = dict[str, object]  # This is the `Block` type of web/src/messages.d.ts.
Row = tuple[str, ...]

_LONGEST_HEADING = 28
_WIDEST_TABLE = 38  # A table of more characters is set as a list of records, which can wrap.
_LISTED_LETTERS = 14  # The commands of a list are all at least this wide.
_ROW_PITCH = 2  # A table is drawn on every other row.


def flow(words: Mapping[int, Sequence[Line]], choices: Sequence[Spot], columns: int) -> list[Block]:
    """Keeps the order of the screen. A choice that is drawn on a table becomes a part of it."""
    blocks: list[Block] = []
    waiting = list(choices)
    for row, lines in sorted(words.items()):
        if lines:
            above = [spot for spot in waiting if 0 < spot.row < row]
            waiting = [spot for spot in waiting if spot not in above]
            blocks += _groups(above, columns)
        for is_table, run in groupby(lines, lambda line: isinstance(line, tuple)):
            if is_table:
                blocks.append(_table(row, [tuple(line) for line in run], waiting, columns))
            else:
                blocks += (text_block(str(line)) for line in run)
    return blocks + list(_groups(waiting, columns))


def text_block(text: str) -> Block:
    is_heading = text.isupper() and len(text) <= _LONGEST_HEADING
    text = re.sub(r"(?<=\d-)(?=\d)", "\N{WORD JOINER}", text)  # No line may end within 6-4.
    return {"kind": "text", "text": text, "strong": is_heading}


def _table(top: int, lines: list[Row], waiting: list[Spot], columns: int) -> Block:
    """Takes the table's own choices out of `waiting`: a cell's, by its text, or a whole row's."""

    def take(row: int, text: str | None) -> object:
        for spot in waiting:
            fits = spot.width > columns // 2 if text is None else text and spot.text == text
            if spot.row == row and spot.role == "move" and fits:
                waiting.remove(spot)
                return button_for(spot, columns)
        return None

    heads, *rows = lines
    placed = [(top + _ROW_PITCH * number, cells) for number, cells in enumerate(rows, 1)]
    body = [
        {"cells": cells, "buttons": [take(row, cell) for cell in cells], "button": take(row, None)}
        for row, cells in placed
    ]
    longest = [max(map(_longest_word, column)) for column in zip(*lines, strict=False)]
    has_rows_to_choose = any(row["button"] for row in body)
    is_wide = sum(longest) + 2 * len(longest) > _WIDEST_TABLE + 12 * (len(longest) > 6)
    kind = "records" if has_rows_to_choose or is_wide else "table"
    return {"kind": kind, "heads": heads, "rows": body}


def _longest_word(cell: str) -> int:
    return max(map(len, cell.split()), default=0)


def _groups(spots: Sequence[Spot], columns: int) -> Iterator[Block]:
    """A gap parts two groups. A group that stands in columns is read down each in turn."""
    runs: list[list[Spot]] = []
    for spot in spots:
        if not runs or spot.row > runs[-1][-1].rows.stop + 1:
            runs.append([])
        runs[-1].append(spot)
    for run in runs:
        lefts, rows = sorted({spot.column for spot in run}), {spot.row for spot in run}
        if len(lefts) <= 2 and len(rows) > 2:
            yield from (_group([one for one in run if one.column == x], columns) for x in lefts)
        else:
            yield _group(run, columns)


def _group(spots: list[Spot], columns: int) -> Block:
    buttons = [button_for(spot, columns) for spot in spots]
    least = _LISTED_LETTERS if spots[0].role == "command" else 1
    letters = max(least, *(len(button["text"]) for button in buttons))
    return {"kind": "buttons", "buttons": buttons, "letters": letters}
