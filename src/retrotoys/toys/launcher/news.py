"""What the games have saved, which another running copy may change at any time."""

from collections.abc import Sequence

from retrotoys.pc import PC, DiskError
from retrotoys.toys.common.about import About, Action
from retrotoys.toys.library import surviving_faults


class News:
    """The words under each game's poster, and which of its actions are on offer."""

    def __init__(self, games: Sequence[About]) -> None:
        self._games = games
        self._seen: dict[str, object] = {}
        self.lines = {game.name: "" for game in games}
        self.actions = {
            game.name: [action for action in game.actions if action.shown is None] for game in games
        }

    def update(self, pc: PC) -> bool:
        """Asks each game whose files or date have changed, and says whether any has."""
        changed = False
        for game in self._games:
            state = pc.clock().date(), [_stamp(pc, name) for name in game.files]
            if state != self._seen.get(game.name):
                self._seen[game.name], changed = state, True
                with surviving_faults(pc, game):
                    self.lines[game.name] = game.news(pc) if game.news else ""
                    self.actions[game.name] = _on_offer(pc, game)
        return changed


def _on_offer(pc: PC, game: About) -> list[Action]:
    return [action for action in game.actions if action.shown is None or action.shown(pc)]


def _stamp(pc: PC, name: str) -> object:
    try:
        return pc.disk.stamp(name)
    except DiskError as error:
        return str(error)
