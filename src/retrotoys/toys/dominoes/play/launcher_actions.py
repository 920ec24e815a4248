"""What the launcher's buttons do with the saved game."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.pager import browse
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.screens.classic.panels import draw_history
from retrotoys.toys.dominoes.screens.inks import inks_for

_MATCHES_A_PAGE = 18


def drop_hand(pc: PC) -> None:
    """Discards the saved hand, with its muggins points. Its match stays."""
    with dominoes_keeper(pc, quiet=True) as keeper:
        if claimed := keeper.claimed:
            keeper.on_failure = lambda reason: None  # A failure is reported below instead.
            saves = Saves(keeper)
            saves.close_hand(saves.ledger)
    trouble = keeper.trouble if claimed else "another copy of retrotoys is playing it"
    if trouble is not None:
        pc.notices.append(f"The saved hand cannot be dropped: {trouble}.")


async def show_history(pc: PC) -> None:
    with dominoes_keeper(pc, quiet=True) as keeper:
        saves = Saves(keeper)
    await show_notices(pc)
    pages = max(-(-len(saves.ledger.history) // _MATCHES_A_PAGE), 1)

    def show(index: int) -> None:
        draw_history(pc, saves.ledger, 1, _MATCHES_A_PAGE, index * _MATCHES_A_PAGE)
        keys = f"PAGE {index + 1} OF {pages}   SPACE=OLDER   PGUP=NEWER   " * (pages > 1)
        pc.write(25, 1, bar := f"{keys}ESC=RETURN".center(80), inks_for(pc).bar)
        mark_legend(pc, 24, 1, bar, height=2)

    with pc.modal():
        pc.screen()
        await browse(pc, pages, show)
