"""Going through the eight hands at the player's own pace."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.pager import pages_by_key
from retrotoys.toys.cribbage.play.keys import STANDARD, Back
from retrotoys.toys.cribbage.play.paging import read_key
from retrotoys.toys.cribbage.rules.grid import LINES
from retrotoys.toys.cribbage.rules.sitting import Round
from retrotoys.toys.cribbage.screens.hand_by_hand import draw_hand, draw_hand_keys, hand_key


async def show_hands(pc: PC, game: Round) -> None:
    """After one player's last hand comes the next player's first."""
    page = 0
    with pc.modal(*STANDARD), suppress(Back):
        while True:
            seat, hand = divmod(page, len(LINES))
            draw_hand(pc, game[seat], LINES[hand])
            draw_hand_keys(pc, game[seat], LINES[hand])
            pages = pages_by_key(page, len(game) * len(LINES))
            pages |= {hand_key(other): page - hand + other for other in range(len(LINES))}
            page = pages[await read_key(pc, pages)]
