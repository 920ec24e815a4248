"""BASIC's console, drawing and sound verbs."""

import numpy as np
import pytest

from retrotoys.pc import PC, PlayError, music, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tests.sitting import Sitting


@pytest.fixture
def machine():
    return Machine(Settings())


@pytest.fixture
def pc(machine):
    return PC(machine, MemoryDisk(), 0)


def test_print_wraps_and_scrolls_all_but_row_25(pc, machine):
    pc.write(25, 1, "stays")
    pc.color(30, 1)
    for number in range(22):
        pc.print("line", number)
    pc.print("x" * 81)
    rows = [row.rstrip() for row in machine.video.text()]
    assert rows[0] == "line 1" and rows[21:] == ["x" * 80, "x", "", "stays"]
    assert machine.video.cells[:2] == b"l\x9e"


def test_line_input_edits_and_keeps_to_its_limit():
    async def toy(pc):
        pc.log("got", text=await pc.input("Name? ", limit=4))

    sitting = Sitting(toy).do("key Backspace a b Up Backspace ë Ł d e f Enter")
    assert sitting.events[0]["text"] == "aëLd" and sitting.row(1).rstrip() == "Name? aëLd"


@pytest.mark.parametrize(
    ("palette", "bright", "colours"),
    [(0, False, [2, 4, 6]), (1, True, [11, 13, 15]), (2, False, [3, 4, 7])],
)
def test_palettes_and_colour_0_is_the_border(pc, machine, palette, bright, colours):
    pc.screen("320x200")
    pc.palette(palette, bright=bright)
    pc.border = 9
    pc.put(-1, 0, [[3, 0, 1, 2, 3]])
    assert raster.picture(machine.video)[0, :4].tolist() == [9, *colours]


def test_lines_and_boxes_include_their_ends_and_are_clipped(pc, machine):
    pc.screen("320x200")
    pc.line(-5, -5, 3, 3, 1)
    pc.box(310, 190, 400, 195, 2, fill=True)
    pc.box(20, 10, 29, 14, 3)
    assert np.bincount(machine.video.dots.flat)[1:].tolist() == [4, 60, 26]
    assert machine.video.dots[3, 3] == 1


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda pc: pc.locate(26, 1), "row must be from 1 to 25"),
        (lambda pc: pc.color(7, 8), "background must be from 0 to 7"),
        (lambda pc: pc.write("1", 1, "x"), "row must be a number"),
        (lambda pc: pc.line(0, 0, 1, 1, 1), "320x200"),
        (lambda pc: pc.sound(36, 1), "37-32767 Hz"),
        (lambda pc: pc.change_settings(volume=11), "volume must be"),
    ],
)
def test_a_mistake_is_named(pc, mistake, told):
    with pytest.raises((TypeError, ValueError), match=told):
        mistake(pc)


def test_beep_and_sound_queue_at_the_timers_pitches(pc, machine):
    pc.beep()
    pc.sound(32_767, 18.2065)
    pc.sound(10_000, 18.2065)
    assert [tone[:3] for tone in machine.speaker.tones] == [
        (0, 250_000, 1491),
        (1_250_000, 2_250_000, 119),
    ]
    pc.sound(440, 0)
    assert pc.sounding == 0


@pytest.mark.parametrize(
    ("tune", "hertz", "length", "gap"),
    [
        ("C", 1046.5, 437_500, 62_500),
        ("o2 c", 261.6, 437_500, 62_500),
        ("ML N1", 65.4, 500_000, 0),
        ("MS T60 O3 < A8.", 440, 562_500, 187_500),
        ("ML O2 L2 B- ", 466.2, 1_000_000, 0),
        ("ML O6 > F#64..", 5919.9, 70_312, 0),
        ("P2", None, 1_000_000, 0),
        ("N0", None, 500_000, 0),
    ],
)
def test_the_language_of_play(tune, hertz, length, gap):
    [note], _ = music.parse(tune, music.Manner())
    assert note == (hertz and pytest.approx(hertz, abs=0.1), length, gap)


@pytest.mark.parametrize("tune", ["H", "O7", "N85", "L0", "T31", "C65", "MX", "L" + "9" * 5000])
def test_a_bad_tune_is_refused(tune):
    with pytest.raises(PlayError, match="cannot play"):
        music.parse(tune, music.Manner())


@pytest.mark.parametrize(("mode", "notes_waited"), [("MF", 40), ("MB", 8)])
@pytest.mark.parametrize("sound", [True, False])
def test_play_waits_for_the_tune_or_for_room_even_when_muted(mode, notes_waited, sound):
    async def toy(pc):
        await pc.play(mode + "C" * 40)
        pc.log("on", timer=pc.timer)

    assert Sitting(toy, sound=sound).do("wait 30").events[0]["timer"] == notes_waited * 500_000


def test_text_colours_and_the_border_are_rounded_as_in_basic(pc, machine):
    pc.color(13.5, 0.6)
    pc.border = 4.4
    pc.print("x")
    assert (pc.cell(1, 1), pc.border) == (("x", 0x1E), 4)
