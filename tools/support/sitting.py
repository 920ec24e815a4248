"""The one headless driver: a real toy in this process, worked by the real script language."""

from collections.abc import Callable
from typing import Any, Self

from retrotoys.host.controls import Controls
from retrotoys.host.script.runner import Script
from retrotoys.pc import Key
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.machine import Event, Machine, micros
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings


class Sitting:
    def __init__(
        self,
        toy: Toy,
        *,
        disk: Disk | None = None,
        seed: int = 1,
        seed_given: bool = True,
        remembering: bool = False,
        log: Callable[[Event], None] | None = None,
        **settings: Any,
    ) -> None:
        self.disk = MemoryDisk() if disk is None else disk
        self.machine = Machine(Settings(**{"show": False, **settings}))
        self.machine.seed_given, self.machine.remembering = seed_given, remembering
        self.events: list[Event] = []
        self.machine.log = log or self.events.append
        self.program = Program(toy, self.machine, self.disk, seed)
        self.controls = Controls(self.program)
        self.script = Script(self.controls)

    def do(self, *lines: str) -> Self:
        for line in lines:
            self.script.do(line)
        return self

    def press(self, *names: str) -> Self:
        for name in names:
            self.controls.do(Key(name))
        return self

    def wait(self, seconds: float) -> Self:
        self.program.run_until(self.machine.now + micros(seconds))
        return self

    def close(self) -> None:
        self.program.stop()

    @property
    def rows(self) -> list[str]:
        return self.machine.seen().text()

    @property
    def text(self) -> str:
        return "\n".join(self.rows)

    def row(self, number: int) -> str:
        return self.rows[number - 1]

    def attribute(self, row: int, column: int) -> int:
        video = self.machine.video
        return video.cells[2 * ((row - 1) * video.columns + column - 1) + 1]

    def find(self, text: str) -> tuple[int, int]:
        """The row and column at which the text first stands."""
        for number, row in enumerate(self.rows, 1):
            if text in row:
                return number, row.index(text) + 1
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def tones(self, since: int = 0) -> list[tuple[int, int]]:
        """(hertz, milliseconds) of each tone that starts at or after that microsecond."""
        return [
            (round(tone.hertz), round((tone.end - tone.start) / 1000))
            for tone in self.machine.speaker.tones
            if tone.start >= since
        ]
