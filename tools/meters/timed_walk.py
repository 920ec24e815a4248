"""A walk through the real product in a real front end, which times each choice from inside."""

import math
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from retrotoys.app import assembly
from retrotoys.cli.front_ends import wanted_later
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.live.controls import Choose, Controls
from retrotoys.host.live.loop import Live
from retrotoys.host.loading import Ahead
from retrotoys.host.script.runner import Script
from retrotoys.host.signals import Signals
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.raster import blink_at
from retrotoys.pc.spots import Spot
from tools.drivers.sitting import Sitting
from tools.walking.screen import Screen, Start
from tools.walking.walk import Walk

TODAY = datetime(2036, 1, 3, 12)  # The long histories end the day before.

_THINKING = SECOND // 200  # A toy that is due again so soon is still at work on its answer.
_SILENCE_SECONDS, _IDLE_SECONDS, _CURSOR_SECONDS = 30, 5, 8 / 60


class Timing(NamedTuple):
    action: str
    ms: float
    cpu_ms: float = math.nan  # A page does not tell it.


class _Assembled(Sitting):
    """The PC as the command line puts it together, with players, settings and a real folder."""

    def __init__(self, controls: Controls) -> None:
        self.controls, self.program = controls, controls.program
        self.machine, self.events = controls.program.machine, []
        self.machine.log = self.events.append
        self.script = Script(controls)


class TimedWalk(Walk):
    """Use it in `closing`. It plays in a copy of the folder, and `timings` grows as it goes."""

    def __init__(self, start: Start, front_end: str, folder: Path) -> None:
        super().__init__(start)
        self.timings: list[Timing] = []
        self._front_end, self._opened = front_end, ExitStack()
        self._copy = TemporaryDirectory()
        self._folder = shutil.copytree(folder, Path(self._copy.name, "data"))
        self._outputs: list[tuple[float, float]] = []

    def close(self) -> None:
        self._opened.close()
        self._copy.cleanup()

    def seated(self, start: Start, _: MemoryDisk) -> Sitting:
        self._opened.close()
        disk, is_scripted = FolderDisk(self._folder), self._front_end == "script"
        in_terminal = self._front_end == "terminal"
        settings = start.settings | ({"text": True} if in_terminal else {})
        state = assembly.initial_state(disk, start.program, settings=settings, seed=start.seed)
        state = state._replace(time=TODAY, text_only=in_terminal, remembering=not is_scripted)
        sitting = _Assembled(assembly.assemble(state, disk))
        self._opened.callback(disk.release)
        if not is_scripted:
            sitting.machine.speaker.recording = False
            front = _FRONT_ENDS[self._front_end](sitting.machine, self._folder, self._note_output)
            self._front = self._opened.enter_context(front)
            Live(sitting.controls, self._front, kiosk=False)  # It sets the machine's `refresh`.
            ahead = Ahead(wanted_later(start.program, self._front), after=0)
            while not ahead.use(1):
                pass
        return sitting

    def choose(self, screen: Screen, spot: Spot) -> None:
        program, machine = self.sitting.program, self.sitting.machine
        machine.pointing = True
        machine.refresh()
        self._outputs.clear()
        began, cpu_began = _clocks()
        self.sitting.controls.do(Choose(spot.name))
        if program.running:
            machine.refresh()
        is_shown = self._front_end != "script"
        while is_shown and not self._outputs and program.is_due(machine.now + _THINKING):
            program.wake()
            machine.refresh()
        ended, cpu_ended = self._outputs[0] if self._outputs else _clocks()
        label = "a move" if spot.role == "move" else spot.label
        action = f"{screen.program}, {screen.name}: {label}"
        self.timings.append(Timing(action, ended - began, cpu_ended - cpu_began))

    def stirring(self, screen: Screen) -> str:
        """What wakes the host while this screen waits, and what it then has to look at."""
        video = screen.video
        causes = {
            "a cursor": video.dots is None and video.cursor_visible,
            "a blink": blink_at(video, 0)[1] is not None and not video.cursor_visible,
            f"a tick of {screen.program}": self.sitting.program.deadline is not None,
            "a highlight": video.focus is not None,
        }
        return " with ".join([video.mode, *(name for name, holds in causes.items() if holds)])

    def idle_percent(self) -> float | None:
        """The CPU that the real loop takes here, or None if the screen moves on or still sounds."""
        sitting, events = self.sitting, len(self.sitting.events)
        offered = sitting.machine.video.offered()
        list(self._front.inputs())  # The events of the window's opening are long past.
        sitting.wait(_SILENCE_SECONDS)
        has_moved = (len(sitting.events), sitting.machine.video.offered()) != (events, offered)
        if has_moved or sitting.program.pc.sounding:
            return None
        sitting.machine.started += datetime.now() - sitting.machine.clock()
        longest = self._front.LONGEST_SLEEP
        live = Live(sitting.controls, self._front, kiosk=False, longest_sleep=longest)
        for seconds in (1, _IDLE_SECONDS):  # The audio device is let go in the first stretch.
            began, cpu_began = time.perf_counter(), time.process_time()
            while (taken := time.perf_counter() - began) < seconds:
                self._front.wait(live.step(self._front.inputs()) or 0)
        return 100 * (time.process_time() - cpu_began) / taken

    def _note_output(self) -> None:
        self._outputs.append(_clocks())


def bare_blinking_percent() -> float:
    """The CPU of a window that only waits, and sends one cell as often as a cursor blinks."""
    from retrotoys.host.window import sdl
    from retrotoys.host.window.desktop.frame import Frame, WindowOptions

    with closing(Frame(WindowOptions("bare", "retrotoys", False, False, None, None))) as frame:
        time.sleep(1)
        sdl.pygame.event.clear()
        began, cpu_began = time.perf_counter(), time.process_time()
        while (taken := time.perf_counter() - began) < _IDLE_SECONDS:
            if sdl.wait_for_event(_CURSOR_SECONDS):
                sdl.pygame.event.clear()
            sdl.present(frame.window, [sdl.pygame.Rect(0, 0, 14, 32)])
        return 100 * (time.process_time() - cpu_began) / taken


def _clocks() -> tuple[float, float]:
    return 1000 * time.perf_counter(), 1000 * time.thread_time()


@contextmanager
def _followed_by(note: Callable[[], None], owner: object, name: str) -> Iterator[None]:
    output = getattr(owner, name)

    def noted(*words: object) -> object:
        result = output(*words)
        note()
        return result

    with patch.object(owner, name, noted):
        yield


@contextmanager
def _window(machine: Machine, folder: Path, note: Callable[[], None]) -> Iterator[Any]:
    from retrotoys.host.window import sdl
    from retrotoys.host.window.desktop.frame import Frame, WindowOptions
    from retrotoys.host.window.front import WindowFront

    with (
        closing(Frame(WindowOptions("walk", "retrotoys", False, False, None, None))) as frame,
        closing(WindowFront(machine, frame, folder, Signals(), second_enter=False)) as front,
        _followed_by(note, sdl, "present"),
    ):
        yield front


@contextmanager
def _terminal(machine: Machine, _: Path, note: Callable[[], None]) -> Iterator[Any]:
    from retrotoys.host.terminal.console import Console
    from retrotoys.host.terminal.front import TerminalFront

    front = TerminalFront(machine, Signals(), no_colour=False, only_ascii=False)
    with front.opened(), _followed_by(note, Console, "write"):
        yield front


_FRONT_ENDS = {"window": _window, "terminal": _terminal}
