"""Trains the Cribbage Squares network from nothing, and rewrites assets/cribbage/weights.txt.

Run it after changing an input or a layer. It changes par. The shipped weights came from the
defaults, 8,000 steps of 16 deals with seed 1, in about eight minutes of CPU time. Its sums are not
exact, so another machine may get other weights. The method is in cribbage_training.py.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from retrotoys.resources import resource
from retrotoys.toys.cribbage.computer.holdings import GRAIN
from retrotoys.toys.cribbage.computer.network import WEIGHTS_FILE, Weights
from tools.arenas.cribbage_training import DEALS_IN_A_STEP, train

STEPS = 8000
HEADING = f"Written by tools/fit_cribbage.py: do not edit. The unit is 1/{GRAIN}."


def written(weights: Weights) -> str:
    paragraphs = [HEADING]
    for name, matrix in weights._asdict().items():
        rows = np.rint(matrix * GRAIN).astype(np.int64).tolist()
        paragraphs.append("\n".join([name, *(" ".join(map(str, row)) for row in rows)]))
    return "\n\n".join(paragraphs) + "\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS, help=f"of {DEALS_IN_A_STEP} deals each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=resource(f"assets/{WEIGHTS_FILE}"))
    given = parser.parse_args(arguments)
    if given.steps < 1 or given.seed < 0:
        parser.error("--steps must be at least 1, and --seed at least 0")
    if not given.output.parent.is_dir():
        parser.error(f"there is no folder {given.output.parent}")
    for step, weights in enumerate(train(given.steps, given.seed), 1):
        if step % 1000 == 0:
            print(f"Step {step} of {given.steps}", flush=True)
        if step == given.steps:
            given.output.write_text(written(weights), encoding="utf-8", newline="\n")
    print(f"Wrote {given.output}")


if __name__ == "__main__":
    main()
