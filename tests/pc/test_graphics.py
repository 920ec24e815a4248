"""The graphics verbs. Expected dots are PC-BASIC's, or follow from geometry and the hardware."""

import json
import math
import struct
import subprocess
import sys
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from PIL import Image

from retrotoys.pc import PC, chars, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import NeedsColour
from retrotoys.toys.common.keypad import read_line
from tests.sitting import Sitting, command


@pytest.fixture
def machine():
    return Machine(Settings())


@pytest.fixture
def pc(machine):
    pc = PC(machine, MemoryDisk(), 0)
    pc.screen("320x200")
    return pc


@pytest.fixture
def lit(machine):
    return lambda: {(int(x), int(y)) for y, x in np.argwhere(machine.video.dots)}


def test_640x200_is_white_on_black_with_80_columns_of_text(tmp_path):
    (tmp_path / "toy.py").write_text(
        "async def main(pc):\n"
        "    pc.screen('640x200'); pc.border = 4; pc.color(14)\n"
        "    pc.locate(2, 77); pc.print('WIDE'); pc.pset(639, 199)\n"
        "    pc.log('key', key=await pc.key(), next=await pc.key())\n"
    )
    script = "state\nscreen\npng shot.png\nkey ins DEL"
    ended = command("run", "toy.py", "--log", "log", script=script, cwd=tmp_path)
    state, *rows = ended.stdout.splitlines()
    assert json.loads(state).items() >= {"mode": "640x200", "border": 0, "cells": None}.items()
    assert rows[1] == " " * 76 + "WIDE"
    shot = Image.open(tmp_path / "shot.png").convert("RGB")
    assert shot.size == (640, 200) and shot.getpixel((639, 199)) == (255, 255, 255)
    assert len(shot.getcolors()) == 2 and shot.getpixel((0, 0)) == (0, 0, 0)
    logged = json.loads((tmp_path / "log").read_text())
    assert (logged["key"], logged["next"]) == ("Ins", "Del")


@pytest.mark.parametrize("mode", ["320x200", "640x200"])
def test_mono_and_a_terminal_refuse_graphics(pc, machine, mode):
    pc.change_settings(mono=True)
    with pytest.raises(NeedsColour, match=mode):
        pc.screen(mode)
    machine.text_only = True
    with pytest.raises(ValueError, match=f"a terminal cannot show {mode}"):
        pc.screen(mode)


@pytest.mark.parametrize("ends", [(88, 45, 76, 36), (76, 36, 88, 45)])
def test_a_line_between_two_rows_takes_the_upper(pc, lit, ends):
    pc.line(*ends, 3)
    assert len(lit()) == 13 and {(78, 37), (82, 40), (86, 43)} <= lit()


def test_a_line_from_far_off_the_screen_keeps_its_course(pc, lit):
    pc.line(-30_000, 30_010, 30_010, -30_000)
    assert lit() == {(x, 10 - x) for x in range(11)}


def test_a_level_lines_pattern_starts_at_its_second_end(pc, lit):
    pc.line(10, 10, 30, 10, 1, style=-0x4000)
    assert lit() == {(x, 10) for x in (13, 14, 29, 30)}


def test_floats_are_rounded(pc, lit):
    for x, y in [(0.5, 1.5), (np.float32(2.5), Fraction(7, 2)), (-0.4, 9.6)]:
        pc.pset(x, y, 1.5)
    assert lit() == {(0, 2), (2, 4), (0, 10)} and pc.point(0.4, 2.2) == 2
    pc.locate(2.5, 4.6)
    pc.write(3.0, 6.5, "x")
    pc.spot("x", 2.5, 6.5, 1.6, 0.5)
    assert (
        pc.position == (3, 5) and pc.cell(2.6, 7.4)[0] == "x" and pc.spots[0].area == (3, 7, 2, 1)
    )


@pytest.mark.parametrize(("mode", "high"), [("320x200", 50), ("640x200", 25)])
def test_a_circle_looks_round_in_each_mode(pc, lit, mode, high):
    pc.screen(mode)
    pc.circle(160, 100, 60)
    assert {(100, 100), (220, 100), (160, 100 - high), (160, 100 + high)} <= lit()
    assert all(abs(math.hypot(x - 160, (y - 100) * 60 / high) - 60) < 1.3 for x, y in lit())


def test_no_wedge_leaks_when_it_is_painted(pc):
    chance = Random(1)
    for _ in range(300):
        radius, aspect = chance.randint(20, 90), chance.choice([1, 5 / 6, 5 / 12, 2])
        start = chance.uniform(0.01, 6.28)
        turn = chance.uniform(1, 5.5)
        wide, high = (radius, radius * aspect) if aspect <= 1 else (radius / aspect, radius)
        pc.cls()
        pc.circle(
            160, 100, radius, 3, start=-start, end=-((start + turn) % math.tau), aspect=aspect
        )
        middle = start + turn / 2
        inside = 160 + wide * 0.6 * math.cos(middle), 100 - high * 0.6 * math.sin(middle)
        pc.paint(*inside, 1, 3)
        assert (pc.point(*inside), pc.point(0, 0)) == (1, 0)


