"""The ways into Tommy's Dominoes. The first picture comes before the rest is loaded."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.show import credit_bar, startup_show

_BORDER = 1


async def main(pc: PC) -> None:
    await _open(pc)
    from retrotoys.toys.dominoes.play import sitting

    await sitting.play(pc)


async def demo(pc: PC) -> None:
    """The computer plays one hand against itself, for the kiosk."""
    await _open(pc)
    from retrotoys.toys.dominoes.play import sitting

    await sitting.demo(pc)


async def _open(pc: PC) -> None:
    if pc.settings.show:
        await startup_show(pc)
    pc.border = _BORDER
    credit_bar(pc)
    pc.refresh()
