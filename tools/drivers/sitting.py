"""The one headless driver: a real toy in this process, worked by the real script language."""

from collections.abc import Callable
from typing import Any, Self

from retrotoys.app import settings_file
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.pad import DIRECTIONS, Button
from retrotoys.host.script.runner import Script
from retrotoys.pc import Key
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.machine import Event, Machine, micros
from retrotoys.pc.program import Program
from retrotoys.pc.settings import FOR_SCRIPTS, PC_SETTINGS, Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.steering import neighbour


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
        self.machine = Machine(Settings(**{"show": False, **FOR_SCRIPTS, **settings}))
        self.machine.seed_given, self.machine.remembering = seed_given, remembering
        self.events: list[Event] = []
        self.machine.log = log or self.events.append
        settings_file.connect(self.machine, self.disk)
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

    def click(self, *names: str) -> Self:
        """Clicks the middle of each spot of that name."""
        for name in names:
            spot = self.spot(name)
            self.do(f"click {spot.row + spot.height // 2} {spot.column + spot.width // 2}")
        return self

    def pad(self, *names: str) -> Self:
        """Steers the pad's highlight to each spot of that name, and presses A."""
        for name in names:
            routes = [route for spot, route in self.routes().items() if spot and spot.name == name]
            assert routes, f"the pad cannot reach {name!r}:\n{self.text}"
            self.do(" ".join(["pad", *(button.value for button in routes[0]), "A"]))
        return self

    def routes(self) -> dict[Spot | None, list[Button]]:
        """The shortest way to each spot that the pad's highlight can reach."""
        video = self.machine.seen()
        reached = [self.controls.pad.highlight(video)]
        routes: dict[Spot | None, list[Button]] = {reached[0]: []}
        for spot in reached:
            for direction in DIRECTIONS:
                if (beside := neighbour(video, spot, direction.value)) not in routes:
                    routes[beside] = [*routes[spot], direction]
                    reached.append(beside)
        return routes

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

    @property
    def words(self) -> str:
        """What the screen declares, however it is drawn, with a table's cells between spaces."""
        lines = self.machine.seen().lines()
        sentences = (line if isinstance(line, str) else " ".join(line) for line in lines)
        return " ".join(" ".join(sentences).split())

    @property
    def spots(self) -> list[Spot]:
        video = self.machine.seen()
        return [*video.spots, *video.background_spots()]

    def spot(self, name: str) -> Spot:
        for spot in self.spots:
            if spot.name == name:
                return spot
        names = [spot.name for spot in self.spots]
        raise AssertionError(f"{name!r} is not among the spots {names}:\n{self.text}")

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


def load_settings(disk: Disk) -> tuple[Settings, list[str]]:
    """The PC's settings as the disk has them, and a sentence for each mistake."""
    values, problems = settings_file.read_settings(disk, PC_SETTINGS)
    switches: dict[str, Any] = values
    return Settings(**switches), problems
