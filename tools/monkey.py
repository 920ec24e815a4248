"""Walks every screen, and checks the rules of tools/walking/rules.py: python -m tools.monkey

It walks each program in colour, in text and in mono, and each game in both faces. Then it fumbles
through them with random keys, clicks and pad buttons. An exception, a dead end, a dead button or a
save that the next sitting rejects is a fault too. Each distinct fault is shown once, with its
screen and with the commands and scripts that lead there.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tools.walking import rules
from tools.walking.screen import Start
from tools.walking.walk import PROGRAMS, Fault, Walk, distinct, starts

_CHECKED_OF_A_KIND = 12


def faults_of(walk: Walk, steps: int) -> list[Fault]:
    found = []
    for screen in distinct(walk.screens(steps), _CHECKED_OF_A_KIND):
        walk.tally["screens"] += 1
        found += [Fault(rule, how, screen) for rule, how in rules.broken(screen)]
    return found + walk.faults


def run(chosen: Iterable[Start], steps: int, seed: int = 1) -> tuple[list[Fault], Counter[str]]:
    """Returns each distinct fault by its shortest way, and a tally of what was played."""
    found, tally = list[Fault](), Counter[str]()
    for number, start in enumerate(chosen):
        start = start._replace(seed=1000 * seed + 100 * number)
        fumbling = Walk(start._replace(drawing="period"), fumbles=0.6)
        for walk, length in ((Walk(start), steps), (fumbling, steps // 5)):
            found += faults_of(walk, length)
            tally += walk.tally
    shortest: dict[object, Fault] = {}
    for fault in sorted(found, key=lambda one: sum(len(run.script) for run in one.screen.runs)):
        screen = fault.screen
        shortest.setdefault((screen.program, screen.face, screen.name, fault.rule), fault)
    return sorted(shortest.values(), key=headline), tally


def headline(fault: Fault) -> str:
    screen = fault.screen
    place = f"{screen.program}, {screen.face}, {screen.display}, {screen.name}"
    return f"{place}: {fault.rule}: {fault.how}"


def _commands(fault: Fault, folder: Path) -> Iterable[str]:
    folder.mkdir()
    for number, (start, script) in enumerate(fault.screen.runs, 1):
        file = folder / f"{number}.txt"
        file.write_text("\n".join([*script, "screen", ""]), "utf-8")
        words = " ".join(start.arguments)
        yield f"python -m retrotoys {words} --data-dir {folder / 'data'} --script {file}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", choices=PROGRAMS, help="the default is all of them")
    parser.add_argument("--steps", type=int, default=200, help="in each face, on each display")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--brief", action="store_true", help="print one line for each fault")
    asked = parser.parse_args()
    chosen = starts([asked.program] if asked.program else PROGRAMS)
    faults, tally = run(chosen, asked.steps, asked.seed)
    if faults and not asked.brief:
        folder = Path(tempfile.mkdtemp(prefix="monkey-"))
        for number, fault in enumerate(faults, 1):
            commands = _commands(fault, folder / str(number))
            print(f"{number}. {headline(fault)}", fault.screen.text, *commands, "", sep="\n")
    for number, fault in enumerate(faults, 1):
        print(f"{number}. {headline(fault)}")
    print(
        f"{len(faults)} faults on {tally['screens']} screens, in {tally['steps']} steps and "
        f"{tally['sittings']} sittings that finished {tally['hand_end']} Dominoes hands, "
        f"{tally['match_end']} matches and {tally['game']} Cribbage games"
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
