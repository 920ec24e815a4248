"""The ways into Cribbage Squares. The first picture comes before the rest is loaded."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.screens.painting import begun
from retrotoys.toys.cribbage.screens.title import draw_title


async def main(pc: PC, *, quick: bool = False, deal: str = "") -> None:
    """`deal` is a number or `today`, for the first game."""
    if pc.settings.show and not quick:
        with pc.modal():
            begun(pc, draw_title(pc, can_resume=False))
            pc.refresh()
    from retrotoys.toys.cribbage.play import entrance

    await entrance.play(pc, quick=quick, deal=deal)


async def figures(pc: PC) -> None:
    """For the launcher."""
    from retrotoys.toys.cribbage.play import entrance

    await entrance.figures(pc)


async def demo(pc: PC) -> None:
    """One game by the computer. It needs no key, and leaves row 25, the disk and the log alone."""
    from retrotoys.toys.cribbage.play.sitting import demonstrate

    await demonstrate(pc)
