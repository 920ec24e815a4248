"""Draws random statements here and in PC-BASIC, and compares every dot after each.

python -m tools.basic_oracle [STATEMENTS] [--seed N]

They come 20 to a screen, in both graphics modes, with floats, patterns, arcs, views and windows.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from retrotoys.pc import PC
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.fonts import Dots
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tools.oracles.basic_statements import Scene, Statement
from tools.oracles.pc_basic import PCBasic

_TO_A_SCENE = 20

Verdict = Literal["the same", "one dot off", "different"]


class Result(NamedTuple):
    verb: str
    verdict: Verdict
    changed: bool  # The statement changed PC-BASIC's screen, or gave a value.
    scene: tuple[str, ...]  # These are the screen's statements up to this one.


def compare(count: int, seed: int) -> Iterator[Result]:
    """The screens take turns between the two graphics modes."""
    chance, machine = Random(seed), Machine(Settings())
    pc = PC(machine, MemoryDisk(), 0)
    with PCBasic() as basic:
        for number, done in enumerate(range(0, count, _TO_A_SCENE)):
            scene = Scene(chance, mode=1 + number % 2)
            basic.execute(scene.start().basic)
            scene.start().call(pc)
            history, before = (scene.start().basic,), basic.dots()
            for statement in scene.statements(min(_TO_A_SCENE, count - done)):
                history += (statement.basic,)
                if statement.gives_value:
                    agree = statement.call(pc) == basic.value(statement.basic)
                    yield Result(
                        statement.verb, "the same" if agree else "different", True, history
                    )
                    continue
                statement.call(pc)
                theirs, ours = _drawn(basic, statement), machine.video.dots
                assert ours is not None
                verdict = judge(statement.verb, ours, theirs)
                yield Result(statement.verb, verdict, (theirs != before).any(), history)
                ours[:] = before = theirs  # So one difference is not counted again.


def _drawn(basic: PCBasic, statement: Statement) -> Dots:
    if statement.file:
        (basic.disk / "PICTURE.BAS").write_bytes(statement.file)
    basic.run(statement.basic)
    return basic.dots()


def judge(verb: str, ours: Dots, theirs: Dots) -> Verdict:
    if np.array_equal(ours, theirs):
        return "the same"
    near = verb == "circle" and _has_beside(ours, theirs) and _has_beside(theirs, ours)
    return "one dot off" if near else "different"


def _has_beside(one: Dots, other: Dots) -> bool:
    """Whether each dot of one that differs has its colour within a dot of it in the other."""
    return all(
        one[y, x] in other[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2]
        for y, x in np.argwhere(one != other)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("statements", nargs="?", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    counts: dict[str, Counter[str]] = {}
    for result in compare(options.statements, options.seed):
        for name in (result.verb, "all"):
            counts.setdefault(name, Counter()).update(["statements", result.verdict])
            counts[name]["with an effect"] += int(result.changed)
        if result.verdict == "different":
            print("The last of these differs:", *result.scene, sep="\n  ", file=sys.stderr)
    columns = ("statements", "with an effect", "the same", "one dot off", "different")
    print("| verb |", " | ".join(columns), "|\n|---|" + "--:|" * len(columns))
    for verb in sorted(counts, key=lambda verb: (verb == "all", verb)):
        print(f"| {verb} |", " | ".join(str(counts[verb][column]) for column in columns), "|")
    return int(any(count["different"] for count in counts.values()))


if __name__ == "__main__":
    sys.exit(main())
