"""Refits the weights of the Cribbage Squares player, and rewrites computer/weights.py.

The fit runs backwards from the full grid. With each number of free squares, least squares makes
the weighed measures of a grid match what the grid is worth one card later, averaged over every
card that may come and with that card in its best square.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.cribbage import computer
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.computer.outlook import POINT, Measures, measure
from retrotoys.toys.cribbage.computer.player import Weights, worth
from retrotoys.toys.cribbage.rules.cards import Cards, shuffle, unseen
from retrotoys.toys.cribbage.rules.grid import SQUARES, Grid

ONE = 1000
MEAN_ALONE = [ONE * (name == "mean") for name in Measures._fields]
RIVALS = 5  # only the best few squares need telling apart
RIDGE = 0.3  # holds a weight that the grids say nothing about at its value in MEAN_ALONE

HEADING = '''"""Written by tools/fit_cribbage.py: do not edit.

A row for each number of free squares, from 0, and a column for each of outlook.Measures, in
thousandths.
"""
'''


class Choice(NamedTuple):
    rivals: Layouts
    to_come: Cards


def choices_met(weights: Weights, deals: list[Cards]) -> dict[int, list[Choice]]:
    """Plays the deals, and files each real choice under the squares that it leaves free."""
    met = defaultdict(list)
    for cards in deals:
        layouts = Layouts.of(Grid())
        for turned, card in enumerate(cards[:-1], 1):
            placed, to_come = layouts.with_card(card), unseen(cards[:turned])
            # Mirror images are worth exactly the same, and count once.
            best = np.unique(-worth(placed, to_come, weights), return_index=True)[1][:RIVALS]
            if len(best) > 1:
                rivals = Layouts(placed.lines[:, best], placed.free[best])
                met[len(SQUARES) - turned].append(Choice(rivals, to_come))
            layouts = Layouts(placed.lines[:, best[:1]], placed.free[best[:1]])
    return met


def one_card_later(choice: Choice, weights: Weights) -> np.ndarray:
    """What each rival is worth, in points."""
    best = []
    for card in choice.to_come:
        rest = tuple(other for other in choice.to_come if other != card)
        values = worth(choice.rivals.with_card(card), rest, weights)
        best.append(values.reshape(choice.rivals.free.shape).max(axis=1))
    return np.mean(best, axis=0) / (POINT * ONE)


def fitted_row(choices: list[Choice], later_rows: Weights) -> list[int]:
    prior = np.array(MEAN_ALONE) / ONE
    measures, values = [RIDGE**0.5 * np.eye(len(prior))], [RIDGE**0.5 * prior]
    for choice in choices:
        # A move depends only on how the rivals differ, so their mean is taken off.
        figures = np.array(measure(*choice)).T / POINT
        later = one_card_later(choice, later_rows)
        measures.append(figures - figures.mean(axis=0))
        values.append(later - later.mean())
    row = np.linalg.lstsq(np.concatenate(measures), np.concatenate(values), rcond=None)[0]
    return [round(ONE * float(weight)) for weight in row]


def fit(deals: int, rounds: int) -> Weights:
    """Each round learns from the games of the player that the last one made."""
    weights = [MEAN_ALONE] * len(SQUARES)
    for turn in range(rounds):
        met = choices_met(weights, [shuffle(Dice("fit", turn, deal)) for deal in range(deals)])
        weights = [MEAN_ALONE]
        for free in SQUARES[1:]:
            weights.append(fitted_row(met[free], weights))
    return weights


def source(weights: Weights) -> str:
    width = max(len(str(weight)) for row in weights for weight in row)
    rows = "".join(f"    ({','.join(f'{w:{width + 1}}' for w in row)}),\n" for row in weights)
    return f"{HEADING}\nWEIGHTS = (\n{rows})  # fmt: skip\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="in each round")
    parser.add_argument("--rounds", type=int, default=2)
    args = parser.parse_args()
    if min(args.deals, args.rounds) < 1:
        parser.error("--deals and --rounds must be at least 1")
    text = source(fit(args.deals, args.rounds))
    path = Path(computer.__file__).with_name("weights.py")
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
