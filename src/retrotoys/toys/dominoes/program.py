"""The ways into Tommy's Dominoes. The first picture comes before the rest is loaded."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.dominoes.play.show import startup_show
from retrotoys.toys.dominoes.saves.preferences import was_muted
from retrotoys.toys.dominoes.screens.show import credit_bar

_BORDER = 1


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, choices: Choices | None = None
) -> None:
    with _as_loud_as_last_time(pc):
        await _open(pc, with_show=not (quick or lesson))
        from retrotoys.toys.dominoes.play import sitting

        await sitting.play(pc, choices or {}, quick=quick, lesson=lesson)


async def demo(pc: PC) -> None:
    """The computer plays one hand against itself, for the kiosk."""
    await _open(pc, with_show=True)
    from retrotoys.toys.dominoes.play import sitting

    await sitting.demo(pc)


async def _open(pc: PC, *, with_show: bool) -> None:
    if with_show and pc.settings.show:
        await startup_show(pc)
    pc.border = _BORDER
    credit_bar(pc)
    pc.refresh()


@contextmanager
def _as_loud_as_last_time(pc: PC) -> Iterator[None]:
    """Applies the remembered mute while the game runs, and gives the launcher its sound back."""
    if mutes := pc.settings.sound and was_muted(pc):
        pc.change_settings(sound=False)
    try:
        yield
    finally:
        if mutes:
            pc.change_settings(sound=True)
