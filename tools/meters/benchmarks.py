"""What the benchmarks share: a row of their table, and DOSBox to measure beside."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from retrotoys.host.window.picture.shape import shape_of
from retrotoys.pc.settings import Settings
from tools.drivers.desktop import RETROTOYS, Desktop, eventually
from tools.meters import process_meters
from tools.meters.process_meters import Patch

HEADING = "| measure | ours | beside | ratio | at most |\n|---|--:|--:|--:|--:|"

_DOSBOX = "[dosbox]\nmachine=cga\n[cpu]\ncycles=fixed 315\n[midi]\nmididevice=none\n"


class Row(NamedTuple):
    measure: str
    ours: float
    other: float
    other_name: str
    limit: float  # for ours / other

    @property
    def met(self) -> bool:
        return self.ours <= self.limit * self.other

    def __str__(self) -> str:
        return (
            f"| {self.measure} | {self.ours:.3g} | {self.other:.3g} ({self.other_name}) "
            f"| {self.ours / self.other:.2f} | {self.limit:.2f}{'' if self.met else ', MISSED'} |"
        )


class Running(NamedTuple):
    pid: int
    window: int
    area: Patch

    def at(self, x: float, y: float, *, tube: bool = False) -> Patch:
        """A few pixels, at that share of our picture's width and height."""
        left, top, width, height = self.area
        shape = shape_of((width, height), Settings(tube=tube))
        flat = shape.picture
        across, down = shape.bent(flat.left + x * flat.width, flat.top + y * flat.height)
        return int(left + across), int(top + down), 24, 8


@contextmanager
def in_window(desktop: Desktop, title: str, *command: object, **popen: object) -> Iterator[Running]:
    process = desktop.start(*command, **popen)
    try:
        window = desktop.window(title)
        time.sleep(1.5)
        yield Running(process.pid, window, desktop.area(window))
    finally:
        desktop.end_last()


@contextmanager
def in_dosbox(desktop: Desktop) -> Iterator[tuple[Running, Patch]]:
    """DOSBox at an XT's speed, and the cell that its program changes for each key."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("bench_echo.asm")
        subprocess.run(["nasm", "-f", "bin", "-o", f"{folder}/KEY.COM", source], check=True)
        Path(folder, "dosbox.conf").write_text(_DOSBOX)
        how = {"cwd": folder, "env": desktop.env | {"HOME": folder}, "stdout": subprocess.DEVNULL}
        with in_window(desktop, "DOSBox.*KEY", "dosbox", "KEY.COM", **how) as running:
            left, top, *_ = running.area
            eventually(
                lambda: any(process_meters.pixels(desktop, (left + 2, top + 20, 1, 1))), "DOSBox"
            )
            yield running, (left, top, 8, 8)


def scripted(script: str, *words: object) -> float:
    """Plays Dominoes by that script, and returns the seconds taken."""
    command = [*RETROTOYS, "dominoes", "*", "--seed", "1", "--script", "-", *map(str, words)]
    start = time.perf_counter()
    subprocess.run(command, input=script, text=True, check=True)
    return time.perf_counter() - start
