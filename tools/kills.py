"""Kills Dominoes at random moments, and checks what is left: python -m tools.kills [KILLS [SEED]]

The demo plays match after match for a bet, in one data folder. Before each start the same sitting
is rehearsed in memory, which tells what must be on the disk after each event of the log.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from retrotoys.pc import PC
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.dominoes.program import main as dominoes
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from tools.support.sitting import Sitting

Files = dict[str, bytes]
Position = tuple[object, ...]

_LATEST_KILL = 0.05  # seconds after the first prompt
_NEW_MATCH = ["type 37s7n60", "key Enter n 5"]
_TO_THE_END = ["key F2", "until WIN THE MATCH"]


def files_in(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in folder.glob("DOMINOES.*")}


def _disk(files: Files) -> MemoryDisk:
    disk = MemoryDisk()
    disk.files.update(files)
    return disk


def position(files: Files) -> Position:
    """What a restart would find: the match or its hand, the pots, and the matches on record."""
    pc = PC(Machine(Settings()), _disk(files), 0)
    with dominoes_keeper(pc) as keeper:
        saves = Saves(keeper)
    assert not pc.notices, pc.notices
    assert sum(saves.ledger.pots) == 200_00
    return saves.hand or saves.ledger.match, saves.ledger.pots, len(saves.ledger.history)


def script_for(files: Files) -> list[str]:
    return _TO_THE_END if position(files)[0] else _NEW_MATCH + _TO_THE_END


def rehearse(files: Files, seed: int) -> list[Position]:
    """The position at the start, and as each event is logged."""
    disk, positions = _disk(files), [position(files)]
    sitting = Sitting(
        dominoes, disk=disk, seed=seed, log=lambda _: positions.append(position(disk.files))
    )
    sitting.do(*script_for(files))
    return positions


def check(files: Files, rehearsed: list[Position], logged: int) -> None:
    """The disk must hold all that was logged, and at most the one move that came next."""
    before = rehearsed[logged]
    after = next((later for later in rehearsed[logged:] if later != before), before)
    assert position(files) in (before, after), f"the game is lost after {logged} events"


def run(kills: int, seed: int) -> tuple[int, int]:
    """Returns the matches finished, and the kills that fell in the middle of a write."""
    chance, landed, mid_write = random.Random(seed), 0, 0
    with tempfile.TemporaryDirectory() as name:
        folder, log = Path(name), Path(name, "log")
        command = [sys.executable, "-m", "retrotoys", "dominoes", "--no-show", "--script", "-"]
        command += ["--seed", str(seed), "--data-dir", name, "--log", str(log)]
        while landed < kills:
            files = files_in(folder)
            rehearsed = rehearse(files, seed)
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            with subprocess.Popen(command, bufsize=0, **pipes) as game:
                game.stdin.write("\n".join(["state", *script_for(files), ""]).encode())
                game.stdout.read(1)
                time.sleep(chance.uniform(0, _LATEST_KILL))
                game.kill()
            logged = log.read_text().count("\n")
            check(files_in(folder), rehearsed, logged)
            landed += logged < len(rehearsed) - 1  # else the match was over before the kill
            parts = [part.stat().st_mtime_ns for part in folder.glob(".*.part")]
            mid_write += max(parts, default=0) >= log.stat().st_mtime_ns
            log.unlink()
        return position(files_in(folder))[2], mid_write


if __name__ == "__main__":
    words = sys.argv[1:]
    count = int(words[0]) if words else 500
    matches, torn = run(count, int(words[1]) if words[1:] else 1987)
    print(f"{count} kills over {matches} matches, {torn} of them in a write: nothing was lost")
