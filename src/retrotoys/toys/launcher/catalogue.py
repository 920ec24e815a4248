"""The games, named without importing them."""

from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.computer import Toy


class Game(NamedTuple):
    name: str
    title: str
    year: int
    about: str
    extras: str
    manual: str  # the file that an owner may put in the data folder
    files: tuple[str, ...]  # its saves
    program: Callable[[], ModuleType]

    def load(self) -> Toy:
        main: Toy = self.program().main
        return main

    async def demo(self, pc: PC) -> None:
        await self.program().demo(pc)


def _dominoes() -> ModuleType:
    from retrotoys.toys.dominoes import program

    return program


def _cribbage() -> ModuleType:
    from retrotoys.toys.cribbage import program

    return program


DOMINOES = Game(
    "dominoes",
    "Tommy's Dominoes",
    1987,
    "Draw or muggins against the PC.",
    "{F3} table view   {F4} hint",
    "DOMINOES.DOC",
    ("DOMINOES.TMP", "DOMINOES.SCR", "DOMINOES.BAK"),
    _dominoes,
)
CRIBBAGE = Game(
    "cribbage",
    "Cribbage Squares",
    1986,
    "Make 8 hands against the clock.",
    "{F2} the PC plays   {F4} hint",
    "CRIBBAGE.INS",
    ("CRIBBAGE.TOP", "CRIBBAGE.BAK"),
    _cribbage,
)
GAMES = {game.name: game for game in (DOMINOES, CRIBBAGE)}
