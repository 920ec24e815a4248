"""Presses seeded random keys in both games and the launcher: python -m tools.monkey [KEYS [SEED]]

Any exception fails it. So does a dead end, which is a screen from which the game cannot be played
on, or cannot be left; and so does a save that the next sitting rejects.
"""

import random
import sys
from collections import Counter
from itertools import cycle, product

from retrotoys.pc import raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.settings import LEVELS
from tools.support.fumbling import TOYS, USEFUL_KEYS, fumble
from tools.support.sitting import Sitting

_LONGEST_SITTING = 1500  # keys


def _plays_on(sitting: Sitting, chance: random.Random) -> None:
    logged = len(sitting.events)
    for _ in range(20_000):
        if len(sitting.events) > logged or not sitting.program.running:
            return
        sitting.press("Esc" if chance.random() < 0.03 else chance.choice(USEFUL_KEYS))
        sitting.wait(0.5)
    raise AssertionError(f"nothing can be played from here:\n{sitting.text}")


def _leaves(sitting: Sitting) -> None:
    for key in ("Esc", "F7", "y", "q") * 8:
        sitting.press(key)
        sitting.wait(5)
    assert not sitting.program.running, f"there is no way out of here:\n{sitting.text}"


def run(keys: int, seed: int) -> Counter[str]:
    """Returns a tally of what was played."""
    chance, disk, tally = random.Random(seed), MemoryDisk(), Counter[str]()
    for name, mono in cycle(product(TOYS, (False, True))):
        if tally["keys"] >= keys:
            break
        show, text, level = chance.random() < 0.3, chance.random() < 0.2, chance.choice(LEVELS)
        settings = {"mono": mono, "show": show, "text": text, "level": level}
        sitting = Sitting(TOYS[name], disk=disk, seed=chance.randrange(10**6), **settings)
        for _ in range(chance.randrange(_LONGEST_SITTING)):
            if sitting.program.running:
                fumble(sitting, chance)
                tally["keys"] += 1
        raster.picture(sitting.machine.video)
        _leaves(sitting) if chance.random() < 0.5 else _plays_on(sitting, chance)
        sitting.program.stop()
        assert not [file for file in disk.files if ".BAD" in file], f"{name} rejected its own save"
        tally.update(["sittings", *(str(event["event"]) for event in sitting.events)])
    return tally


if __name__ == "__main__":
    words = sys.argv[1:]
    played = run(int(words[0]) if words else 1_000_000, int(words[1]) if words[1:] else 1987)
    print(
        f"{played['keys']} keys in {played['sittings']} sittings, with {played['match_end']} "
        f"Dominoes matches and {played['game']} Cribbage games finished: no exception, no dead end"
    )
