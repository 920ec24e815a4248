"""Plays the games in tmux by real keys, seeing only the screen and the log."""

import json
import re
import time
from collections.abc import Iterator

from tools.drivers.desktop import eventually
from tools.drivers.tmux import Tmux

_TURN = re.compile(r"YOUR (BONE|LEAD)")
_HINT = re.compile(r"HINT: (?:DRAW|THE (\d)-(\d)(?: AT ([A-Z]))?)")
_SETTLES = 0.3  # seconds


def logged(tmux: Tmux, *kinds: str) -> list[dict[str, object]]:
    """The events of those kinds in the file `log` of that tmux's folder."""
    log = tmux.folder / "log"
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    return [event for event in map(json.loads, lines) if event["event"] in kinds]


def press_until(tmux: Tmux, key: str, pattern: str) -> None:
    def is_there() -> bool:
        time.sleep(_SETTLES)
        if not (found := re.search(pattern, tmux.screen)):
            tmux.keys(key)
        return bool(found)

    eventually(is_there, pattern, 90)


def dominoes_moves(tmux: Tmux) -> Iterator[None]:
    """Follows the hints to the end of a hand. It yields before each move, once the hint is up."""
    while not _hand_is_over(tmux):
        eventually(lambda: _hand_is_over(tmux) or _TURN.search(tmux.screen), "your turn", 90)
        if _hand_is_over(tmux):
            return
        tmux.keys("F4")
        high, low, end = eventually(lambda: _HINT.search(tmux.screen), "a hint").groups()
        yield
        moves = _your_moves(tmux)
        for key in filter(None, (high or "d", low, end or "Enter")):
            tmux.keys(key)
            time.sleep(_SETTLES)
            if _your_moves(tmux) > moves:
                break
        eventually(lambda moves=moves: _your_moves(tmux) > moves, "your move")
        eventually(lambda: not _HINT.search(tmux.screen), "the hint to go")


def play_cribbage(tmux: Tmux) -> None:
    """One game for one player, from the title. Square F is clicked, and the focus is lost once."""
    press_until(tmux, "p", "HOW MANY PLAYERS")
    tmux.keys("1", "Enter")
    tmux.until("SECONDS")
    tmux.keys("6", "0", "Enter")
    press_until(tmux, "Space", "WHICH SQUARE")
    tmux.send("\x1b[O")
    tmux.until("HALTED")
    tmux.keys("Escape")
    eventually(lambda: "HALTED" not in tmux.screen, "play to go on")
    for square in "ABCDEFGHIJKLMNOP":
        label = f" {square}   │"
        tmux.until("WHICH SQUARE")
        tmux.until(label)
        time.sleep(_SETTLES)
        tmux.click(label) if square == "F" else tmux.keys(square.lower())
        eventually(lambda label=label: label not in tmux.screen, f"a card on {square}")
    eventually(lambda: logged(tmux, "game") or tmux.keys("Space") or time.sleep(1), "a score", 120)


def _your_moves(tmux: Tmux) -> int:
    return sum(event["player"] == "you" for event in logged(tmux, "play", "draw"))


def _hand_is_over(tmux: Tmux) -> bool:
    return bool(logged(tmux, "hand_end", "match_end"))
