"""Finds the prompt on a screen. The cursor rests there, since a screen reader follows it.

It is at the PC's own cursor, which a toy can place, or else after the lowest phrase that asks for
a key, or else on the choice that is marked `first`.
"""

import re

from retrotoys.pc.spots import Spot
from retrotoys.pc.steering import focused_spot
from retrotoys.pc.video import Video

# A phrase ends at two spaces, or at the end of its row.
_ASKS = re.compile(
    r"""(?: [\w)]\? (?:\ \(Y/N\))?          # a question
          | -->
          | \b(?:PRESS\ A|ANY)\ KEY\b.*?
          | \b(?:ENTER:|ESC\ CONTINUES).*?  # what a key will do
          | \b(?:SPACE=|ESC=RETURN).*?
        ) (?=\ \ |\ ?$)""",
    re.IGNORECASE | re.VERBOSE,
)
_EDGING = " ▄▀─│┌┐└┘"


def find_prompt(video: Video) -> tuple[int, int] | None:
    """The row and column, from 1, for the cursor.

    That is the PC's own cursor if it shows. Else it is the spot that the arrows have come to, the
    end of the lowest phrase that asks for a key, or the spot that is marked as first or main.
    """
    if video.cursor_visible:
        return video.row, min(video.column, video.columns)
    rows = video.text()
    if focused := focused_spot(video):
        return _start_of(focused, rows)
    for row, text in reversed(list(enumerate(rows, 1))):
        if asking := _ASKS.search(text):
            return row, min(asking.end() + 1, video.columns)
    for spot in sorted(video.spots, key=lambda spot: not spot.first):
        if spot.first or spot.role == "main":
            return _start_of(spot, rows)
    return None


def _start_of(spot: Spot, rows: list[str]) -> tuple[int, int]:
    """Where its words begin. A spot may be larger than they are, to make it easier to tap."""
    cells = ((row, column) for row in spot.rows for column in spot.columns)
    letters = ((row, column) for row, column in cells if rows[row - 1][column - 1] not in _EDGING)
    return next(letters, (spot.row, spot.column))
