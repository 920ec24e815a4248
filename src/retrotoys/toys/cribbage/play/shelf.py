"""Picking an unfinished game from the shelf, or dropping one."""

from retrotoys.pc import PC
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.play.keys import STANDARD
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.shelf import (
    GAMES_ON_A_PAGE,
    draw_drop_question,
    draw_shelf,
    game_key,
)


async def pick_from_shelf(pc: PC, saves: Saves) -> Sitting | None:
    """Returns the sitting to resume, or None after Esc."""
    chosen = 0
    with pc.modal(*STANDARD):
        while True:
            sittings = [saves.standings.judged(sitting) for sitting in saves.shelf.sittings]
            chosen = max(min(chosen, len(sittings) - 1), 0)
            draw_shelf(pc, sittings, chosen)
            moves = _moves(chosen, len(sittings))
            key = await pc.key()
            commands = ("Esc", "Enter", "D") if sittings else ("Esc",)
            match key.choice(moves if key.held else (*moves, *commands)):
                case "Esc":
                    return None
                case "Enter":
                    return sittings[chosen]
                case "D":
                    draw_drop_question(pc)
                    if await fresh_key(pc, ("Y", "N", "Esc")) == "Y":
                        saves.drop(saves.shelf.sittings[chosen])
                case str(move):
                    chosen = moves[move]


def _moves(chosen: int, count: int) -> dict[str, int]:
    """Returns the game that each key moves the choice to."""
    steps = {"Up": -1, "Down": 1, "PgUp": -GAMES_ON_A_PAGE, "PgDn": GAMES_ON_A_PAGE}
    return (
        {key: chosen + step for key, step in steps.items()}
        | {"Home": 0, "End": count - 1}
        | {game_key(index): index for index in range(count)}
    )
