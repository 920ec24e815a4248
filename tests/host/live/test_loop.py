"""The real-time loop, with a front end that is a list of inputs."""

from unittest import mock

import pytest

from retrotoys.app.assembly import assemble, initial_state
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.loop import Live
from retrotoys.host.live.mouse import Mouse, Pointer, Wheel
from retrotoys.host.live.pad import Button
from retrotoys.pc import Key
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.keyboard import BLUR, NUDGE
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

YES, ALSO_YES, NO, QUIT, NOTHING = (5, 10), (6, 19), (5, 30), (25, 1), (15, 40)


class Front:
    def __init__(self):
        self.lit, self.obeyed = None, []

    def copy(self, text):
        return False

    def show(self, video, highlight):
        self.lit = highlight and highlight.key

    def obey(self, command):
        self.obeyed.append(command)


def live(*batches, anywhere=None):
    """The keys that a toy gets, and what is lit. F asks a fresh question, and S swaps two spots."""
    keys = []

    async def toy(pc):
        pc.spot(anywhere)
        pc.spot("F7", *QUIT)
        left, right = "Y", "N"
        while True:
            pc.spot(left, *YES, 10, 2)
            pc.spot(right, *NO, 10, 2)
            keys.append(key := await pc.key())
            if key == "f":
                pc.flush_keys()
            elif key == "s":
                left, right = right, left

    front, controls = Front(), Controls(Program(toy, Machine(Settings()), MemoryDisk(), 1))
    loop = Live(controls, front, kiosk=False)
    for batch in batches:
        loop.step(batch)
    return keys, front.lit


def click(cell, released_at=None):
    return [Pointer("press", cell), Pointer("release", released_at or cell)]


@pytest.mark.parametrize(
    ("batches", "keys"),
    [
        ([click(YES)], ["Y"]),
        ([click(YES)[:1]], []),
        ([click(YES, ALSO_YES)], ["Y"]),
        ([click(YES, NO)], []),
        ([click(YES, NOTHING)], []),
        ([click(NOTHING, YES)], []),
        ([click(NOTHING), click(None)], []),
        ([click(YES), click(YES)], ["Y"]),
        ([click(YES), click(NO)], ["Y", "N"]),
        ([[Wheel("PgDn")]], []),
        ([[Key("s"), *click(YES)]], ["s"]),
        ([click(YES)[:1], [Key("s")], click(YES)[1:]], ["s"]),
        ([[Key("f"), *click(YES), Key("y"), Key("Enter"), Button.A]], ["f"]),
        ([click(YES)[:1], [Key("f")], click(YES)[1:]], ["f"]),
        ([[Key("f"), *click(QUIT), Key("Esc")]], ["f", "F7", "Esc"]),
        ([[Key("f")], [*click(YES), Key("y"), Button.A]], ["f", "Y", "y", "Y"]),
    ],
)
def test_only_a_click_that_was_meant_is_a_key(batches, keys):
    assert live(*batches)[0] == keys


@pytest.mark.parametrize(
    ("between", "pressed"),
    [([], "N"), ([BLUR], "N"), ([Button.X], "Y"), ([Key("x")], "Y"), (click(NOTHING), "Y")],
)
def test_a_pad_starts_afresh_after_a_hint_a_key_or_a_click(between, pressed):
    assert live([Button.RIGHT], between, [Button.A])[0][-1] == pressed


@pytest.mark.parametrize("cell", [NOTHING, None])
def test_where_any_key_will_do_so_will_the_border(cell):
    assert live(click(cell), anywhere=" ") == ([" "], None)


@pytest.mark.parametrize(
    ("inputs", "lit"),
    [
        ([], None),
        ([Pointer("move", NO)], "N"),
        ([Pointer("move", NO), Pointer("move", None)], None),
        ([Pointer("move", NO), Key("x")], None),
        ([Button.RIGHT], "N"),
        ([Pointer("move", QUIT), Button.RIGHT], "N"),
        ([Button.RIGHT, Pointer("move", YES)], "Y"),
        ([Button.RIGHT, Pointer("move", None)], "N"),
        ([Button.RIGHT, Key("x")], None),
    ],
)
def test_the_highlight_belongs_to_what_was_used_last(inputs, lit):
    assert live(inputs)[1] == lit


