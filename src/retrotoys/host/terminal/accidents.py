"""Input that a player did not mean as moves: a flood of keys, and the click that gives focus."""

from collections import deque

from retrotoys.pc.keyboard import TYPE_AHEAD

_FASTER_THAN_TYPING = 0.1  # No typist fills the type-ahead buffer in this many seconds.
_FLOOD_ENDS_AFTER = 0.25
_CLICK_FOLLOWS_FOCUS = 0.25


class Flood:
    """Keeps 15 of the keys that pile up unread, as the BIOS did, and drops the rest."""

    def __init__(self) -> None:
        self.due: float | None = None  # If no key is waiting by then, the toy has caught up.
        self._times: deque[float] = deque(maxlen=TYPE_AHEAD)
        self._is_flooding = False

    def admits(self, now: float) -> bool:
        if len(self._times) == TYPE_AHEAD and now - self._times[0] < _FASTER_THAN_TYPING:
            self._is_flooding = True
        self._times.append(now)
        self.due = now + _FLOOD_ENDS_AFTER if self._is_flooding else now
        return not self._is_flooding

    def note_silence(self, now: float) -> None:
        """Ends a flood if no key is waiting. Elapsed time alone may just mean a slow toy."""
        if self.due is not None and now >= self.due:
            self.due, self._is_flooding = None, False
            self._times.clear()


class Focus:
    """Recognises the click that gave the focus, which may be reported before or after it."""

    def __init__(self) -> None:
        self._clicks_count_from = float("-inf")

    def lose(self) -> None:
        self._clicks_count_from = float("inf")

    def gain(self, now: float) -> None:
        self._clicks_count_from = now + _CLICK_FOLLOWS_FOCUS

    def note_key(self) -> None:
        """Only a terminal that has the focus gets keys."""
        self._clicks_count_from = float("-inf")

    def swallows_click(self, now: float) -> bool:
        """Only one click is swallowed, in case the report of the focus's return was lost."""
        counts_from, self._clicks_count_from = self._clicks_count_from, float("-inf")
        return now < counts_from
