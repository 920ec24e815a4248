"""Watches release 1.1.0 or 1.2.0 replay a recording: python old_release.py RECORDING LOG STEPS

`tools.migrate_recording` runs this file with that release on the path. It writes the games' log,
and as JSON a `Step` for each input. The names that it patches belong to those two releases.
"""

import json
import sys
from dataclasses import asdict, dataclass, field
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any


@dataclass(eq=False)
class Step:
    time: int
    lines: list[str]  # These script lines have the same effect.
    key: str = ""  # It is empty if the lines need no further translation.
    pointed: bool = False
    is_answer: bool = False  # A question was waiting for it, with no time limit.
    reader: str = ""  # This module of toys/ read the key, as in "launcher/program".
    screen: str = ""
    spots: list[tuple[str, bool]] = field(default_factory=list)  # Is each the highlighted one?


class Watcher:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._acts = import_module("retrotoys.host.script.acts")
        self._waits: dict[object, list[bool]] = {}  # For each program, which waits are questions?
        self._program: Any = None  # This is the outermost one, which gets all input.
        self._is_pointed = False

    def install(self) -> None:
        self._wrap(_controls().Controls, "do", self._do)
        program = import_module("retrotoys.pc.program").Program
        self._wrap(program, "wake", self._wake)
        self._wrap(program, "press", self._press)
        self._wrap(program, "stop", self._stop)
        waits = import_module("retrotoys.pc.waits").Waits
        self._wrap(waits, "_wait", self._wait)
        self._wrap(waits, "flush_keys", self._flush_keys)
        turn = import_module("retrotoys.toys.dominoes.play.your_turn").YourTurn
        self._wrap(turn, "_is_habit", self._is_habit)
        self._wrap(turn, "_after", self._at_the_bones)

    @staticmethod
    def _wrap(owner: Any, name: str, wrapper: Any) -> None:
        original = getattr(owner, name)
        setattr(owner, name, lambda *args, **named: wrapper(original, *args, **named))

    @property
    def _now(self) -> int:
        return int(self._program.machine.now)

    @property
    def _is_asking(self) -> bool:
        return any(waits[-1] for waits in self._waits.values() if waits)

    def _wake(self, wake: Any, program: Any) -> None:
        self._program = self._program or program
        wake(program)

    def _stop(self, stop: Any, program: Any) -> None:
        if program is self._program:
            self.steps.append(Step(self._now, [], is_answer=self._is_asking))
        stop(program)

    def _do(self, do: Any, controls: Any, act: Any) -> None:
        if type(act).__name__ in ("Switch", "SetClock"):
            self.steps.append(Step(self._now, [self._acts.act_line(act)]))
        self._is_pointed = not isinstance(act, str)
        do(controls, act)

    def _press(self, press: Any, program: Any, key: Any) -> None:
        if program is not self._program:  # The launcher is passing the key on to a game.
            press(program, key)
            return
        # The release shares one object among presses of a key, and each press needs its own step.
        own = type(key)(key)
        vars(own).update(vars(key))
        own.step = Step(self._now, [], str(key), self._is_pointed)
        if not self._is_pointed:
            own.step.lines = [self._acts.act_line(key)]
        own.step.is_answer = self._is_asking
        self._look(own.step)
        self.steps.append(own.step)
        before = program.machine.settings._asdict()
        press(program, own)
        if own.step.reader == "launcher/settings_page" and key not in ("Esc", "F7"):
            changes = program.machine.settings._asdict().items() - before.items()
            _settle(own, [_set_line(name, value) for name, value in sorted(changes)])

    def _look(self, step: Step) -> None:
        video = self._program.machine.seen()
        step.screen = "\n".join(video.text())
        spots = sorted(video.spots, key=lambda spot: (spot.row, spot.column))
        step.spots = [(spot.key, spot.first) for spot in spots]

    async def _wait(self, wait: Any, pc: Any, length: int | None, *, for_key: bool) -> Any:
        self._waits.setdefault(pc, []).append(length is None)
        try:
            key = await wait(pc, length, for_key=for_key)
        finally:
            self._waits[pc].pop()
        if step := getattr(key, "step", None):
            step.reader = _module_of_toys(sys._getframe())
            if length is None and step.time < self._now:
                # It was typed ahead, and today such a key would not answer the question.
                self.steps.remove(step)
                self.steps.append(step)
                step.time, step.is_answer = self._now, True
                self._look(step)
        return key

    def _flush_keys(self, flush_keys: Any, pc: Any) -> Any:
        for key in (early := flush_keys(pc)):
            _settle(key, [])
        return early

    def _is_habit(self, is_habit: Any, turn: Any, key: Any) -> Any:
        if is_ignored := is_habit(turn, key):
            _settle(key, [])
        return is_ignored

    def _at_the_bones(self, after: Any, turn: Any, view: Any, state: Any, key: Any) -> Any:
        """Turns the keys of a Dominoes move into the bone that they named, and its end."""
        was_asked_the_end = bool(state.entry.choices)
        _settle(key, ["key Esc"] if was_asked_the_end else [])
        outcome = after(turn, view, state, key)  # A wrong key raises, and the move starts afresh.
        if not hasattr(outcome, "move"):
            if outcome.entry.choices:
                _settle(key, [] if was_asked_the_end else [f"choose {min(outcome.entry.bones)}"])
        elif not hasattr(play := outcome.move, "bone"):
            _settle(key, ["key D"])
        elif not view.table.chains and play.bone != play.bone.upright():
            # A lead lies as it was typed, and a choice has only one way round.
            _settle(key, [f"key {play.bone.a} {play.bone.b}"])
        else:
            entry = import_module("retrotoys.toys.dominoes.play.entry")
            ends = entry.lettered(tuple(view.table.plays([play.bone])))
            lines = [] if was_asked_the_end else [f"choose {play.bone.upright()}"]
            if len(ends) > 1:
                lines += [f"key {letter}" for letter, end in ends.items() if end == play]
            _settle(key, lines)
        return outcome


def _controls() -> Any:
    try:
        return import_module("retrotoys.host.controls")
    except ModuleNotFoundError:
        return import_module("retrotoys.host.live.controls")


def _settle(key: Any, lines: list[str]) -> None:
    key.step.key, key.step.lines = "", lines


def _set_line(name: str, value: object) -> str:
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"set {name} {value}"


def _module_of_toys(frame: FrameType | None) -> str:
    """The nearest caller that belongs to one toy."""
    while frame:
        module = frame.f_globals["__name__"]
        if module.startswith("retrotoys.toys.") and ".common." not in module:
            return str(module.removeprefix("retrotoys.toys.").replace(".", "/"))
        frame = frame.f_back
    return ""


def main(recording: str, log: str, steps: str) -> int:
    watcher = Watcher()
    watcher.install()
    status = import_module("retrotoys.cli").main(["replay", recording, "--no-window", "--log", log])
    if status == 0:
        Path(steps).write_text(json.dumps([asdict(step) for step in watcher.steps]))
    return int(status)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
