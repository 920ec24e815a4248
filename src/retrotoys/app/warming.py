"""Does in the page's idle moments what would otherwise hold up a key: imports, and tables."""

import gc
import time
from collections.abc import Iterable, Iterator
from importlib import import_module

from retrotoys.app.catalogue import GAMES

_TURN = 0.005  # After this many seconds no more work is begun, and input is looked at.
_DONE = object()


class Warming:
    def __init__(self) -> None:
        self._imports: dict[str, Iterator[object]] = {}
        self._tables = {name: iter(game.warm_up()) for name, game in GAMES.items()}

    def add(self, part: str, modules: Iterable[str]) -> None:
        """Takes a part of the site that has come. A game's own part has the game's name."""
        self._imports[part] = _importing(list(modules))

    def go_on(self, playing: Iterable[str]) -> bool:
        """Works for a moment, for those games first, and returns whether there may be more."""
        end = time.perf_counter() + _TURN
        for work in [*self._work_for(playing), *self._imports.values()]:
            while next(work, _DONE) is not _DONE:
                if time.perf_counter() > end:
                    return True
        return False

    def finish(self, game: str) -> None:
        """Does at once all that the game needs, before its first screen."""
        for work in self._work_for([game]):
            list(work)

    def _work_for(self, games: Iterable[str]) -> Iterator[Iterator[object]]:
        for game in self._tables.keys() & set(games):
            yield from (self._imports[part] for part in ("play", game) if part in self._imports)
            yield self._tables[game]


def _importing(modules: list[str]) -> Iterator[object]:
    yield from map(import_module, modules)
    gc.freeze()  # Modules last for good, and a search through them for garbage would be a stall.
