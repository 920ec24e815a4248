"""The lesson."""

import random

import pytest

from retrotoys.toys.cribbage.play import lesson
from retrotoys.toys.cribbage.rules.lesson import LESSON, right_squares
from tests.sitting import Sitting, command
from tests.toys.cribbage.playing import (
    at_the_call,
    both_boards,
    cribbage,
    finish,
    free_squares,
    quick_game,
    rise,
    words,
)
from tools.drivers.programs import launcher

# What the player must find, in order, and what each makes.
FINDS = {1: ("PAIR", 2), 2: ("FIFTEEN", 4), 3: ("RUN", 6), 6: ("FLUSH", 4), 8: ("AT ONCE", 4)}


@pytest.mark.parametrize("seed", range(5))
def test_the_right_squares_are_just_those_that_make_the_most(seed):
    chance, grid, chosen = random.Random(seed), [None] * 16, []
    for place, card in enumerate(map(str, LESSON.cards[:16])):
        right = right_squares(chosen)
        if place in lesson._TASKS:
            made = {at: rise(grid, card, at) for at in range(16) if grid[at] is None}
            assert right == [at for at in made if made[at] == max(made.values())]
            assert place not in FINDS or made[right[0]] == FINDS[place][1]
        chosen.append(chance.choice(right))
        grid[chosen[-1]] = card


def by_mouse(sitting, chance):
    """Clicks any free square, takes the lesson's advice, and returns every page that it saw."""
    pages = []
    while "START OF PLAY" not in sitting.text:
        pages.append(words(sitting))
        if free := free_squares(sitting):
            sitting.click(chance.choice(free))
        elif "CLICK" in sitting.text or "ENTER=" in sitting.text:
            sitting.click("Space")
        else:
            sitting.wait(0.5)
    return " ".join(pages)


@both_boards
@pytest.mark.parametrize("purist", [False, True])
def test_by_mouse_it_teaches_each_element_leaves_no_record_and_leads_to_a_game(mono, purist):
    sitting = cribbage(show=True, mono=mono, purist=purist).do("key l")
    seen = by_mouse(sitting, random.Random(mono))
    for words_seen in ("PAIR OF", "A FIFTEEN", "A RUN", "A FLUSH", "AT ONCE", "IS BETTER", "NIBS"):
        assert words_seen in seen
    assert all(f"{line} {n}:" in seen for line in ("ROW", "COLUMN") for n in "1234")
    assert "NEW?" not in sitting.text
    assert sitting.events == [] and set(sitting.disk.files) == {"CRIBBAGE.TMP"}
    assert finish(sitting.do("key Space")).events == finish(quick_game()).events


def test_a_wrong_square_is_tried_explained_and_taken_back():
    sitting = cribbage("key a b Space e", lesson=True)
    assert "THERE IT MAKES FIFTEEN 2. SQUARE C IS BETTER, AND MAKES 4" in words(sitting)
    assert "E" in free_squares(sitting.do("key Space"))
    assert "EACH 7 MAKES ITS OWN FIFTEEN" in sitting.do("key e").click("C").text


def test_esc_leaves_for_the_title_with_nothing_saved():
    sitting = cribbage("key a b Esc", lesson=True)
    assert "YOUR CHOICE" in sitting.text and sitting.disk.files == {}


def test_every_line_fits_the_board():
    texts = [text for task in lesson._TASKS.values() for text in task[:3]]
    for text in (*texts, *lesson._BEFORE_THE_COUNT):
        assert text.count("\n") < 3 and all(len(line) <= 39 for line in text.splitlines())


def test_the_command_line_starts_it():
    assert "PICK ANY SQUARE" in command("cribbage", "--lesson", script="screen").stdout


@both_boards
def test_the_call_gives_the_goal_the_price_of_help_and_a_newcomer_the_lesson(mono):
    sitting = at_the_call(mono=mono)
    assert all(some in sitting.text for some in ("GOAL:", "A TIP OR F2", "TOP TEN", "LESSON"))
    assert not any(some in sitting.do("key l").text for some in ("GOAL", "TOP TEN", "LESSON"))
    later = at_the_call(mono=mono, disk=finish(sitting).disk).text
    assert "GOAL:" in later and "LESSON" not in later
    assert not any(some in at_the_call(purist=True).text for some in ("GOAL", "TIP", "LESSON"))


@both_boards
def test_the_launcher_offers_it_to_a_mouse_and_a_pad(mono):
    for start in (lambda menu: menu.click("N"), lambda menu: menu.pad("N")):
        assert "PICK ANY SQUARE" in start(Sitting(launcher, mono=mono)).text