@pytest.mark.parametrize(
    ("rapid", "times", "counts"),
    [
        (False, [0, 0.45], 1),
        (False, [0, 0.6], 2),
        (False, [0, 0.28, 0.56, 0.84], 1),
        (False, [0, 0.4, 0.8], 2),
        (True, [0, 0.1, 0.2], 3),
    ],
)
def test_a_double_or_triple_click_is_one_but_on_a_rapid_spot(rapid, times, counts):
    video, mouse = Video(), Mouse()
    video.mark(Spot("A", *YES, rapid=rapid))
    mouse.see(video)
    acts = [mouse.follow(e, video, round(t * SECOND)) for t in times for e in click(YES)]
    assert acts.count([YES]) == counts


@pytest.mark.parametrize(("first", "second"), [((80, 30), (40, 15)), ((40, 15), (80, 30))])
def test_a_click_that_changes_the_screens_width_lights_and_presses_nothing_there(first, second):
    mouse, acts = Mouse(), []
    for time, (columns, column) in enumerate((first, second)):
        video = Video(mode=f"{columns}x25")
        video.mark(Spot("A", 5, 1, columns))
        assert mouse.see(video) is None
        acts += [mouse.follow(event, video, time * SECOND // 5) for event in click((5, column))]
    assert acts == [[], [(5, first[1])], [], [NUDGE]]


FLICK = [(16 * step, 90 * 0.93**step) for step in range(60)] + [(1050, 1), (1170, 1), (1320, 1)]


@pytest.mark.parametrize(
    ("turns", "pages"),
    [
        (FLICK, 1),
        (FLICK + [(ms + 1600, distance) for ms, distance in FLICK], 2),
        ([(16 * step, 40) for step in range(50)], 1),
        ([(70 * step, 60 - step) for step in range(20)], 1),
        ([(70 * step, 120) for step in range(5)], 5),
        ([(0, 4), (300, 12), (600, 4)], 3),
    ],
    ids=["flick", "two flicks", "even swipe", "sparse flick", "quick notches", "uneven notches"],
)
def test_a_flick_turns_one_page_and_so_does_each_notch(turns, pages):
    video, at_once, late = Video(), Mouse(), Mouse()
    video.mark(Spot("PgDn", *YES))
    keys = [at_once.follow(Wheel("PgDn", distance), video, ms * 1000) for ms, distance in turns]
    assert keys[0] == ["PgDn"] and keys.count(["PgDn"]) == pages
    assert [late.follow(Wheel("PgDn", by, ms * 1000), video, 0) for ms, by in turns] == keys


@pytest.mark.parametrize(("name", "times"), [("F1", 1), ("Esc", 1), ("Up", 2), ("a", 2)])
def test_a_toggle_acts_once_to_a_press(name, times):
    assert live([Key(name)], [Key(name, held=True)])[0] == [name] * times


@pytest.mark.parametrize(
    ("command", "usually", "in_a_kiosk"),
    [
        (Command.CLOSE, "ends", "nothing"),
        (Command.END_KIOSK, "nothing", "ends"),
        (Command.DISCONNECT, "ends", "ends"),
        (Command.FULLSCREEN, "full screen", "nothing"),
        (Command.SCREENSHOT, "passed on", "nothing"),
        (Command.SUSPEND, "passed on", "nothing"),
        (Command.REDRAW, "passed on", "passed on"),
    ],
)
def test_the_hosts_own_keys_on_a_pc_made_without_a_command_line(command, usually, in_a_kiosk):
    for kiosk, expected in ((False, usually), (True, in_a_kiosk)):
        disk, front = MemoryDisk(), Front()
        controls = assemble(initial_state(disk, kiosk=kiosk), disk)
        seconds = Live(controls, front, kiosk=kiosk).step([command])
        assert (seconds is None) == (expected == "ends")
        assert controls.program.machine.settings.fullscreen == (expected == "full screen")
        assert front.obeyed == [command] * (expected == "passed on")


def test_a_step_tells_when_the_toy_next_wants_to_run():
    async def toy(pc):
        await pc.sleep(0.2)

    controls = Controls(Program(toy, Machine(Settings()), MemoryDisk(), 1))
    with mock.patch("time.perf_counter_ns", return_value=0) as clock:
        loop = Live(controls, Front(), kiosk=False)
        clock.return_value = 50_000_000
        assert loop.step([]) == 0.15
        clock.return_value = 200_000_000
        assert loop.step([]) is None
