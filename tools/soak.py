"""Runs a kiosk for virtual hours with random visitors: python -m tools.soak [dos] [HOURS [SEED]]

Each types, clicks or works a pad, or does all three. Screens paint at 1986's pace, as in a window.
With `dos` it is the kiosk of the A> prompt, and else that of the menu.
It fails on an error, on a screen from which the loop does not return, on a change to the owner's
files, and if the memory grows by over 3% after the first quarter, by when visitors have filled the
caches of pictures and loaded every part of the games. It needs Linux.
"""

import os
import random
import sys
from collections.abc import Iterator

from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import SECOND
from retrotoys.pc.settings import LEVELS, Settings
from tools.drivers.programs import kiosk
from tools.drivers.sitting import Sitting
from tools.meters import process_meters
from tools.stress.fumbling import fumble

_HOUR = 3600 * SECOND
_GROWTH = 1.03
_HABITS = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1))  # of keys, clicks and a pad's buttons


def hours_of(hours: float, seed: int, settings: Settings, *, dos: bool = False) -> Iterator[int]:
    """Yields the count of visitors so far at the end of each hour, and at the very end."""
    chance, disk = random.Random(seed), MemoryDisk()
    toy = kiosk(None, None, at_prompt=dos)
    museum = Sitting(toy, disk=disk, seed=seed, **settings._asdict())
    museum.machine.speaker.recording = False  # as in a window
    machine, renderer, surface = museum.machine, Renderer(), pygame.Surface((1024, 768), depth=32)

    def look() -> None:
        museum.events.clear()
        renderer.paint(surface, machine.seen(), raster.LIT, machine.settings)

    visitors, hour = 0, 1
    while machine.now < hours * _HOUR:
        for _ in range(chance.randrange(20)):
            museum.wait(10)
            look()
        visitors += 1
        habit = chance.choice(_HABITS)
        for _ in range(chance.choice((1, 5, 30, 150, 600))):
            fumble(museum, chance, habit)
        look()
        museum.wait(settings.reset_seconds)
        invites = machine.banner and "TO PLAY" in museum.row(25)
        assert invites, f"the loop has not come back:\n{museum.text}"
        assert not disk.files, "a visitor has written to the owner's disk"
        if machine.now >= min(hour, hours) * _HOUR:
            hour += 1
            yield visitors
    museum.program.stop()


def main(hours: float = 24, seed: float = 1987, *, dos: bool = False) -> int:
    memory = []
    for visitors in hours_of(hours, int(seed), Settings(level=LEVELS[-1]), dos=dos):
        memory.append(process_meters.megabytes(os.getpid()))
        print(f"hour {len(memory)}: {visitors} visitors so far, {memory[-1]:.1f} MB", flush=True)
    hour = max(len(memory) // 4, 1)
    growth = memory[-1] / memory[hour - 1]
    print(f"No error. The memory ends at {growth:.1%} of hour {hour}'s.")
    return int(growth > _GROWTH)


if __name__ == "__main__":
    numbers = [float(word) for word in sys.argv[1:] if word != "dos"]
    sys.exit(main(*numbers[:2], dos="dos" in sys.argv[1:]))
