"""The ways into Tommy's Dominoes."""

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.dominoes.play import sitting
from retrotoys.toys.dominoes.play.show import startup_show
from retrotoys.toys.dominoes.saves.preferences import carry_over_mute
from retrotoys.toys.dominoes.screens.show import credit_bar

_BORDER = 1


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, choices: Choices | None = None
) -> None:
    carry_over_mute(pc)
    await _open(pc, with_show=not (quick or lesson))
    await sitting.play(pc, choices or {}, quick=quick, lesson=lesson)


async def demo(pc: PC) -> None:
    """The computer plays one hand against itself, for the kiosk."""
    await _open(pc, with_show=True)
    await sitting.demo(pc)


async def _open(pc: PC, *, with_show: bool) -> None:
    if with_show and pc.settings.show:
        await startup_show(pc)
    pc.border = _BORDER
    credit_bar(pc)
