"""The games on offer, and the one way in which the menu and the A> prompt start them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from retrotoys.pc import PC
from retrotoys.pc.guest import guest, machine_of
from retrotoys.pc.video import NeedsColour, NeedsWindow
from retrotoys.toys.common.about import About, Action, Choices

_LONGEST_REASON = 200


class Library:
    def __init__(self, games: Sequence[About], choices: Choices | None = None) -> None:
        self.games = games
        self.choices = dict(choices or {})
        self.started: list[str] = []  # A game's name is added each time that it is started.

    async def run(
        self, pc: PC, game: About, action: Action | None = None, *, aids: bool = False
    ) -> None:
        """Runs the game, or one of its actions, to its end. With `aids` it has today's face."""

        async def toy(its_pc: PC) -> None:
            if aids:
                its_pc.want_aids()
            await game.load(self.choices, action.run if action else None)(its_pc)

        # Each game gets a new seed. Looking at the records does not use one up.
        seed_offset = len(self.started)
        if action is None or action.prominent:
            self.started.append(game.name)
        with surviving_faults(pc, game), guest(pc, toy, pc.disk, seed_offset) as running:
            await running.run()


@contextmanager
def surviving_faults(pc: PC, game: About) -> Iterator[None]:
    """Ends only the block on an error, and leaves a notice for the player."""
    try:
        with suppress(SystemExit):
            yield
    except NeedsColour:
        _tell(
            pc,
            f"{game.title} needs the colour adapter, and this PC has the mono one.\n"
            "Change the display in the settings, or type MODE CO80 at the prompt.",
        )
    except NeedsWindow:
        _tell(
            pc,
            f"{game.title} needs a window, because a terminal cannot show graphics.\n"
            "To play it, start retrotoys on a desktop, and without --terminal.",
        )
    except Exception as error:
        machine_of(pc).report(error)
        reason = f"{type(error).__name__}: {error}"[:_LONGEST_REASON]
        _tell(
            pc,
            f"{game.title} has met a fault, and had to stop. What it had saved is still there.\n"
            f"The fault was {reason}",
        )


def _tell(pc: PC, notice: str) -> None:
    if notice not in pc.notices:
        pc.notices.append(notice)
