"""An explorer, who knows a program only by the choices that its screens declare.

It takes every button that it has not yet taken on that kind of screen, and otherwise mostly plays
on, so that games get finished. A seed and a number of steps fix the whole walk.
"""

import random
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from retrotoys.app import saves_zip
from retrotoys.app.catalogue import GAMES
from retrotoys.app.household import pc_on, players_disk
from retrotoys.host.live.controls import Choose, Ready, Recorded
from retrotoys.host.script.acts import act_line, wait_line
from retrotoys.pc import PC
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.guest import machine_of
from retrotoys.pc.machine import SECOND
from retrotoys.pc.players_disk import FIRST
from retrotoys.pc.spots import Spot
from retrotoys.toys.common.look import MENU
from retrotoys.toys.common.players import household
from tools.drivers.programs import kiosk
from tools.drivers.sitting import Sitting
from tools.drivers.whereabouts import whereabouts
from tools.stress.fumbling import TOYS, enter, fumble, is_at_prompt, quits
from tools.walking.screen import DISPLAYS, Run, Screen, Start

PROGRAMS = (*TOYS, "kiosk")

_STILL = 3 * SECOND  # A toy that reads keys in one place for so long is waiting for the player.
_LONGEST_WATCH, _LONGEST_PAUSE = 10 * SECOND, 30 * SECOND
_IDLE = 150 * SECOND  # A kiosk counts down and starts over within this time.
# A sitting ends after so many steps in a demo, or in a game that has a walk of its own.
_STEPS_ASIDE = 12
_STEPS_TO_LEAVE, _STEPS_TO_PLAY = 150, 400


class Fault(NamedTuple):
    rule: str
    how: str
    screen: Screen


def starts(programs: Iterable[str] = PROGRAMS) -> list[Start]:
    """Each program on each display, and each game in both faces."""
    return [
        Start(program, display, aids)
        for program in programs
        for aids in ((True, False) if program in GAMES else (False,))
        for display in DISPLAYS
    ]


def distinct(screens: Iterable[Screen], each: int = 1) -> Iterator[Screen]:
    """Yields the first screens of every kind: up to `each`, if their words or openers differ."""
    seen: dict[object, set[object]] = {}
    for screen in screens:
        variants = seen.setdefault((screen.kind, screen.waits), set())
        is_harmful = any(spot.role == "harmful" for spot in screen.choices.values())
        variant = screen.wording, is_harmful and screen.opener
        if len(variants) < each and variant not in variants:
            variants.add(variant)
            yield screen


