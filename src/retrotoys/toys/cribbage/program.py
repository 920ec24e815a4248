"""The ways into Cribbage Squares. The play loads late, since the launcher asks for the news."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.saves.keeping import glance_at_shelf
from retrotoys.toys.cribbage.screens.news import what_waits


async def main(
    pc: PC,
    quick: bool = False,
    lesson: bool = False,
    deal: str = "",
    resume: bool = False,
    challenge: str = "",
    has_title: bool = True,
) -> None:
    """Plays until the exit. `deal` is a number or `today`, and sets only the first game."""
    from retrotoys.toys.cribbage.play.starting import start

    await start(
        pc,
        quick=quick,
        lesson=lesson,
        deal=deal,
        resume=resume,
        challenge=challenge,
        has_title=has_title,
    )


async def scores(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.starting import start_at_scores

    await start_at_scores(pc)


async def demo(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.sitting import demonstrate

    await demonstrate(pc)


def news(pc: PC) -> str:
    return what_waits(glance_at_shelf(pc))


def is_waiting(pc: PC) -> bool:
    return bool(glance_at_shelf(pc).waiting)