@pytest.mark.parametrize(("bar_ends_at", "below"), [(19, 0), (18, 2)])
def test_paint_stops_at_its_border_and_at_a_whole_run_of_its_colour(pc, bar_ends_at, below):
    pc.box(10, 10, 20, 20, 1)
    pc.line(11, 15, bar_ends_at, 15, 2)
    pc.paint(12, 12, 2, 1)
    assert [pc.point(*at) for at in ((19, 11), (12, 18), (10, 12), (9, 9))] == [2, below, 1, 0]


def test_under_a_window_draw_goes_on_from_its_own_point_and_leaves_the_last(pc, lit):
    pc.window(0, 0, 319, 199, screen=True)
    pc.pset(50, 60)
    pc.draw("BR40")
    pc.draw("D1")
    assert pc.last_point == (50, 60) and lit() == {(50, 60), (90, 60), (90, 61)}


def test_draw_goes_on_from_the_last_point_in_the_last_colour(pc, lit):
    pc.circle(5, 5, 0, 1)
    pc.draw("r2 NU B;D 2")
    assert lit() == {(5, 5), (6, 5), (7, 5), (7, 4)} and pc.point(7, 4) == 1
    pc.draw("S8 A1")
    pc.draw("BU30")
    assert pc.last_point == (7 - 72, 7)


@pytest.mark.parametrize(
    ("commands", "told"),
    [
        ("R5  Q3", "'Q3' at character 5: there is no such command"),
        ("R5 M10", "'M10' at character 4: it needs two numbers"),
        ("R5 C4", "'C4' at character 4: it needs a whole number from 0 to 3"),
        ("R5,5", "only M and P"),
        ("R1.5", "'.5' at character 3"),
        ("R5 U=N;", "'=' at character 5: put the variable's value into the string"),
        ("R5 TA361", "from -360 to 360"),
        ("R5 S255 R9999", "more than 32767 dots"),
        pytest.param("R" + "9" * 9000, "from -32767 to 32767", id="digits"),
        pytest.param("R" * 40_000, "at most 32767 characters", id="long"),
        pytest.param("P1,3" * 65, "at most 64 times", id="paints"),
    ],
)
def test_a_mistake_in_a_figure_is_placed_and_nothing_is_drawn(pc, lit, commands, told):
    with pytest.raises(ValueError, match=told):
        pc.draw(commands)
    assert not lit() and pc.last_point == (160, 100)


@pytest.mark.parametrize(
    ("action", "row"),
    [
        ("pset", [0, 1, 2, 3, 1]),
        ("preset", [3, 2, 1, 0, 1]),
        ("xor", [1, 0, 3, 2, 1]),
        ("or", [1, 1, 3, 3, 1]),
        ("and", [0, 1, 0, 1, 1]),
    ],
)
def test_puts_actions_leave_clear_dots_alone(pc, action, row):
    pc.box(0, 0, 9, 9, 1, fill=True)
    pc.put(2, 2, [[0, 1, 2, 3, -1]], action)
    taken = pc.get(6, 2, 2, 2)
    pc.cls()
    assert taken.tolist() == [row]


def test_a_view_moves_and_clips_every_verb_and_cls(pc, lit):
    pc.pset(0, 0)
    pc.view(10, 20, 14, 22)
    inside = {(x, y) for x in range(10, 15) for y in range(20, 23)}
    for fill in (
        lambda: pc.paint(0, 0),
        lambda: pc.box(-9, -9, 99, 99, fill=True),
        lambda: pc.put(-9, -9, [[1] * 30] * 30),
        lambda: pc.stamp(-1, -1, "██"),
        lambda: pc.draw("BM-9,0 BM0,0 NR99 BD NR99 BD R99"),
    ):
        fill()
        assert lit() == inside | {(0, 0)}
        pc.cls()
        assert lit() == {(0, 0)}


@pytest.mark.parametrize("absolute", [False, True])
@pytest.mark.parametrize(("down", "dot"), [(False, (20, 50)), (True, (20, 30))])
def test_a_window_fills_the_view(pc, lit, absolute, down, dot):
    pc.window(0, 0, 4, 4, screen=down)
    pc.view(10, 20, 50, 60, screen=absolute)
    pc.pset(1, 1)
    assert lit() == {dot} and pc.last_point == (1, 1)


@pytest.mark.parametrize("mode", ["320x200", "640x200"])
def test_the_keyboard_on_the_screen_ignores_a_toys_window_and_leaves_it(mode):
    def picture_of(window):
        async def toy(pc):
            pc.screen(mode)
            pc.window(*window)
            await read_line(pc)
            pc.log("pen", at=pc.last_point)

        sitting = Sitting(toy).do("click 3 3")
        shown = raster.picture(sitting.machine.video)
        return shown, sitting.press("Enter").events[0]["at"]

    (plain, _), (windowed, pen) = picture_of(()), picture_of((0, 0, 1, 1))
    assert plain.any() and (plain == windowed).all() and pen == pytest.approx((0.5, 0.5), abs=0.01)


