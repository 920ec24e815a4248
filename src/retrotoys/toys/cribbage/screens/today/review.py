"""A game looked back on: its grid beside others, and then card by card."""

from collections.abc import Sequence
from typing import NamedTuple

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import BACK, HEADING, QUIET, TEXT, bar, page, tell
from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, Grid
from retrotoys.toys.cribbage.rules.scoring import HandScore, final_score, points_so_far, score_hands
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round, shown_name
from retrotoys.toys.cribbage.screens.style import card_in_words, card_name, deal_name, subject
from retrotoys.toys.cribbage.screens.today.cards import draw_small_grid, grid_panel
from retrotoys.toys.cribbage.screens.today.messages import as_sentence
from retrotoys.toys.cribbage.screens.today.summary import against_par, who_won

_LEFTS = (4, 30, 56)  # Three grids stand abreast.
_NARROW_LEFTS = (4, 24, 43, 63)  # Four do, without their points.
_CHOSEN = Ink(0xE0, 0x70)
_CARDS_IN_A_COLUMN = 8


class Move(NamedTuple):
    grid: Grid  # The card is not yet on it.
    card: Card
    square: int
    best: int  # The computer would have chosen this square.
    cost: int  # A cost is counted in tenths of an expected point.
    reason: str  # It explains the computer's square.


def card_key(index: int) -> str:
    return f"Card {index + 1}"


def draw_waiting(pc: PC) -> None:
    page(pc, "Review")
    tell(pc, 5, "The computer is trying the same cards...", QUIET)
    bar(pc, BACK)


def draw_grids(pc: PC, attempt: Attempt, par: Grid, best: Grid) -> None:
    starter, name = attempt.card, shown_name(attempt.seat.name, pc.player)
    _start(pc, "Review", attempt)
    _draw_scored(pc, 1, name, attempt.grid, starter, attempt.penalty)
    _draw_scored(pc, 2, "PAR", par, starter)
    _draw_scored(pc, 3, "BEST IN HINDSIGHT", best, starter)
    verdict = against_par(name, attempt.score, final_score(par, starter))
    verdict += f" The clock cost {attempt.penalty}." * bool(attempt.penalty)
    verdict += " The game was helped." * (attempt.helped and not attempt.seat.is_computer)
    tell(pc, 19, verdict, HEADING)
    elements = zip(
        HandScore._fields, _sums(attempt.grid, starter), _sums(par, starter), strict=True
    )
    sums = [f"{element} {own} ({pars})" for element, own, pars in elements if own or pars]
    sums[0] = sums[0].replace("(", "(par ")
    tell(pc, 21, f"{', '.join(sums).capitalize()}.", QUIET)


def draw_company(pc: PC, game: Round, par: Grid) -> None:
    """Sets the players' grids side by side. Two leave room for par's."""
    starter = game[0].card
    _start(pc, "Review", game[0])
    for number, own in enumerate(game, 1):
        points = [hand.total for hand in score_hands(own.grid, starter)]
        heading = f"{own.seat.name} {own.score}"
        _draw(pc, number, heading, own.grid, points if len(game) <= len(_LEFTS) else [])
    if len(game) < len(_LEFTS):
        _draw_scored(pc, len(_LEFTS), "PAR", par, starter)
    tell(pc, 19, f"{who_won(game)} Par was {final_score(par, starter)}.", HEADING)
    tell(pc, 21, "The next pages set each player's grid beside par.", QUIET)


def draw_retry(pc: PC, retry: Attempt, real: Attempt, par: Grid) -> None:
    _start(pc, "Second try", real)
    _draw_scored(pc, 1, "THIS TRY", retry.grid, real.card, retry.penalty)
    _draw_scored(pc, 2, "THE REAL GAME", real.grid, real.card, real.penalty)
    _draw_scored(pc, 3, "PAR", par, real.card)
    on_real, on_par = retry.score - real.score, retry.score - final_score(par, real.card)
    tell(pc, 19, f"That is {on_real:+} on the real game, and {on_par:+} on par.", HEADING)
    tell(pc, 21, "A second try is not recorded.", QUIET)


def draw_move(pc: PC, name: str, moves: Sequence[Move], index: int) -> None:
    grid, card, square, best, cost, reason = moves[index]
    page(pc, "Card by card", f"Card {index + 1} of {len(moves)}: {card_name(card)}")
    for number, (who, chosen) in enumerate(((subject(name), square), ("The computer", best)), 1):
        placed, heading = grid.with_card(chosen, card), f"{who}: square {LETTERS[chosen]}"
        _draw(pc, number, heading, placed, points_so_far(placed), [chosen])
    loss = f"{cost / 10:.1f} points, on average" if cost else "next to nothing"
    verdict = f"Square {LETTERS[square]} " + ("was best." if square == best else f"cost {loss}.")
    tell(pc, 19, verdict, HEADING)
    tell(pc, 21, f"Why square {LETTERS[best]}? {as_sentence(reason)}", QUIET)
    _draw_costs(pc, moves, index)


def _draw_costs(pc: PC, moves: Sequence[Move], index: int) -> None:
    total = f"COSTS: {sum(move.cost for move in moves) / 10:.1f} IN ALL"
    tell(pc, 4, total, QUIET, _LEFTS[2], 22)
    for at, move in enumerate(moves):
        across, down = divmod(at, _CARDS_IN_A_COLUMN)
        row, column, cost = 6 + 2 * down, _LEFTS[2] - 1 + 12 * across, f"{move.cost / 10:.1f}"
        ink = _CHOSEN if at == index else TEXT if move.cost else QUIET
        text = f"{card_name(move.card):>4} {cost if move.cost else '·':>4} "
        pc.write(row, column, text, ink.on(pc))
        label = f"Card {at + 1}, the {card_in_words(move.card)}, cost {cost}"
        pc.offer(
            Choice(card_key(at), label, "move"),
            (row, column, len(text), 2),
            text=" ".join(text.split()),
            chosen=at == index,
        )


def _start(pc: PC, title: str, attempt: Attempt) -> None:
    facts = deal_name(attempt.stack), f"Seventeenth card {card_name(attempt.card)}"
    page(pc, title, ". ".join(filter(None, facts)))


def _sums(grid: Grid, starter: Card) -> list[int]:
    return [sum(element) for element in zip(*score_hands(grid, starter), strict=True)]


def _draw_scored(pc: PC, number: int, name: str, grid: Grid, card: Card, penalty: int = 0) -> None:
    points = [hand.total for hand in score_hands(grid, card)]
    _draw(pc, number, f"{name} {sum(points) - penalty}", grid, points)


def _draw(
    pc: PC, number: int, heading: str, grid: Grid, points: list[int], marked: Sequence[int] = ()
) -> None:
    left = (_LEFTS if points else _NARROW_LEFTS)[number - 1]
    pc.write(4, left, heading, TEXT.on(pc))
    pc.say(3 + 2 * number, heading, under=grid_panel(number))  # It comes just before its grid.
    draw_small_grid(pc, 5, left, grid, points, marked, number)
