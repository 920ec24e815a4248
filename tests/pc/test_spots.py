"""Spots, as a script sees and presses them."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrotoys.host.script.lines import ScriptError
from tests.sitting import Sitting


def marked(*spots, mode="80x25", then=lambda pc: None):
    """A toy that marks those spots, and logs each key."""

    async def toy(pc):
        pc.screen(mode)
        for spot in spots:
            pc.spot(*spot)
        then(pc)
        while True:
            key = await pc.key()
            pc.log("key", name=key, pointed=key.pointed, pointing=pc.pointing)

    return Sitting(toy)


def pressed(sitting):
    return [event["name"] for event in sitting.events]


def listed(sitting):
    return json.loads(sitting.script.do("spots"))


def test_a_click_is_the_key_inside_the_rectangle_and_nothing_outside():
    sitting = marked(("6-4", 3, 5, 4, 2))
    for row, column in product(range(2, 6), range(4, 10)):
        before = len(sitting.events)
        sitting.do(f"click {row} {column}")
        assert len(sitting.events) - before == (row in (3, 4) and column in (5, 6, 7, 8))
    assert set(pressed(sitting)) == {"6-4"}
    assert listed(sitting) == [
        {
            "row": 3,
            "column": 5,
            "width": 4,
            "height": 2,
            "name": "6-4",
            "label": "6-4",
            "role": "command",
        }
    ]


def test_a_toy_can_tell_who_is_pointing():
    sitting = marked(("Y", 1, 1)).do("click 1 1", "key Y", "pad A")
    assert [(e["pointed"], e["pointing"]) for e in sitting.events] == [(x, x) for x in (1, 0, 1)]


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda pc: pc.write(4, 8, "x"), ["B"]),
        (lambda pc: pc.write(4, 9, "x"), ["A", "B"]),
        (lambda pc: pc.cls(10, 25), ["A"]),
        (lambda pc: pc.screen(), []),
        (lambda pc: pc.spot(None, 10, 1, 80, 1), ["A"]),
        (lambda pc: pc.spot("C", 3, 5, 4, 2), ["C", "B"]),
        (lambda pc: pc.print("\n" * 30), []),
    ],
)
def test_spots_go_with_what_they_stood_on(change, left):
    sitting = marked(("A", 3, 5, 4, 2), ("B", 10, 1), then=change)
    assert [spot["name"] for spot in listed(sitting)] == left


def test_a_modal_page_gives_the_spots_back():
    def page(pc):
        with pc.modal():
            pc.cls()
            pc.spot("Esc", 1, 1)
            pc.spot(" ")

    assert [spot["name"] for spot in listed(marked(("A", 3, 5), then=page))] == ["A"]


def test_a_spot_is_cut_to_the_screen():
    sitting = marked(("A", 0, 38, 9, 3), ("B", 26, 1), mode="320x200")
    assert listed(sitting) == [
        {
            "row": 1,
            "column": 38,
            "width": 3,
            "height": 2,
            "name": "A",
            "label": "A",
            "role": "command",
        }
    ]


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.sets(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=6))
def test_a_click_anywhere_fills_the_screen_round_the_other_spots(blocks):
    sitting = marked(
        (" ",), *(("F1", 3 * row + 1, 10 * column + 1, 10, 3) for row, column in blocks)
    )
    cells = [
        (spot["row"] + down, spot["column"] + across)
        for spot in listed(sitting)
        for down, across in product(range(spot["height"]), range(spot["width"]))
    ]
    assert sorted(cells) == list(product(range(1, 26), range(1, 81)))
    sitting.do("click 1 1", "click 25 80")
    assert pressed(sitting) == ["F1" if (0, 0) in blocks else " ", " "]


@pytest.mark.parametrize("line", ["click 0 1", "click 26 1", "click 1 81", "click 1", "pad Z"])
def test_a_bad_line_says_what_it_takes(line):
    with pytest.raises(ScriptError, match=r"takes a row|is no button"):
        marked().do(line)


GRID = [(key, 2 + 4 * (n // 3), 2 + 9 * (n % 3), 8, 3) for n, key in enumerate("ABCDEFGHI")]


@pytest.mark.parametrize(
    ("moves", "key"),
    [
        ("", "A"),
        ("Right Down", "E"),
        ("Down Down Right Right Up", "F"),
        ("Up", "A"),
        ("Right Right Right", "D"),
        ("Down Down Down", "F7"),
    ],
)
def test_the_pad_moves_to_the_nearest_spot(moves, key):
    assert pressed(marked(("F7", 25, 60, 7), *GRID).do(f"pad {moves} A")) == [key]


def test_the_pad_starts_on_the_first_choice_and_goes_back_to_it():
    sitting = marked(*GRID, then=lambda pc: pc.spot(*GRID[4], first=True))
    assert pressed(sitting.do("pad A Left A A")) == ["E", "D", "E"]
    assert [spot["name"] for spot in listed(sitting) if spot.get("highlighted")] == ["E"]


def test_the_pad_stays_on_a_rapid_spot():
    sitting = marked(*GRID, then=lambda pc: pc.spot(*GRID[1], rapid=True))
    assert pressed(sitting.do("pad Right A A")) == ["B", "B"]


def test_a_between_prompts_presses_no_function_key():
    assert pressed(marked(("F7", 25, 1)).do("pad A", "pad Down A")) == ["F7"]


def test_the_other_buttons():
    assert pressed(marked().do("pad b X y START Back")) == ["Esc", "F4", "F3", "F5", "F7"]


def test_the_pad_starts_afresh_at_a_new_question():
    async def toy(pc):
        for default in "NR":
            for column, key in enumerate("YNR", 1):
                pc.spot(key, 1, column, first=key == default)
            pc.log("key", name=await pc.key())

    assert pressed(Sitting(toy).do("pad Left", "key n", "pad A")) == ["n", "R"]