@pytest.mark.parametrize("header", [b"", struct.pack("<BHHH", 0xFD, 0xB800, 0, 16_384)])
@pytest.mark.parametrize(
    ("mode", "first", "last"),
    [("320x200", [3, 3, 3, 1], [0, 1, 2, 3]), ("640x200", [1, 1, 1, 1], [1, 0, 1, 1])],
)
def test_bload_follows_the_cgas_interlaced_memory(pc, machine, header, mode, first, last):
    memory = bytearray(16_384)
    memory[0], memory[8192 + 7999] = 0xFD, 0b00011011
    pc.screen(mode)
    pc.bload(header + memory + (b"\x1a" if header else b""))
    dots = machine.video.dots
    assert (dots[0, :4].tolist(), dots[199, -4:].tolist()) == (first, last)
    assert not dots[1:199].any()


def test_bload_takes_part_of_a_text_screen_and_cell_reads_it(pc):
    pc.screen("80x25")
    pc.bload(struct.pack("<BHHH", 0xFD, 0xB000, 162, 4) + b"\x03\x1eB\x07")
    assert [pc.cell(2, column) for column in (1, 2, 3)] == [(" ", 7), ("♥", 0x1E), ("B", 7)]
    assert chars(3, 65.4, 219) == "♥A█"


def test_tab_and_position(pc):
    places = []
    for column in (5, 5, 4, 45, 0):
        pc.tab(column)
        places.append(pc.position)
    pc.print("x" * 40, end="")
    assert [*places, pc.position] == [(1, 5), (1, 5), (2, 4), (2, 5), (3, 1), (4, 1)]
    pc.box(0, 16, 3, 23, fill=True)
    assert (pc.cell(3, 1), pc.cell(3, 2)) == ((" ", 0), ("x", 0))


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda pc: pc.pset(math.nan, 0), "a coordinate must be a finite number"),
        (lambda pc: pc.pset(10**400, 0), "far too large"),
        (lambda pc: pc.pset("1", 0), "a coordinate must be a number"),
        (lambda pc: pc.line(0, 0, 1e9, 0), "from -32767 to 32767"),
        (lambda pc: pc.line(0, 0, 1, 1, 4), "colour must be from 0 to 3"),
        (lambda pc: (pc.screen("640x200"), pc.put(0, 0, [[2]])), "colour must be from 0 to 1"),
        (lambda pc: (pc.screen("640x200"), pc.palette(0)), "white on black"),
        (lambda pc: pc.box(0, 0, 9, 9, fill=True, style=1), "a filled box takes no style"),
        (lambda pc: pc.circle(0, 0, 1e12), "the radius must be from"),
        (lambda pc: pc.circle(0, 0, -1), "cannot be negative"),
        (lambda pc: pc.circle(0, 0, 9, aspect=-1e9), "the radius times the aspect"),
        (lambda pc: pc.circle(0, 0, 9, start=90), "radians, not 90"),
        (lambda pc: pc.get(0, 0, 320, 9), "both corners on the screen"),
        (lambda pc: pc.put(0, 0, [[1], [1, 2]]), "all of one length"),
        (lambda pc: pc.put(0, 0, ["12", "21"]), "rows of colours"),
        (lambda pc: pc.put(0, 0, [[1]], "nand"), "one of pset, preset, xor, or, and"),
        (lambda pc: pc.view(0, 0, 9), "or none of them"),
        (lambda pc: pc.view(0, 0, 9, 200), "must be on the screen"),
        (lambda pc: pc.window(0, 0, 0, 9), "a window needs"),
        (lambda pc: (pc.window(0, 0, 1e-9, 1), pc.pset(1, 1)), "the window has turned it"),
        (lambda pc: pc.bload(None), "the bytes of a file, not NoneType"),
        (lambda pc: pc.bload(bytes(20_000)), "1 to 16384 bytes"),
        (lambda pc: pc.bload(b"\xfd\x00\xb8\x00\x00\x00\x40abc"), "3 of its 16384 bytes"),
        (lambda pc: pc.cell(26, 1), "row must be from 1 to 25"),
        (lambda pc: chars(256), "code must be from 0 to 255"),
    ],
)
def test_a_mistake_is_named_at_the_call(pc, lit, mistake, told):
    with pytest.raises((TypeError, ValueError), match=told):
        mistake(pc)
    assert not lit()


@pytest.mark.parametrize(
    "huge", [np.broadcast_to(1, (10**6, 10**6)), [[1] * 10**5] * 10**5], ids=["array", "lists"]
)
def test_only_the_seen_part_of_a_huge_picture_is_worked_on(pc, machine, huge):
    pc.put(-5, -5, huge)
    assert machine.video.dots.all()


def test_the_larger_verbs_are_not_loaded_at_the_start():
    look = "import sys, retrotoys.pc; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", look], text=True).split()
    lazy = {f"retrotoys.pc.{name}" for name in ("circles", "flood", "figures", "bsave")}
    assert "retrotoys.pc.lines" in loaded and lazy.isdisjoint(loaded)
