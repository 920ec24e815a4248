"""What must be on the disk at each step of a sitting, found by playing it first in memory.

A step is an event of the log, or a line of the script that has been carried out.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from retrotoys.host.window.desktop.placement import load_place
from retrotoys.pc import PC
from retrotoys.pc.computer import Toy
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.cribbage.rules.sitting import Kind
from retrotoys.toys.cribbage.saves import keeping
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.saves.preferences import PREFERENCES, Preferences
from tools.drivers.sitting import Sitting, load_settings
from tools.stress import wandering_window
from tools.stress.fumbling import TOYS
from tools.stress.sample_folders import Files, disk_with

Position = tuple[Any, ...]


class Part(NamedTuple):
    """One of the programs that share a folder."""

    name: str
    words: tuple[str, ...]  # its command line
    toy: Toy
    load: Callable[[PC], Position]  # what a restart would find
    plan: Callable[[PC], list[str]]  # a script that goes on from there

    def position(self, files: Files) -> Position:
        position = self.load(pc := _pc_with(files))
        assert not pc.notices, pc.notices
        return position

    def script_for(self, files: Files) -> list[str]:
        return self.plan(_pc_with(files))

    def rehearse(self, files: Files, seed: int) -> list[Position]:
        """The position at the start, and after each step."""
        disk, positions = disk_with(files), [self.position(files)]

        def step(event: object = None) -> None:
            positions.append(self.position(disk.files))

        settings = {"volume": load_settings(disk)[0].volume}
        sitting = Sitting(self.toy, disk=disk, seed=seed, remembering=True, log=step, **settings)
        for line in self.script_for(files):
            sitting.do(line)
            step()
        sitting.close()
        return positions

    def check(self, files: Files, rehearsed: list[Position], steps: int) -> None:
        """The disk must hold all that those steps did, and at most the next change."""
        before = rehearsed[steps]
        after = next((later for later in rehearsed[steps:] if later != before), before)
        assert self.position(files) in (before, after), f"{self.name} is lost after {steps} steps"


def _pc_with(files: Files) -> PC:
    return PC(Machine(Settings()), disk_with(files), 0)


def _dominoes(pc: PC) -> Position:
    """The match or its hand, the pots, the matches on record, and the border."""
    with dominoes_keeper(pc) as keeper:
        saves, choices = Saves(keeper), keeper.open("DOMINOES.CFG", PREFERENCES).value
    ledger, border = saves.ledger, (choices or Preferences()).border
    assert sum(ledger.pots) == 200_00
    return saves.hand or ledger.match, ledger.pots, len(ledger.history), border


def _a_match_for_a_bet(pc: PC) -> list[str]:
    """Each match has a border of its own, two on from the last."""
    match, _, matches, border = _dominoes(pc)
    set_up = [] if match else ["type 37s7n60", "key Enter n 5"]
    borders = ["key F10"] * ((3 + 2 * matches - border) % 16)
    return [*borders, *set_up, "key F2", "until WIN THE MATCH"]


def _cribbage(pc: PC) -> Position:
    """The squares of the game in progress, the games and points so far, and the top ten's scores.

    A full grid counts as scored, since resuming it asks for no more moves.
    """
    with keeping.keeper(pc) as keeper:
        saves = keeping.Saves(keeper)
    standings, squares = saves.standings, []
    games, points = standings.everybody.games, standings.everybody.points
    scores = [entry.score for entry in standings.top_ten]
    sitting = saves.shelf.latest(Kind.QUICK)
    if sitting and not standings.finished.has(sitting.serial):
        if sitting.attempt.is_full:
            score = sitting.attempt.score
            games, points, scores = games + 1, points + score, [*scores, score]
        else:
            squares = sitting.attempt.squares
    return squares, games, points, sorted(scores, reverse=True)[:10]


def _a_quick_game(pc: PC) -> list[str]:
    sitting = keeping.Saves(keeping.keeper(pc)).shelf.latest(Kind.QUICK)
    lines = ["key q", "wait 1", "key Space", "wait 1"]
    for letter in "abcdefghijklmnop"[len(sitting.attempt.squares) if sitting else 0 :]:
        lines += [f"key {letter}", "wait 1"]
    return [*lines, "wait 200"]


def _launcher(pc: PC) -> Position:
    settings, problems = load_settings(pc.disk)
    assert not problems, problems
    return (settings.volume,)


def _a_look_round(pc: PC) -> list[str]:
    return ["key s", *["key v"] * 8, "key Esc", "wait 2", "key h Esc g Esc", "key s v Esc"]


DOMINOES = Part("dominoes", ("dominoes",), TOYS["dominoes"], _dominoes, _a_match_for_a_bet)
CRIBBAGE = Part("cribbage", ("cribbage",), TOYS["cribbage"], _cribbage, _a_quick_game)
LAUNCHER = Part("launcher", (), TOYS["launcher"], _launcher, _a_look_round)
WINDOW = Part(
    "window",
    ("run", wandering_window.__file__),
    wandering_window.main,
    load=lambda pc: (load_place(pc.disk),),
    plan=lambda pc: ["key Right"] * 12,
)
PARTS = (DOMINOES, CRIBBAGE, LAUNCHER, WINDOW)
