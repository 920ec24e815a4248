"""Finds the prompt on a screen. The cursor rests there, since a screen reader follows it."""

import re

from retrotoys.pc.spots import Spot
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


def find_prompt(video: Video) -> tuple[int, int] | None:
    """The row and column, from 1, for the cursor.

    That is the PC's own cursor if it shows. Else it is the end of the lowest phrase that asks for
    a key, and failing that the spot that the toy has marked as chosen.
    """
    if video.cursor_visible:
        return video.row, min(video.column, video.columns)
    rows = video.text()
    for row, text in reversed(list(enumerate(rows, 1))):
        if asking := _ASKS.search(text):
            return row, min(asking.end() + 1, video.columns)
    for spot in video.spots:
        if spot.first:
            # A spot may be taller than its words, to make it easier to tap.
            return max(spot.rows, key=lambda row: _letters(rows[row - 1], spot)), spot.column
    return None


def _letters(text: str, spot: Spot) -> int:
    return sum(map(str.isalpha, text[spot.column - 1 : spot.columns.stop - 1]))
