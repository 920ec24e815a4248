"""Types, clicks and pads at random in all the programs: python -m tools.monkey [ACTS [SEED]]

Any exception fails it. So does a dead end, which is a screen from which the game cannot be played
on, or cannot be left; a save that the next sitting rejects; and a screen that waits with no spot,
with two spots that overlap, or with one that a pad cannot reach. So does a spot that quits,
resigns, drops or gives up, if a second click or A would press it and the first did not mean that.
"""

import random
import sys
from collections import Counter
from itertools import combinations, cycle, product

from retrotoys.app.catalogue import GAMES
from retrotoys.host.live.controls import Click
from retrotoys.host.live.pad import Button
from retrotoys.pc import raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.keyboard import FUNCTION_KEYS
from retrotoys.pc.settings import LEVELS, PC_SETTINGS
from tools.drivers.sitting import Sitting
from tools.stress.fumbling import TOYS, USEFUL_KEYS, enter, fumble, is_at_prompt

_LONGEST_SITTING = 1500  # acts
_LONGEST_PAUSE = 15  # seconds, between two steps of a game that plays itself
_LOOKS = (0, 0.5, 1.5, 3, 5)  # seconds between the looks at a screen while it settles


def _plays_on(sitting: Sitting, chance: random.Random) -> None:
    logged = len(sitting.events)
    for _ in range(20_000):
        if len(sitting.events) > logged or not sitting.program.running:
            return
        if "LESSON" in "".join(sitting.rows[:4]):  # A lesson takes only its own moves.
            sitting.press("F8")
        if is_at_prompt(sitting):
            enter(sitting, chance.choice(list(GAMES)))
        sitting.press("Esc" if chance.random() < 0.03 else chance.choice(USEFUL_KEYS))
        sitting.wait(0.5)
    raise AssertionError(f"nothing can be played from here:\n{sitting.text}")


def _leaves(sitting: Sitting) -> None:
    for key in ("Esc", "F7", "y", "q") * 8:
        enter(sitting, "exit") if is_at_prompt(sitting) else sitting.press(key)
        sitting.wait(5)
    assert not sitting.program.running, f"there is no way out of here:\n{sitting.text}"


def _check_spots(sitting: Sitting, checked: set[object]) -> None:
    video = sitting.machine.seen()
    if (layout := (video.spots, video.anywhere)) not in checked:
        checked.add(layout)
        for one, other in combinations(video.spots, 2):
            assert not one.touches(*other.area), f"{one} overlaps {other}:\n{sitting.text}"
        out_of_reach = set(video.all_spots()) - set(sitting.routes())
        assert not out_of_reach, f"a pad cannot reach {out_of_reach}:\n{sitting.text}"


def _offers_a_spot(sitting: Sitting) -> None:
    """A screen that waits must offer more than the function keys, which answer nothing."""
    if sitting.machine.settings.purist and is_at_prompt(sitting):
        return  # A purist has asked for the bare prompt.
    before = sitting.text, len(sitting.events)
    for _ in range(2 * _LONGEST_PAUSE):
        can_be_answered = any(spot.key not in FUNCTION_KEYS for spot in sitting.spots)
        goes_on = (sitting.text, len(sitting.events)) != before
        if can_be_answered or goes_on or not sitting.program.running:
            return
        sitting.wait(0.5)
    raise AssertionError(f"this screen waits, with nothing to click:\n{sitting.text}")


def _explores(sitting: Sitting, chance: random.Random, tried: Counter[object]) -> None:
    """Presses the least tried of this screen's spots, and watches what comes up under it."""
    video = sitting.machine.seen()
    screen = video.mode, frozenset(spot.key for spot in video.spots if spot.key.isalpha())
    # Quitting is left to the other acts, or no game would be finished.
    spots = [spot for spot in video.spots if spot.key != "F7" and spot.role != "harmful"]
    if not spots:
        return
    spot = min(spots, key=lambda spot: (tried[screen, spot.key], chance.random()))
    tried[screen, spot.key] += 1
    by_pad = [*sitting.routes()[spot], Button.A] if chance.random() < 0.2 else None
    for act in by_pad or [Click(spot.row, spot.column)]:
        sitting.controls.do(act)
    for seconds in _LOOKS:
        sitting.wait(seconds)


def run(keys: int, seed: int) -> Counter[str]:
    """Returns a tally of what was played."""
    chance, disk, tally = random.Random(seed), MemoryDisk(), Counter[str]()
    checked: set[object] = set()
    tried = Counter[object]()
    for name, mono in cycle(product(TOYS, (False, True))):
        if tally["keys"] >= keys:
            break
        show, text, level = chance.random() < 0.3, chance.random() < 0.2, chance.choice(LEVELS)
        settings = {"mono": mono, "show": show, "text": text, "level": level}
        settings |= {
            "purist": chance.random() < 0.2,
            "drawing": chance.choice(PC_SETTINGS["drawing"].values),
        }
        sitting = Sitting(TOYS[name], disk=disk, seed=chance.randrange(10**6), **settings)
        for _ in range(chance.randrange(_LONGEST_SITTING)):
            if sitting.program.running:
                if chance.random() < 0.1:
                    _explores(sitting, chance, tried)
                else:
                    fumble(sitting, chance)
                _check_spots(sitting, checked)
                if chance.random() < 0.2:  # else nothing would ever be typed ahead
                    _offers_a_spot(sitting)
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
        f"{played['keys']} keys, clicks and buttons in {played['sittings']} sittings, with "
        f"{played['match_end']} Dominoes matches and {played['game']} Cribbage games finished: "
        "no exception, no dead end, no harm under a second click"
    )
