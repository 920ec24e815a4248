"""Looking back on a game."""

from collections.abc import Generator
from contextlib import suppress
from typing import TypeVar

from retrotoys.pc import PC
from retrotoys.toys.common.pager import pages_by_key
from retrotoys.toys.cribbage import computer
from retrotoys.toys.cribbage.computer.hints import reason
from retrotoys.toys.cribbage.play.hand_by_hand import show_hands
from retrotoys.toys.cribbage.play.keys import STANDARD, Back, escape_goes_back
from retrotoys.toys.cribbage.play.paging import read_key
from retrotoys.toys.cribbage.play.retry import retry
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round
from retrotoys.toys.cribbage.screens.card_by_card import Choice, card_key, draw_choice
from retrotoys.toys.cribbage.screens.review import draw_grids, draw_waiting

T = TypeVar("T")


async def show_review(pc: PC, game: Round) -> None:
    with pc.modal(*STANDARD), suppress(Back):
        par, best = await _think(pc, _rivals(game))
        seat = 0
        while True:
            draw_grids(pc, game, seat, par, best)
            pages = pages_by_key(seat, len(game))
            if (key := await read_key(pc, pages, "CH")) in pages:
                seat = pages[key]
            elif key == "H":
                await show_hands(pc, (game[seat],))
            else:
                with suppress(Back):
                    await _card_by_card(pc, game[seat], par)


async def _card_by_card(pc: PC, attempt: Attempt, par: Grid) -> None:
    choices, costliest = await _think(pc, _choices(attempt))
    index, jumps = 0, 0
    while True:
        draw_choice(pc, attempt.seat.name, choices, index)
        pages = pages_by_key(index, len(choices))
        pages |= {card_key(page): page for page in range(len(choices))}
        if (key := await read_key(pc, pages, "CP")) in pages:
            index, jumps = pages[key], 0
        elif key == "P":
            await retry(pc, attempt, par, index)
        elif costliest:  # Each further C goes to the next costliest card.
            index, jumps = costliest[jumps % len(costliest)], jumps + 1


async def _think(pc: PC, work: Generator[None, None, T]) -> T:
    draw_waiting(pc)
    with escape_goes_back(pc):
        return await pc.think(work)


def _rivals(game: Round) -> Generator[None, None, tuple[Grid, Grid]]:
    cards = game[0].stack.cards
    par_grid = yield from computer.par(cards)
    return par_grid, (yield from computer.hindsight(cards, [par_grid, *(own.grid for own in game)]))


def _choices(attempt: Attempt) -> Generator[None, None, tuple[list[Choice], list[int]]]:
    found = yield from computer.review(attempt.stack.cards, attempt.grid)
    choices, grid = [], Grid()
    for card, square, best, cost in found.steps:
        choices.append(Choice(grid, card, square, best, cost, reason(grid, card, best)))
        grid = grid.with_card(square, card)
    return choices, found.costliest()
