"""Times BASIC's verbs here and in PC-BASIC, on the oracle's statements."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time

from retrotoys.pc import PC
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tools.meters.benchmarks import Row
from tools.oracles.basic_statements import Scene, Statement
from tools.oracles.pc_basic import PCBasic

_SCENES, _TO_A_SCENE = 60, 20
_FRAME_MS = 1000 / 59.92


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _new_pc() -> PC:
    return PC(Machine(Settings()), MemoryDisk(), 0)


def _statements() -> list[Statement]:
    chance = Random(1)
    scenes = (Scene(chance, mode=1 + number % 2) for number in range(_SCENES))
    return [each for scene in scenes for each in (scene.start(), *scene.statements(_TO_A_SCENE))]


def verbs() -> Iterator[Row]:
    """PC-BASIC is not charged for what it takes to accept a line that does nothing."""
    statements, pc = _statements(), _new_pc()
    ours, theirs = (dict.fromkeys(sorted(each.verb for each in statements), 0.0) for _ in range(2))
    for statement in statements:  # This round loads the modules that wait for their first use.
        statement.call(pc)
    for statement in statements:
        ours[statement.verb] += _seconds(partial(statement.call, pc))
    with PCBasic() as basic:
        idle = median(_seconds(partial(basic.execute, "REM")) for _ in range(101))
        for statement in statements:
            if statement.file:
                (basic.disk / "PICTURE.BAS").write_bytes(statement.file)
            line = "V=" * statement.gives_value + statement.basic
            theirs[statement.verb] += _seconds(partial(basic.execute, line)) - idle
    for verb, count in sorted(Counter(statement.verb for statement in statements).items()):
        if verb != "screen":  # It only starts each scene.
            means = (1e6 * seconds[verb] / count for seconds in (ours, theirs))
            yield Row(f"`{verb}`, µs", *means, "PC-BASIC", 1 / 10)


def sprites() -> Row:
    """To move a sprite is to put it twice: once to rub it out, and once in its new place."""
    pc, chance = _new_pc(), Random(1)
    pc.screen("320x200")
    sprite = [chance.choices(range(4), k=16) for _ in range(16)]
    places = [(chance.randrange(200), chance.randrange(184)) for _ in range(20)]

    def move(frame: int) -> None:
        for x, y in places:
            pc.put(x + frame, y, sprite, "xor")
            pc.put(x + frame + 1, y, sprite, "xor")

    taken = median(_seconds(partial(move, frame)) for frame in range(100))
    return Row("moving 20 XOR sprites of 16x16, ms", 1000 * taken, _FRAME_MS, "one frame", 1 / 4)