class Walk:
    """`fumbles` is the share of its steps in which it types, clicks and works a pad at random."""

    def __init__(self, start: Start, *, toy: Toy | None = None, fumbles: float = 0) -> None:
        self.tally = Counter[str]()  # It counts the steps, the sittings and the logged events.
        self._start, self._fumbles = start, fumbles
        self._toy = toy or (_kiosk if start.program == "kiosk" else TOYS[start.program])
        self._chance = random.Random(start.seed)
        self._faults: list[Fault] = []
        self._tried = Counter[object]()
        self._unanswered: dict[object, list[Fault]] = {}
        self._answered: set[object] = set()

    @property
    def faults(self) -> list[Fault]:
        """What only walking can find: exceptions, dead ends, dead buttons and rejected saves.

        A choice may rightly change nothing once, as when a refusal is already on the screen.
        """
        dead = [
            tries[0]
            for choice, tries in self._unanswered.items()
            if choice not in self._answered and len(tries) > 2
        ]
        return self._faults + dead

    def screens(self, steps: int) -> Iterator[Screen]:
        """Yields every screen on the way, while `sitting` shows it."""
        while self.tally["steps"] < steps:
            disk, self._earlier = MemoryDisk(), list[Run]()
            for _ in range(3):  # The later sittings find what the earlier ones saved.
                self._sit_down(disk)
                try:
                    yield from self._wander(steps)
                    self._leave()
                except Exception as error:
                    story = traceback.format_exception(error, limit=-3)
                    self._note("no exception", "".join(story))
                self.sitting.close()
                if rejected := [name for name in disk.files if ".BAD" in name]:
                    self._note("no save is rejected", f"{rejected[0]} was set aside")
                self.tally.update(["steps", "sittings"])
                self.tally.update(str(event["event"]) for event in self.sitting.events)
                self._earlier.append(self._run())
                # With several players, the command that repeats a sitting would start otherwise.
                if self.tally["steps"] >= steps or rejected or len(_names(disk)) > 1:
                    break

    def seated(self, start: Start, disk: MemoryDisk) -> Sitting:
        """Begins a sitting. A benchmark overrides this and `choose`, to put a front end in."""
        first = disk if start.program == "kiosk" else players_disk(disk, FIRST, _names(disk)[0])
        sitting = Sitting(self._toy, disk=first, seed=start.seed, **start.settings)
        sitting.machine.put_away = saves_zip.put_away
        return sitting

    def choose(self, screen: Screen, spot: Spot) -> None:
        self.sitting.controls.do(Choose(spot.name))

    def _sit_down(self, disk: MemoryDisk) -> None:
        start = self._start._replace(seed=self._start.seed + self.tally["sittings"])
        self._now = start._replace(show=start.show or self.tally["sittings"] % 3 == 1)
        self.sitting = self.seated(self._now, disk)
        self.sitting.controls.record = self._record
        self._script: list[str] = []
        self._scripted_until = 0
        self._opener: Spot | None = None
        self._screen = self._look(waits=False)

    def _wander(self, steps: int) -> Iterator[Screen]:
        sitting, is_kiosk = self.sitting, self._start.program == "kiosk"
        aside = logged = last_logged = 0
        while aside < _STEPS_ASIDE and self.tally["steps"] < steps:
            is_idle = is_kiosk and self._chance.random() < (0.03 if self._script else 0.5)
            yield from self._watch(_IDLE if is_idle else _LONGEST_WATCH, patiently=is_idle)
            if not sitting.program.running:
                return
            self.tally["steps"] += 1
            is_a_demo = not self._screen.waits and len(sitting.events) > logged
            aside += self._screen.is_a_games if self._start.program not in GAMES else is_a_demo
            if len(sitting.events) > logged or not last_logged:
                logged, last_logged = len(sitting.events), self.tally["steps"]
            stalled = self.tally["steps"] - last_logged
            if stalled > _STEPS_TO_PLAY and self._start.program in GAMES:
                self._note("no dead end", f"nothing was played in {stalled} steps")
                return
            if self._chance.random() < self._fumbles:
                self._opener = None
                for _ in range(self._chance.randint(1, 6)):
                    fumble(sitting, self._chance)
            elif self._screen.choices.keys() - {MENU.key} or not self._is_stuck():
                self._take(self._least_tried(stalled))
            else:
                self._note("no dead end", "it waits, with nothing to choose")
                return

    def _watch(self, longest: int, *, patiently: bool = False) -> Iterator[Screen]:
        """Lets time pass until the toy waits for the player, and yields what it shows meanwhile."""
        program, machine = self.sitting.program, self.sitting.machine
        end, place, since = machine.now + longest, None, machine.now
        while program.running:
            where = whereabouts(program)
            has_moved = (where, machine.banner) != place
            if has_moved:
                place, since = (where, machine.banner), machine.now
            is_still = where.reads_a_key and not program.is_due(since + _STILL)
            waits = program.deadline is None or (
                not patiently and (machine.open_questions > 0 or is_still)
            )
            is_last = waits or not program.is_due(end)
            # At 1986's pace a passing screen may be half painted.
            if is_last or (has_moved and self._now.drawing == "instant"):
                self._screen = self._look(waits)
                if waits or self._now.drawing == "instant":
                    yield self._screen
            if is_last:
                return
            program.run_until(program.deadline or 0)

    def _is_stuck(self) -> bool:
        """Whether a screen that offers nothing stays for good."""
        before = self._state()
        if self._screen.waits:
            self.sitting.wait(_LONGEST_PAUSE / SECOND)
            self._screen = self._look(waits=False)
            return self._state() == before
        return False

    def _least_tried(self, stalled: int) -> Spot | None:
        screen, chance = self._screen, self._chance
        spots = list(screen.choices.values())
        buttons = [spot for spot in spots if spot.role != "move"]
        # A button that has done nothing so far is tried until it is known to be dead.
        fresh = [spot for spot in buttons if not self._tried[screen.kind, spot.key]]
        fresh += [one for one in buttons if self._is_in_doubt((screen.kind, one.key))]
        likely = [one for one in spots if one.role == "main" or one.first or one.key == "Enter"]
        moves = [spot for spot in spots if spot.role == "move"]
        if fresh:
            # Quitting comes last, since the way back here may be long.
            spots = [spot for spot in fresh if not quits(spot)] or fresh
        elif chance.random() > (0.04 if stalled < 15 and screen.is_a_games else 0.4):
            if not (screen.waits or moves):
                return None
            spots = likely if likely and (not moves or chance.random() < 0.3) else moves or spots
        elif chance.random() < 0.9:
            spots = [spot for spot in spots if not quits(spot) and spot.role != "harmful"]
        return min(spots, key=self._wear(screen), default=None)

    def _wear(self, screen: Screen) -> Callable[[Spot], float]:
        return lambda spot: self._tried[screen.kind, spot.key] + self._chance.random()

    def _is_in_doubt(self, choice: object) -> bool:
        return choice not in self._answered and 0 < len(self._unanswered.get(choice, ())) < 3

    def _take(self, spot: Spot | None) -> None:
        if spot is None or not self.sitting.controls.offered(spot.name):
            return
        screen, before = self._screen, self._state()
        choice, scale = (screen.kind, spot.key), 80 // screen.video.columns
        self._tried[choice] += 1
        self._opener = spot._replace(column=scale * (spot.column - 1) + 1, width=scale * spot.width)
        self.choose(screen, spot)
        if self._state() != before:
            self._answered.add(choice)
        elif screen.waits:
            fault = Fault("no button is dead", f"{spot.name!r} changes nothing", screen)
            self._unanswered.setdefault(choice, []).append(fault)
            # A long answer, given twice, scrolls to the same picture. So the next try starts clean.
            if is_at_prompt(self.sitting):
                enter(self.sitting, "cls")

    def _leave(self) -> None:
        if self._start.program == "kiosk":
            return
        for _ in range(_STEPS_TO_LEAVE):
            if not self.sitting.program.running:
                return
            spots = list(self.sitting.machine.seen().offered().values())
            ways_out = [spot for spot in spots if quits(spot) or spot.role == "harmful"]
            ways_out = ways_out or [spot for spot in spots if spot.key in (MENU.key, "Esc")]
            if is_at_prompt(self.sitting):
                enter(self.sitting, "exit")
            elif spots:
                among = ways_out if ways_out and self._chance.random() < 0.8 else spots
                self.sitting.controls.do(Choose(self._chance.choice(among).name))
            self.sitting.wait(2)
        self._screen = self._look(waits=True)
        self._note("no dead end", "no choice leads out of the program")

    def _state(self) -> object:
        """All that a choice might change, short of a mere beep."""
        sitting, machine, video = self.sitting, self.sitting.machine, self.sitting.machine.video
        picture = bytes(video.cells), video.dots is None or video.dots.tobytes(), machine.banner
        declared = video.spots, video.words, video.focus, video.row, video.column
        return (
            picture,
            declared,
            video.border,
            machine.settings,
            len(sitting.events),
            whereabouts(sitting.program),
        )

    def _look(self, waits: bool) -> Screen:
        machine = self.sitting.machine
        return Screen(
            video=machine.seen().copy(),
            memory=machine.video.copy(),
            settings=machine.settings,
            where=whereabouts(self.sitting.program),
            has_banner=machine.banner is not None,
            pointing=machine.pointing,
            waits=waits,
            opener=self._opener,
            runs=(*self._earlier, self._run()),
        )

    def _note(self, rule: str, how: str) -> None:
        runs = (*self._earlier, self._run())
        self._faults.append(Fault(rule, how.strip(), replace(self._screen, runs=runs)))

    def _record(self, act: Recorded) -> None:
        if not isinstance(act, Ready):
            self._script += [*self._time_passed(), act_line(act)]
            self._scripted_until = self.sitting.machine.now

    def _time_passed(self) -> list[str]:
        length = self.sitting.machine.now - self._scripted_until
        return [wait_line(length)] if length else []

    def _run(self) -> Run:
        return Run(self._now, (*self._script, *self._time_passed()))


async def _kiosk(pc: PC) -> None:
    machine_of(pc).is_kiosk = True
    await kiosk(None, None)(pc)


def _names(disk: MemoryDisk) -> list[str]:
    return list(household(pc_on(disk)).names.values())
