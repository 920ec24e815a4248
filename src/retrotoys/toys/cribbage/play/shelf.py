"""Picking an unfinished game from the shelf, or dropping one."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import STANDARD, Back, confirm
from retrotoys.toys.cribbage.play.paging import read_key, rows_by_key
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.shelf import GAMES_ON_A_PAGE, draw_shelf, game_key

_DROP = ("", "DROP THIS GAME FOR GOOD (Y/N)?")


async def pick_from_shelf(pc: PC, saves: Saves) -> Sitting | None:
    """Returns the sitting to resume, or None after Esc."""
    chosen = 0
    with pc.modal(*STANDARD), suppress(Back):
        while True:
            sittings = saves.shelf.sittings
            draw_shelf(pc, [saves.standings.judged(sitting) for sitting in sittings], chosen)
            moves = rows_by_key(chosen, len(sittings), GAMES_ON_A_PAGE)
            moves |= {game_key(index): index for index in range(len(sittings))}
            key = await read_key(pc, moves, ("Enter", "D") if sittings else ())
            if key in moves:
                chosen = moves[key]
            elif key == "Enter":
                return sittings[chosen]
            elif await confirm(pc, _DROP, "YES, DROP IT", "NO, KEEP IT"):
                saves.drop(sittings[chosen])
                chosen = max(min(chosen, len(sittings) - 2), 0)
    return None
