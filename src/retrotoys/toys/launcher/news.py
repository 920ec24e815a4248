"""What the games have saved, which another running copy may change at any time."""

from collections.abc import Sequence
from typing import NamedTuple

from retrotoys.pc import PC, DiskError
from retrotoys.toys.common.about import About, Action
from retrotoys.toys.common.days import news_of
from retrotoys.toys.library import surviving_faults


class Report(NamedTuple):
    actions: list[Action]  # These have buttons.
    news: str = ""
    days: str = ""  # This tells of today's deal and the run of days.
    is_waiting: bool = False


class News:
    def __init__(self, games: Sequence[About]) -> None:
        self._games = games
        self._seen: dict[str, object] = {}
        self.reports = {game.name: Report([]) for game in games}

    def update(self, pc: PC) -> bool:
        """Asks each game whose files or date have changed, and says whether any has."""
        changed = False
        for game in self._games:
            state = pc.clock().date(), [_stamp(pc, name) for name in game.files]
            if state != self._seen.get(game.name):
                self._seen[game.name], changed = state, True
                with surviving_faults(pc, game):
                    self.reports[game.name] = _report(pc, game)
        return changed


def _report(pc: PC, game: About) -> Report:
    buttons = [action for action in game.actions if not action.question]
    return Report(
        [action for action in buttons if action.shown is None or action.shown(pc)],
        game.news(pc) if game.news else "",
        news_of(game.days(pc), pc.clock().date()) if game.days and pc.has_past else "",
        bool(game.is_waiting and game.is_waiting(pc)),
    )


def _stamp(pc: PC, name: str) -> object:
    try:
        return pc.disk.stamp(name)
    except DiskError as error:
        return str(error)
