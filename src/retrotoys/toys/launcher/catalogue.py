"""The games, named without importing them."""

from collections.abc import Callable
from typing import NamedTuple

from retrotoys.pc.computer import Toy


class Game(NamedTuple):
    name: str
    title: str
    load: Callable[[], Toy]


def _dominoes() -> Toy:
    from retrotoys.toys.dominoes.program import main

    return main


def _cribbage() -> Toy:
    from retrotoys.toys.cribbage.program import main

    return main


GAMES = {
    game.name: game
    for game in (
        Game("dominoes", "Tommy's Dominoes", _dominoes),
        Game("cribbage", "Cribbage Squares", _cribbage),
    )
}
