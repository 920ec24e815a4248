"""The ways into Tommy's Dominoes. The game is loaded only once it is played, so this is light."""

from datetime import timedelta

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.days import news_of
from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.dominoes.saves.deals import glance_at_days, glance_at_waiting
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.saves.preferences import Remembered, carry_over_mute


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, choices: Choices | None = None
) -> None:
    """A `deal` among the choices comes first, and then with `resume` the deal in progress."""
    from retrotoys.toys.dominoes.play import show, sitting

    choices = choices or {}
    carry_over_mute(pc)
    goes_on = (pc.aids or choices.get("resume")) and is_waiting(pc)
    if not (quick or lesson or "deal" in choices or "new_game" in choices or goes_on):
        await show.startup_show(pc)
    await sitting.play(pc, choices, quick=quick, lesson=lesson)


async def demo(pc: PC) -> None:
    """The computer plays one hand against itself, for the kiosk."""
    from retrotoys.toys.dominoes.play import show, sitting

    await show.startup_show(pc)
    await sitting.demo(pc)


def is_waiting(pc: PC) -> bool:
    return bool(Saves(dominoes_keeper(pc)).ledger.match or glance_at_waiting(pc).current)


def news(pc: PC) -> str:
    """Words the saved game for the launcher's card. It changes no file."""
    if game := glance_at_waiting(pc).current:
        today = pc.clock().date()
        if game.deal == deal_of_the_day(today - timedelta(1)):
            return "Yesterday's deal waits."
        is_todays = game.deal == deal_of_the_day(today)
        return "Today's deal waits." if is_todays else f"Deal {game.deal} waits."
    saves = Saves(dominoes_keeper(pc))
    if match := saves.ledger.match:
        yours, computers = ((saves.hand and saves.hand.position) or match).scores
        return f"Your match waits: {yours} to {computers}."
    if news_of(glance_at_days(pc), pc.clock().date()):
        return ""  # The launcher tells of the days.
    won, lost = map(sum, zip(*saves.ledger.tally().values(), strict=True))
    if won or lost:
        return f"You have won {won} and lost {lost}."
    if Remembered(pc, saves.keeper).value.taught:
        return "Ready for your first match?"
    return "New to it? Try the lesson."
