"""A share of the oracle's statements, and the porting page, run here and in PC-BASIC."""

import re
from pathlib import Path

import numpy as np
import pytest

from retrotoys.pc import PC, lines
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tests.sitting import Sitting
from tools.basic_oracle import compare, judge
from tools.oracles.pc_basic import PCBasic

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::DeprecationWarning:pcbasic")]

PAGE = (Path(__file__).parents[2] / "docs" / "porting.md").read_text("utf-8")
BALL, SPRITE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def basic():
    with PCBasic() as basic:
        yield basic


def defined_by(source):
    exec(source, names := {})
    return names


def test_no_dot_differs():
    results = list(compare(300, seed=1))
    assert [result.scene for result in results if result.verdict == "different"] == []
    drawn = {result.verb for result in results if result.changed}
    assert drawn >= {"pset", "line", "box", "circle", "paint", "draw", "put", "bload", "tab"}


def test_the_oracle_sees_a_box_that_is_not_drawn(monkeypatch):
    monkeypatch.setattr(lines, "outline", lambda *arguments: None)
    assert any(result.verdict == "different" for result in compare(40, seed=1))


@pytest.mark.parametrize(
    ("verb", "column", "verdict"),
    [("circle", 3, "one dot off"), ("circle", 4, "different"), ("line", 3, "different")],
)
def test_only_a_circle_may_be_off_and_only_by_one_dot(verb, column, verdict):
    ours, theirs = np.zeros((2, 9, 9), np.uint8)
    ours[2, 2] = theirs[2, column] = 1
    assert judge(verb, ours, theirs) == verdict


def test_the_first_port_gives_the_same_last_screen(basic):
    for line in re.search(r"```basic\n(.*?)```", PAGE, re.DOTALL)[1].splitlines():
        basic.execute(line)
    basic.execute("RUN")
    sitting = Sitting(defined_by(BALL)["main"]).do("until WENT 300.0 DOTS")
    assert np.array_equal(sitting.machine.video.dots, basic.dots())


def test_each_row_of_the_graphics_table_draws_the_same(basic):
    table = PAGE.partition("## Graphics")[2].partition("## Text")[0]
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", table, re.MULTILINE)
    values = {"x": 60, "y": 50, "x2": 130, "y2": 110, "c": 2, "r": 30, "b": 1, "p": 0}
    basic.run(":".join(["KEY OFF", *(f"{name}={value}" for name, value in values.items())]))
    machine = Machine(Settings())
    values["pc"] = PC(machine, MemoryDisk(), 0)
    for statement, python in rows:
        basic.run(statement)
        exec(python, values)
        assert np.array_equal(machine.video.dots, basic.dots()), statement
    assert len(rows) > 20 and values["c"] == basic.value("C")


@pytest.mark.parametrize("mode", [1, 2])
def test_the_recipe_for_a_sprite_from_data(basic, mode):
    numbers = [20, 2, -7141, 4660, -21555]
    array = ":".join(f"A%({place})={number}" for place, number in enumerate(numbers))
    basic.run(f"SCREEN {mode}:KEY OFF:CLS:{array}:PUT(0,0),A%")
    rows = defined_by(SPRITE)["sprite"](numbers, bits=3 - mode)
    assert rows == basic.dots()[:2, : 10 * mode].tolist()


@pytest.mark.parametrize("mode", [1, 2])
def test_bload_reads_what_bsave_wrote(basic, mode):
    basic.run(f'SCREEN {mode}:KEY OFF:CLS:CIRCLE(99,99),90:PRINT "HI"')
    basic.run('DEF SEG=&HB800:BSAVE "SHOT.PIC",0,&H4000')
    machine = Machine(Settings())
    pc = PC(machine, MemoryDisk(), 0)
    pc.screen(f"{320 * mode}x200")
    pc.bload((basic.disk / "SHOT.PIC").read_bytes())
    assert basic.dots().any() and np.array_equal(machine.video.dots, basic.dots())


@pytest.mark.parametrize(
    ("statement", "python"),
    [
        ("A=0", "pass"),
        ('DRAW"D10"', "pc.draw('D10')"),
        ('DRAW"C0D1U9R9D9L9BE3P1,0"', "pc.draw('C0D1U9R9D9L9BE3P1,0')"),
        ('DRAW"BU99P1,3BD50"', "pc.draw('BU99P1,3BD50')"),
        ("WINDOW", "pc.window()"),
        ('WINDOW:DRAW"D10"', "pc.window(); pc.draw('D10')"),
        ("WINDOW(0,0)-(9,9)", "pc.window(0, 0, 9, 9)"),
        ("LINE-(5,5)", "pc.line(*pc.last_point, 5, 5)"),
        ("PAINT(-5,-5)", "pc.paint(-5, -5)"),
        ("PAINT(55,60)", "pc.paint(55, 60)"),
        ("CLS", "pc.cls()"),
    ],
)
def test_under_a_window_draw_keeps_a_point_of_its_own(basic, statement, python):
    basic.run('SCREEN 1:KEY OFF:CLS:WINDOW SCREEN(0,0)-(319,199):PSET(50,60):DRAW"R40"')
    machine = Machine(Settings())
    pc = PC(machine, MemoryDisk(), 0)
    pc.screen("320x200")
    pc.window(0, 0, 319, 199, screen=True)
    pc.pset(50, 60)
    pc.draw("R40")
    basic.run(statement)
    exec(python, {"pc": pc})
    last_point = pc.last_point
    if "WINDOW" not in statement:
        basic.run('DRAW"C2U20"')
        pc.draw("C2U20")
    basic.run("PSET STEP(0,0),2")
    pc.pset(*last_point, 2)
    assert np.array_equal(machine.video.dots, basic.dots())
