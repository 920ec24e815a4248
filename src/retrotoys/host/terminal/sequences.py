"""Puts together the escape sequences that a slow link has cut in pieces."""

import re

from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_ESC = "\x1b"
_ESCAPE_SECONDS = 0.025  # If nothing follows Esc within this time, it is the key itself.
_STRAGGLER_SECONDS = 0.5  # A sequence's next piece may take this long.

# prompt_toolkit knows what a sequence means, but spells out as letters one that is unknown or
# unfinished. These patterns tell only where one ends. Linux starts some with [[, and rxvt ends
# some with $.
_PARAMETERS = r"[ -#%-?]{0,64}"
_AFTER_BRACKET = rf"\[(?:M[^\x1b]{{3}}|\[[^\x1b]|{_PARAMETERS}[$@-~])"
_SEQUENCE = re.compile(rf"(\x1b(?:{_AFTER_BRACKET}|\[{_PARAMETERS}|O\d?[@-~]|[^\x1b]))")
_UNFINISHED = re.compile(rf"\x1b(?:\[(?:M[^\x1b]{{0,2}}|\[|{_PARAMETERS})|O\d?)?\Z")
# Keys send only these letters after Esc and O, so any other was typed by a person. A digit may be
# the end of Alt with that digit, which must not play a bone.
_KEY_WITH_TAIL = re.compile(rf"\x1b(?:{_AFTER_BRACKET}|O\d?[A-FHMP-SXa-dj-y]|[0-9])")


class Sequences:
    """Gives one press for each sequence, with the whole sequence as its data.

    One that prompt_toolkit does not know comes as `Keys.Escape`. If its first byte came alone and
    has acted as Esc, the rest comes as `Keys.Ignore`.
    """

    def __init__(self) -> None:
        self.due: float | None = None  # The wait for the rest of a sequence ends then.
        self._parsed: list[KeyPress] = []
        self._parser = Vt100Parser(self._parsed.append)
        self._unfinished = ""
        self._esc_has_acted = False

    def feed(self, text: str, now: float) -> list[KeyPress]:
        """Call it with empty text when a read found nothing, so that time-outs can run."""
        if not text:
            return self._stop_waiting(now) if self.due is not None and now >= self.due else []
        text = self._unfinished + text
        presses: list[KeyPress] = []
        if self._esc_has_acted and not _UNFINISHED.match(text):
            self._esc_has_acted = False
            presses, text = self._swallow_tail(text)
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[cut:]
        delay = _ESCAPE_SECONDS if self._unfinished == _ESC else _STRAGGLER_SECONDS
        self.due = now + delay if self._unfinished else None
        for number, piece in enumerate(_SEQUENCE.split(text[:cut])):
            presses += self._one_press(piece) if number % 2 else self._parse(piece)
        return presses

    def _stop_waiting(self, now: float) -> list[KeyPress]:
        unfinished, has_acted = self._unfinished, self._esc_has_acted
        self._unfinished, self._esc_has_acted, self.due = "", False, None
        if has_acted:
            # Nothing followed the O or the [, so a person typed it.
            return self._parse(unfinished[1:]) if len(unfinished) == 2 else []
        presses = self._parse(unfinished)  # Within a paste there are none.
        if presses and unfinished == _ESC:
            self._unfinished, self._esc_has_acted = _ESC, True
            self.due = now + _STRAGGLER_SECONDS
            return presses
        return []

    def _swallow_tail(self, text: str) -> tuple[list[KeyPress], str]:
        """Splits off the late rest of a sequence whose first byte has already acted as Esc."""
        key = _KEY_WITH_TAIL.match(text)
        if not key:
            return [], text[1:]
        self._parse(key[0])  # The parser must see it, since it may open a paste.
        return [KeyPress(Keys.Ignore, key[0])], text[key.end() :]

    def _one_press(self, sequence: str) -> list[KeyPress]:
        presses = self._parse(sequence)
        if len(presses) < 2:
            return presses
        return [KeyPress(Keys.Escape, sequence)]

    def _parse(self, text: str) -> list[KeyPress]:
        self._parsed.clear()
        self._parser.feed_and_flush(text)
        return self._parsed.copy()
