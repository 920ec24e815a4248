"""Copying a result, for the player to send to someone."""

from retrotoys.pc import PC, Choice, Key
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.look import sheet
from retrotoys.toys.cribbage.play.visit import Visit
from retrotoys.toys.cribbage.rules.sitting import Round
from retrotoys.toys.cribbage.screens.today.summary import line_to_share

SHARE = Choice("X", "Share")


def share_button(pc: PC) -> tuple[Choice, ...]:
    """A kiosk has no clipboard."""
    return (SHARE,) * pc.has_past


async def share(visit: Visit, game: Round, par: int) -> None:
    """Shows the line until any key. A letter then does what it does on the screen beneath."""
    pc, line, deal = visit.pc, line_to_share(game, par), game[0].stack.deal
    again = {"game": "cribbage", "quick": True, "deal": deal} if deal else None
    heading = "Copied, for you to paste:" if pc.copy(line, again=again) else "Your result:"

    async def show() -> Key:
        sheet(pc, heading, line, Choice("Enter", "Done", "main"))
        return await fresh_key(pc)

    if (key := await visit.aside(show())).char.isalpha():
        await pc.press(key.place or key.upper())
