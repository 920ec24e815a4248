"""Kills copies at random, and checks what is left: python -m tools.kills [KILLS [SEED]]

The launcher, Dominoes, Cribbage Squares and a toy that saves the window's place run at once on one
data folder, and each is killed at a moment of its own. Every sitting is first rehearsed in memory,
which tells what must be on the disk after each step. Each is also recorded, and the recording must
hold every key that was answered. KILLS counts those of the launcher and the games.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from retrotoys.host.script.recording import load_recording
from tools.stress.rehearsal import CRIBBAGE, DOMINOES, PARTS, WINDOW, Part
from tools.stress.sample_folders import files_in

_LATEST_KILL = 0.005  # seconds after the chosen step
_PATIENCE = 120
# A script keeps none of a player's choices, and here those must be saved too.
_AS_FOR_A_PLAYER = """
from retrotoys import cli
from retrotoys.cli import play
start = play.start_for
play.start_for = lambda *given: start(*given)._replace(remembering=True)
raise SystemExit(cli.main())
"""


class Copy:
    """A real process. It prints a line after each line of its script, to count steps by."""

    def __init__(self, part: Part, folder: Path, scratch: Path, seed: int) -> None:
        self.part, self._folder = part, folder
        self._script = part.script_for(files_in(folder))
        self._rehearsed = part.rehearse(files_in(folder), seed)
        self._out, self._log, self._recording = (
            scratch / f"{part.name}.{kind}" for kind in ("out", "log", "rec")
        )
        self._log.write_bytes(b"")
        words = [sys.executable, "-c", _AS_FOR_A_PLAYER, *part.words, "--no-show", "--script", "-"]
        words += ["--seed", str(seed), "--data-dir", str(folder), "--log", str(self._log)]
        words += ["--record", str(self._recording)]
        with self._out.open("wb") as out:
            self._process = subprocess.Popen(words, bufsize=0, stdin=subprocess.PIPE, stdout=out)
        self._send([])

    @property
    def steps(self) -> int:
        """It is -1 until the program has started."""
        return self._lines_done() + self._log.read_bytes().count(b"\n")

    def reach(self, steps: int) -> None:
        give_up = time.monotonic() + _PATIENCE
        while self.steps < steps:
            assert self._process.poll() is None, f"{self.part.name} has ended by itself"
            assert time.monotonic() < give_up, f"{self.part.name} is stuck"
            time.sleep(0.001)

    def play_until_killed(self, chance: random.Random) -> None:
        self._send(self._script)
        self.reach(chance.randrange(len(self._rehearsed)))
        time.sleep(chance.uniform(0, _LATEST_KILL))
        self.close()

    def check(self) -> bool:
        """Returns whether the kill came before the end of the script."""
        self.part.check(files_in(self._folder), self._rehearsed, self.steps)
        done = [line.split() for line in self._script[: self._lines_done()]]
        keys = sum(len(words) - 1 for words in done if words[0] == "key")
        acts = load_recording(self._recording).acts if keys else ()
        assert sum(isinstance(act, str) for _, act in acts) >= keys, "the recording has lost a key"
        return self.steps < len(self._rehearsed) - 1

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _send(self, lines: list[str]) -> None:
        assert self._process.stdin is not None
        self._process.stdin.write(("\nspots\n".join(lines) + "\nspots\n").encode())

    def _lines_done(self) -> int:
        return self._out.read_bytes().count(b"\n") - 1


def run(kills: int, seed: int) -> Counter[str]:
    """Returns a tally of the kills that counted, and of what was played."""
    chance, tally, torn = random.Random(seed), Counter[str](), set[object]()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(len(PARTS)) as threads:
        scratch, folder = Path(name), Path(name, "data")
        while tally["kills"] < kills:
            with ExitStack() as stack:
                deals = chance.randrange(10**6)
                copies = [
                    stack.enter_context(closing(Copy(part, folder, scratch, deals)))
                    for part in PARTS
                ]
                for copy in copies:
                    copy.reach(0)
                chances = [random.Random(chance.random()) for _ in copies]
                list(threads.map(Copy.play_until_killed, copies, chances))
            for copy in copies:
                tally[copy.part.name] += copy.check()
            tally["kills"] = sum(tally[part.name] for part in PARTS if part is not WINDOW)
            torn |= {(path, path.stat().st_mtime_ns) for path in folder.glob(".*.part")}
            assert not list(folder.glob("*.BAD*")), "a save has been set aside"
        files = files_in(folder)
    tally["in a write"] = len(torn)
    tally["matches"], tally["games"] = DOMINOES.position(files)[2], CRIBBAGE.position(files)[1]
    return tally


def main(kills: int = 200, seed: int = 1987) -> None:
    tally = run(kills, seed)
    shares = ", ".join(f"{part.name} {tally[part.name]}" for part in PARTS)
    print(
        f"Kills: {shares}; {tally['in a write']} of them in a write, over"
        f" {tally['matches']} matches and {tally['games']} games: nothing was lost"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
