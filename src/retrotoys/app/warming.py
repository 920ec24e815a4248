"""Does in the page's idle moments what would otherwise hold up a key: imports, and tables."""

import gc
import time
from collections.abc import Iterable, Iterator
from importlib import import_module

from retrotoys.app.catalogue import GAMES
from retrotoys.host.web.sound import RATE
from retrotoys.pc import SECOND, synth
from retrotoys.pc.speaker import Tone

_TURN = 0.005  # After this many seconds no more work is begun, and input is looked at.
_FOR_ALL_GAMES = "play"
_DONE = object()


class Warming:
    def __init__(self) -> None:
        self._work: dict[str, Iterator[object]] = {}
        self._unwanted: set[str] = set()  # No way leads to these games from the one that is on.

    def add(self, part: str, modules: Iterable[str]) -> None:
        """Takes a part of the site that has come. A game's own part has the game's name."""
        self._work[part] = _preparing(part, list(modules))

    def go_on(self, playing: Iterable[str]) -> bool:
        """Works for a moment, for those games first, and returns whether there may be more."""
        end = time.perf_counter() + _TURN
        wanted = [part for part in self._work if part not in self._unwanted]
        for work in self._work_for([_FOR_ALL_GAMES, *playing, *wanted]):
            while next(work, _DONE) is not _DONE:
                if time.perf_counter() > end:
                    return True
        return False

    def finish(self, game: str) -> None:
        """Does at once all that the game needs, before its first screen."""
        self._unwanted = GAMES.keys() - {game} if game in GAMES else set()
        for work in self._work_for([_FOR_ALL_GAMES, game] if game in GAMES else []):
            list(work)

    def _work_for(self, parts: list[str]) -> list[Iterator[object]]:
        return [self._work[part] for part in parts if part in self._work]


def _preparing(part: str, modules: list[str]) -> Iterator[object]:
    yield from map(import_module, modules)
    if part == _FOR_ALL_GAMES:  # The first note builds the cone's tables.
        yield synth.samples([Tone(0, SECOND, 1000, 0)], 0, RATE // 10, RATE, volume=1, cone=True)
    if part in GAMES:
        yield from GAMES[part].warm_up()
    gc.freeze()  # All this lasts for good, and a search through it for garbage would be a stall.
