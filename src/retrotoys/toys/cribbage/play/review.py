"""Looking back on a game: its grid beside par, each card, and each hand."""

from collections.abc import Generator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import turn_pages
from retrotoys.toys.common.sharing import SHARE, share_button
from retrotoys.toys.cribbage import computer
from retrotoys.toys.cribbage.computer.hints import reason
from retrotoys.toys.cribbage.play.retry import retry
from retrotoys.toys.cribbage.play.visit import Back, Visit, key_raises
from retrotoys.toys.cribbage.rules.grid import LINES, Grid
from retrotoys.toys.cribbage.rules.scoring import final_score
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round, shown_name
from retrotoys.toys.cribbage.screens.today.hands import draw_hand
from retrotoys.toys.cribbage.screens.today.review import (
    Move,
    card_key,
    draw_company,
    draw_grids,
    draw_move,
    draw_waiting,
)

T = TypeVar("T")

_CARDS, _HANDS = Choice("C", "Each card", "main"), Choice("H", "Hands")
_COSTLIEST, _RETRY = Choice("C", "Costliest"), Choice("P", "Retry")
_STEPS = {"Up": -1, "Left": -1, "Down": 1, "Right": 1}


async def show_review(visit: Visit, game: Round) -> None:
    pc, index, key = visit.pc, 0, ""
    pages = (None, *game) if len(game) > 1 else game  # In company, the first page has everybody.

    def draw(index: int) -> None:
        if attempt := pages[index]:
            draw_grids(pc, attempt, par, best)
        else:
            draw_company(pc, game, par)

    # In company the steps from player to player take the button's room, and the summary has it.
    choices = _CARDS, _HANDS, *share_button(pc) * (len(game) == 1)
    with suppress(Back):
        par, best = await _think(pc, _rivals(game))
        while key != "Esc":
            key, index = await turn_pages(
                pc, len(pages), draw, *choices, index=index, also=SHARE.key
            )
            attempt = pages[index]
            if key == _HANDS.key:
                await show_hands(pc, (attempt,) if attempt else game)
            elif key == SHARE.key:
                await visit.share(game, final_score(par, game[0].card))
            elif key == _CARDS.key:
                with suppress(Back):
                    await _card_by_card(pc, attempt or game[0], par)


async def show_hands(pc: PC, game: Round) -> None:
    """After one player's last hand comes the next player's first."""
    hands = [(attempt, line) for attempt in game for line in LINES]
    await turn_pages(pc, len(hands), lambda index: draw_hand(pc, *hands[index]))


async def _card_by_card(pc: PC, attempt: Attempt, par: Grid) -> None:
    moves, costliest = await _think(pc, _moves(attempt))
    draw, count = (
        partial(draw_move, pc, shown_name(attempt.seat.name, pc.player), moves),
        len(moves),
    )
    cards, index = [card_key(at) for at in range(count)], 0
    choices = *[_COSTLIEST] * bool(costliest), _RETRY
    jumped_to = None
    while True:
        key, index = await turn_pages(pc, count, draw, *choices, index=index, also=_STEPS)
        if key in _STEPS:
            index = (index + _STEPS[key]) % count
        elif key in cards:
            index = cards.index(key)
        elif key == _RETRY.key:
            await retry(pc, attempt, par, index)
        elif key == _COSTLIEST.key:  # Each further C goes to the next costliest card.
            place = costliest.index(index) + 1 if index == jumped_to else 0
            index = jumped_to = costliest[place % len(costliest)]
        else:
            return


async def _think(pc: PC, work: Generator[None, None, T]) -> T:
    draw_waiting(pc)
    with key_raises(pc, "Esc", Back):
        return await pc.think(work)


def _rivals(game: Round) -> Generator[None, None, tuple[Grid, Grid]]:
    cards = game[0].stack.cards
    par_grid = yield from computer.par(cards)
    return par_grid, (yield from computer.hindsight(cards, [par_grid, *(own.grid for own in game)]))


def _moves(attempt: Attempt) -> Generator[None, None, tuple[list[Move], list[int]]]:
    found = yield from computer.review(attempt.stack.cards, attempt.grid)
    moves, grid = [], Grid()
    for card, square, best, cost in found.steps:
        moves.append(Move(grid, card, square, best, cost, reason(grid, card, best)))
        grid = grid.with_card(square, card)
    return moves, found.costliest()
