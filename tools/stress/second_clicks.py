"""Watches for a spot that does harm, coming up under the place that was just clicked.

Harm is read from the screen, as a player reads it, so a new screen is covered without being listed:
a spot does harm if its own words say so, or if it is the answer to a question that says so.
A click where any key will do can be anywhere, so after one every such spot must be guarded.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retrotoys.host.live.controls import Act, Click
from retrotoys.host.live.pad import Button
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Video
from tools.drivers.sitting import Sitting

# The first of each that matches names the harm. They are matched against capitals.
_LABELS = {
    r"QUITS\b|GIVES? UP|END THE LESSON|ESC=LEAVE": "gives up",
    r"RESIGN": "resigns",
    r"DROP|DELETE (THE|THIS|IT)|DISCARD|THROW": "drops",
    r"QUIT|EXIT|\[B\]ACK": "quits",
}
# A label is taken to act at once, unless it is listed here. The answer is then what is watched.
_LABELS_THAT_ONLY_ASK = r"DROP SAVED HAND|D=DROP$"
_QUESTIONS_THAT_NO_ENDS = {r"GO ON WITH": "drops", r"ANOTHER MATCH|PLAY AGAIN": "quits"}
_WATCHED_FOR = 10_000_000  # After this many microseconds, a click is a new decision.
_WIDEST = 80  # columns; places on screens of different widths are compared at this one
_TALLEST_LABEL = 3  # rows; a larger spot is a picture


class Meaning(NamedTuple):
    harm: str | None
    asks_first: bool = False


def meaning(spot: Spot, video: Video) -> Meaning:
    """What a player would take the spot to do."""
    rows = [row.upper() for row in video.text()]
    cut = slice(spot.column - 1, spot.columns.stop - 1)
    words = [rows[row - 1][cut] for row in spot.rows] if spot.height <= _TALLEST_LABEL else []
    label = " ".join(words)
    if spot.key in ("Y", "N") and (harm := _harm_of_answer(spot.key, rows)):
        return Meaning(harm)
    if spot.key == "N":
        return Meaning(None)
    # The felt's legend is drawn in dots, so these two are known by their keys.
    if spot.key == "F7":
        is_dominoes = not label.strip() or "DOMINOES" in rows[0]
        return Meaning("quits", asks_first=not is_dominoes)
    if spot.key == "F8":
        return Meaning("gives up") if is_lesson(rows) else Meaning("resigns", asks_first=True)
    return Meaning(_named(label, _LABELS), asks_first=bool(re.search(_LABELS_THAT_ONLY_ASK, label)))


def is_lesson(rows: list[str]) -> bool:
    return any("LESSON" in row for row in rows[:4])


def _harm_of_answer(key: str, rows: list[str]) -> str | None:
    # A question may be wrapped, so each is read with the two rows above its question mark.
    ends = [number for number, row in enumerate(rows) if "?" in row]
    questions = " ".join(row for end in ends for row in rows[max(end - 2, 0) : end + 1])
    questions = " ".join(questions.split())
    if harm := _named(questions, _QUESTIONS_THAT_NO_ENDS):
        return harm if key == "N" else None
    return _named(questions, _LABELS) if key == "Y" else None


def _named(text: str, harms: dict[str, str]) -> str | None:
    return next((harm for words, harm in harms.items() if re.search(words, text)), None)


def _widened(spot: Spot, video: Video) -> Spot:
    scale = _WIDEST // video.columns
    return spot._replace(column=scale * (spot.column - 1) + 1, width=scale * spot.width)


class _Press(NamedTuple):
    spot: Spot
    place: Spot | None  # none for a pad's A, which next presses the highlight wherever that is
    meant: str | None
    time: int


class SecondClicks:
    """Follows a sitting's acts. Call `check` whenever the screen may have changed."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._press: _Press | None = None
        self._do = sitting.controls.do
        sitting.controls.do = self._note  # type: ignore[method-assign]

    def check(self) -> None:
        for fault in self.faults():
            raise AssertionError(f"{fault}:\n{self._sitting.text}")

    def faults(self) -> Iterator[str]:
        press, video = self._press, self._sitting.machine.seen()
        if press is None or not self._sitting.program.running:
            return
        for spot in self._pressed_next(press, video):
            harm, asks_first = meaning(spot, video)
            if harm not in (None, press.meant) and not asks_first:
                how = "is under" if press.place else "has the pad's highlight after"
                yield f"{spot}, which {harm}, {how} {press.spot}"

    def _pressed_next(self, press: _Press, video: Video) -> list[Spot]:
        if press.place is None:
            return list(filter(None, [self._sitting.controls.pad.highlight(video)]))
        if press.spot.height == ROWS:
            return [spot for spot in video.spots if not (spot.guarded or spot.key == "F7")]
        last_click, now = self._sitting.controls.last_click, self._sitting.machine.now
        return [
            spot
            for spot in video.spots
            if now < press.time + _WATCHED_FOR
            and any(
                _widened(part, video).touches(*press.place.area)
                for part in last_click.live(spot, video, now)
            )
        ]

    def _note(self, act: Act) -> None:
        """Notes each act while the screen is still the one that was aimed at, and does it."""
        video, self._press = self._sitting.machine.seen(), None
        now = self._sitting.machine.now
        if isinstance(act, Click) and (spot := video.spot_at(*act)):
            self._press = _Press(spot, _widened(spot, video), meaning(spot, video).harm, now)
        elif act is Button.A and (spot := self._sitting.controls.pad.highlight(video)):
            self._press = _Press(spot, None, meaning(spot, video).harm, now)
        self._do(act)
