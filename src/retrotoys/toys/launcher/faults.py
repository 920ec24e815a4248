"""Keeping the launcher running when a game fails."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from retrotoys.pc import PC
from retrotoys.pc.guest import machine_of
from retrotoys.toys.common.about import About

_LONGEST_REASON = 200


@contextmanager
def surviving_faults(pc: PC, game: About) -> Iterator[None]:
    """Ends only the block on an error, reports it, and leaves a notice for the player."""
    try:
        with suppress(SystemExit):
            yield
    except Exception as error:
        machine_of(pc).report(error)
        reason = f"{type(error).__name__}: {error}"[:_LONGEST_REASON]
        notice = (
            f"{game.title} has met a fault, and had to stop. What it had saved is still there.\n"
            f"The fault was {reason}"
        )
        if notice not in pc.notices:
            pc.notices.append(notice)
