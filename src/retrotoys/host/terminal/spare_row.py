"""Chooses the row to leave out, as the usual terminal has 24 and the PC 25."""

from enum import IntEnum

from retrotoys.pc.video import ROWS, Video

_BLANKS_AND_UPRIGHTS = set(" \xa0│║")
_RULES = _BLANKS_AND_UPRIGHTS | set("─═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╒╕╘╛╞╡╤╧╪╓╖╙╜╟╢╥╨╫▀▄")
_NEW_SCREEN = ROWS // 2  # When this many rows change at once, it is a new screen.


class Loss(IntEnum):
    """What hiding a row would cost, from least to most."""

    NOTHING = 0
    RULES = 1
    WORDS = 2
    SPOTS = 3
    CURSOR = 4


class SpareRow:
    """Picks the row that costs least, and of those the one longest unchanged, to avoid jolts."""

    def __init__(self) -> None:
        self._texts = [""] * ROWS
        self._changed_at = [0] * ROWS
        self._updates = 0
        self._choice = 0
        self._passed_over: int | None = None

    def choose(self, video: Video) -> int:
        """The row to leave out of this screen, from 0."""
        texts = video.text()
        losses = [_loss(text) for text in texts]
        for spot in video.spots:
            for row in spot.rows:
                # A tall spot can still be clicked on its other rows.
                if spot.height == 1 or losses[row - 1] is not Loss.NOTHING:
                    losses[row - 1] = Loss.SPOTS
        if video.cursor_visible:
            losses[video.row - 1] = Loss.CURSOR
        self._note_changes(texts)
        self._choice = min(range(ROWS), key=lambda row: self._cost(row, losses[row]))
        return self._choice

    def pass_over(self) -> None:
        """Shows the row that is left out, and hides the next best instead."""
        self._passed_over = self._choice

    def _note_changes(self, texts: list[str]) -> None:
        self._updates += 1
        changed = [row for row in range(ROWS) if texts[row] != self._texts[row]]
        is_new_screen = len(changed) >= _NEW_SCREEN
        for row in range(ROWS) if is_new_screen else changed:
            self._changed_at[row] = self._updates
        if is_new_screen:
            self._passed_over = None
        self._texts = texts

    def _cost(self, row: int, loss: Loss) -> tuple[bool, Loss, int, bool, int]:
        # Ties go first to the highest empty row inside a frame, which is seldom filled. Then they
        # go to the lowest blank row, because showing it again moves only the few rows below.
        is_blank = self._texts[row].isspace()
        place = -row if is_blank else row
        return row == self._passed_over, loss, self._changed_at[row], is_blank, place


def _loss(text: str) -> Loss:
    characters = set(text)
    if characters <= _BLANKS_AND_UPRIGHTS:
        return Loss.NOTHING
    return Loss.RULES if characters <= _RULES else Loss.WORDS
