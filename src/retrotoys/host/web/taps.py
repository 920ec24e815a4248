"""Drops a second tap that would take something other than what the first one saw there."""

from collections.abc import Mapping
from typing import Any

_DOUBLE_TAP_MS = 500
# The computer can answer a move within this time, and a slow second tap would then make another.
_SLOW_DOUBLE_TAP_MS = 2200


class Taps:
    def __init__(self) -> None:
        self._last: Mapping[str, Any] | None = None

    def is_meant(self, choice: Mapping[str, Any]) -> bool:
        """Takes a `choice` input of web/src/messages.d.ts. One by a key has no `tap`."""
        last, tap = self._last, choice.get("tap")
        if last and tap and _meaning(last) != _meaning(choice):
            left, top, right, bottom = last["tap"]["box"]
            is_weighty = tap["onPanel"] or choice["role"] == "harmful"
            patience = _SLOW_DOUBLE_TAP_MS if is_weighty else _DOUBLE_TAP_MS
            is_soon = tap["time"] - last["tap"]["time"] < patience
            if is_soon and left <= tap["x"] <= right and top <= tap["y"] <= bottom:
                return False
        self._last = choice if tap else None
        return True


def _meaning(choice: Mapping[str, Any]) -> object:
    """On a panel one key may come to stand for another move, as an end's letter does."""
    return choice["key"], choice["tap"]["onPanel"] and choice["label"]
