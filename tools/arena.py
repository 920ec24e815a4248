"""Measures the computer players: each result with its margin of error, and their thinking time.

python -m tools.arena                       every row, at its full count
python -m tools.arena threes teeter -n 40   two rows, 40 matches each

Each seeded Dominoes deal is played from both seats. Options that a row does not name are the
defaults.
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import count
from math import sqrt
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import choose, hint
from retrotoys.toys.dominoes.rules.deal import REFUSALS, Deal, Player, new_deal, would_refuse
from retrotoys.toys.dominoes.rules.options import USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View, opening
from tools.arenas import cribbage_arena, review_arena
from tools.arenas.stopwatch import Stopwatch

Strategy = Callable[[View, Dice], Move]

CRIBBAGE_DEALS = 5000
REVIEWED_HANDS = 60


class Row(NamedTuple):
    player: str
    rival: str
    options: Options
    matches: int
    target: int  # percent of matches won


def _usual(game: Game) -> Options:
    return Options(game, target=USUAL_TARGET[game])


def _strict(game: Game) -> Options:
    return _usual(game)._replace(bones=7, spinners=1, strict=True)


ROWS = {
    "fives": Row("expert", "greedy", _strict(Game.FIVES), 400, 90),
    "threes": Row("expert", "greedy", _strict(Game.THREES), 400, 70),
    "default": Row("expert", "greedy", Options(), 200, 97),
    "teeter": Row("expert", "grabber", _usual(Game.THREES), 400, 75),
    **{
        f"{level}-{game}": Row(level, below, _usual(game), 200, 60)
        for level, below in (("normal", "easy"), ("expert", "normal"))
        for game in Game
    },
    "hints": Row("hint", "normal", _usual(Game.FIVES), 10, 60),
}


def greedy(view: View, dice: Dice) -> Move:
    """Most points now, else the bone with most pips; never a voluntary draw."""
    return max(view.plays(), key=lambda play: (view.points(play), play.bone.pips))


def grabber(view: View, dice: Dice) -> Move:
    """A greedy player who first takes the whole boneyard."""
    return DRAW if view.may_draw() else greedy(view, dice)


def strategy(name: str, stopwatch: Stopwatch) -> Strategy:
    if name == "hint":
        return lambda view, dice: stopwatch.run(hint(view, dice)).move
    return {"greedy": greedy, "grabber": grabber}.get(
        name, lambda view, dice: stopwatch.run(choose(view, name, dice))
    )


def accepted_deal(size: int, dice: Dice) -> Deal:
    """Both seats refuse by the computer's rule, while they have a refusal left."""
    refusals = dict.fromkeys((Player.COMPUTER, Player.YOU), REFUSALS)
    while True:
        deal = new_deal(size, dice)
        refusing = [seat for seat in refusals if refusals[seat] and would_refuse(deal.hands[seat])]
        if not refusing:
            return deal
        refusals[refusing[0]] -= 1


def play_match(options: Options, seats: Sequence[Strategy], *name: int | str) -> Player:
    """The winner. The name fixes each hand's deal and leader, whoever sits where."""
    scores, hands = (0, 0), count()
    while True:
        hand = next(hands)
        dice = Dice(*name, "deal", hand)
        deal = accepted_deal(options.bones, dice)
        position = opening(options, deal, dice.choice(tuple(Player)), scores)
        while not position.is_over:
            move: Move = DRAW
            if position.plays():
                dice = Dice(*name, "move", hand, len(position.moves))
                move = seats[position.turn](position.view(), dice)
            position = position.after(move)
        if position.winner is not None:
            return position.winner
        scores = position.scores


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of matches won."""
    z = 1.96
    middle = wins + z * z / 2
    reach = z * sqrt(wins * (matches - wins) / matches + z * z / 4)
    return (middle - reach) / (matches + z * z), (middle + reach) / (matches + z * z)


def count_wins(row: Row, matches: int, seed: int, stopwatch: Stopwatch) -> int:
    player, rival = strategy(row.player, stopwatch), strategy(row.rival, Stopwatch())
    return sum(
        play_match(row.options, seats, seed, pair) == seat
        for pair in range(matches // 2)
        for seat, seats in enumerate(((player, rival), (rival, player)))
    )


def report(name: str, matches: int | None, seed: int) -> list[str]:
    if name == "cribbage":
        return cribbage_arena.report(matches or CRIBBAGE_DEALS, seed)
    if name == "review":
        return review_arena.report(matches or REVIEWED_HANDS, seed)
    row, stopwatch = ROWS[name], Stopwatch()
    matches = matches or row.matches
    wins = count_wins(row, matches, seed, stopwatch)
    low, high = interval(wins, matches)
    verdict = "met" if wins * 100 >= row.target * matches else "MISSED"
    return [
        f"{name}: {row.player} beats {row.rival} in {wins} of {matches}, {wins / matches:.1%} "
        f"({low:.1%} to {high:.1%}); target {row.target}% {verdict}",
        f"    {stopwatch}",
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    names = [*ROWS, "review", "cribbage"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(names)}")
    parser.add_argument("-n", "--count", type=int, help="matches, hands or deals in each row")
    parser.add_argument("--seed", type=int, default=1987)
    given = parser.parse_args(arguments)
    for name in given.rows:
        if name not in names:
            parser.error(f"no row is called {name!r}; the rows are {', '.join(names)}")
    if given.count is not None and (given.count < 2 or given.count % 2):
        parser.error("the count must be even and at least 2, as deals are played from both seats")
    for name in given.rows or names:
        print(*report(name, given.count, given.seed), sep="\n", flush=True)


if __name__ == "__main__":
    main()
