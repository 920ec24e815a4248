"""The ways into Tommy's Dominoes. The game is loaded only once it is played, so this is light."""

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.saves.preferences import Remembered, carry_over_mute


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, choices: Choices | None = None
) -> None:
    from retrotoys.toys.dominoes.play import show, sitting

    carry_over_mute(pc)
    if not (quick or lesson or (pc.aids and is_waiting(pc))):
        await show.startup_show(pc)
    await sitting.play(pc, choices or {}, quick=quick, lesson=lesson)


async def demo(pc: PC) -> None:
    """The computer plays one hand against itself, for the kiosk."""
    from retrotoys.toys.dominoes.play import show, sitting

    await show.startup_show(pc)
    await sitting.demo(pc)


async def scores(pc: PC, choices: Choices) -> None:
    from retrotoys.toys.dominoes.play.lobby import start_at_scores

    await start_at_scores(pc, choices)


def is_waiting(pc: PC) -> bool:
    return Saves(dominoes_keeper(pc)).ledger.match is not None


def news(pc: PC) -> str:
    """Words the saved game for the launcher's card. It changes no file."""
    saves = Saves(dominoes_keeper(pc))
    if match := saves.ledger.match:
        yours, computers = ((saves.hand and saves.hand.position) or match).scores
        return f"Your match waits: {yours} to {computers}."
    won, lost = map(sum, zip(*saves.ledger.tally().values(), strict=True))
    if won or lost:
        return f"You have won {won} and lost {lost}."
    if Remembered(pc, saves.keeper).value.taught:
        return "Ready for your first match?"
    return "New to it? Try the lesson."
