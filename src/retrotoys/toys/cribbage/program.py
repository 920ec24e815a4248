"""The ways into Cribbage Squares. The play loads late, since the launcher asks for the news."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.saves.keeping import Saves, keeper
from retrotoys.toys.cribbage.screens.news import news_line


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, deal: str = "", resume: bool = False
) -> None:
    """Plays until the exit. `deal` is a number or `today`, and sets only the first game."""
    from retrotoys.toys.cribbage.play.starting import start

    await start(pc, quick=quick, lesson=lesson, deal=deal, resume=resume)


async def scores(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.starting import start_at_scores

    await start_at_scores(pc)


async def demo(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.sitting import demonstrate

    await demonstrate(pc)


def news(pc: PC) -> str:
    saves = Saves(keeper(pc))
    return news_line(saves.standings, saves.shelf, pc.clock().date())


def is_waiting(pc: PC) -> bool:
    return bool(Saves(keeper(pc)).shelf.waiting)
