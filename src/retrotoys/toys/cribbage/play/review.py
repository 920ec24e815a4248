"""Looking back on a game."""

from collections.abc import Collection, Generator
from contextlib import suppress
from typing import TypeVar

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import STANDARD, Back, escape_goes_back
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round
from retrotoys.toys.cribbage.screens.card_by_card import Choice, card_key, draw_choice
from retrotoys.toys.cribbage.screens.review import draw_grids, draw_waiting

T = TypeVar("T")

_FORWARD, _BACK = (" ", "Enter", "PgDn", "Down", "Right"), ("PgUp", "Backspace", "Up", "Left")


async def show_review(pc: PC, game: Round) -> None:
    with pc.modal(*STANDARD), suppress(Back):
        par, best = await _think(pc, _rivals(game))
        seat = 0
        while True:
            draw_grids(pc, game, seat, par, best)
            pages = _pages_by_key(seat, len(game))
            if (key := await _read_key(pc, pages)) in pages:
                seat = pages[key]
            else:
                with suppress(Back):
                    await _card_by_card(pc, game[seat])


async def _card_by_card(pc: PC, attempt: Attempt) -> None:
    choices, costliest = await _think(pc, _choices(attempt))
    index, jumps = 0, 0
    while True:
        draw_choice(pc, attempt.seat.name, choices, index)
        pages = _pages_by_key(index, len(choices))
        if (key := await _read_key(pc, pages)) in pages:
            index, jumps = pages[key], 0
        elif costliest:  # Each further C goes to the next costliest card.
            index, jumps = costliest[jumps % len(costliest)], jumps + 1


def _pages_by_key(index: int, count: int) -> dict[str, int]:
    """Returns the page that each key turns to from this one."""
    return (
        dict.fromkeys(_FORWARD, (index + 1) % count)
        | dict.fromkeys(_BACK, (index - 1) % count)
        | {"Home": 0, "End": count - 1}
        | {card_key(page): page for page in range(count)}
    )


async def _read_key(pc: PC, turning: Collection[str]) -> str:
    """Waits for C or one of the `turning` keys, which may repeat. Esc raises Back."""
    while True:
        key = await pc.key()
        name = key.choice(turning if key.held else (*turning, "C", "Esc"))
        if name == "Esc":
            raise Back
        if name:
            return name


async def _think(pc: PC, work: Generator[None, None, T]) -> T:
    draw_waiting(pc)
    with escape_goes_back(pc):
        return await pc.think(work)


def _rivals(game: Round) -> Generator[None, None, tuple[Grid, Grid]]:
    from retrotoys.toys.cribbage.computer import hindsight, par

    cards = game[0].stack.cards
    par_grid = yield from par(cards)
    return par_grid, (yield from hindsight(cards, [par_grid, *(own.grid for own in game)]))


def _choices(attempt: Attempt) -> Generator[None, None, tuple[list[Choice], list[int]]]:
    from retrotoys.toys.cribbage.computer import review
    from retrotoys.toys.cribbage.computer.hints import reason

    found = yield from review(attempt.stack.cards, attempt.grid)
    choices, grid = [], Grid()
    for card, square, best, cost in found.steps:
        choices.append(Choice(grid, card, square, best, cost, reason(grid, card, best)))
        grid = grid.with_card(square, card)
    return choices, found.costliest()
