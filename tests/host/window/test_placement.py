"""Where a window opens."""

import random
from pathlib import Path

import pytest

from retrotoys.host.window.desktop.placement import (
    NAME,
    Area,
    Place,
    first_size,
    fitted,
    load_place,
    save_place,
)
from retrotoys.pc.disk import MemoryDisk

SAMPLE = (Path(__file__).parents[2] / "samples" / "window" / NAME).read_text()
LEFT, RIGHT = Area(0, 0, 1920, 1040), Area(1920, 0, 1280, 1024)


def disk_with(data):
    disk = MemoryDisk()
    disk.write(NAME, data)
    return disk


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1(encoding):
    disk = disk_with(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert load_place(disk) == Place(Area(120, 90, 1000, 800), maximised=False)


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 9999, SAMPLE[:30], *(SAMPLE.replace("90", n) for n in ("9e9", "true"))]
)
def test_a_damaged_file_costs_only_the_place(text):
    disk, place = disk_with(text.encode()), Place(Area(-5, 6, 700, 500), maximised=True)
    assert load_place(disk) is None
    save_place(disk, place)
    assert load_place(disk) == place


def test_a_newer_file_is_left_alone():
    disk = disk_with(newer := SAMPLE.replace('"version": 1', '"version": 2').encode())
    save_place(disk, Place(RIGHT))
    assert (load_place(disk), disk.read(NAME)) == (None, newer)


def test_a_window_stays_where_it_was_even_across_two_screens():
    assert fitted(Area(1500, 100, 880, 660), [LEFT, RIGHT]) == (1500, 100, 880, 660)


def test_a_window_is_never_off_the_screens_nor_its_title_bar():
    chance = random.Random(1)
    for _ in range(500):
        place = (chance.randint(-4000, 4000) for _ in "xy")
        area = fitted(Area(*place, chance.randint(320, 4000), chance.randint(240, 3000)), [LEFT])
        assert 0 <= area.left <= 1920 - area.width and 0 < area.top <= 1040 - area.height


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)])
def test_at_first_all_200_lines_are_equally_high(pixels, scale):
    screen = Area(0, 0, *(int(length / scale) for length in pixels))
    width, height = first_size(screen, scale)
    line = height * scale * 10 / 11 / 200
    assert line == pytest.approx(round(line), abs=0.005)
    assert screen.height / 2 < height < screen.height and width < screen.width
