"""The lesson."""

import random

import pytest

from retrotoys.toys.common.text import wrap
from retrotoys.toys.cribbage.play import lesson_words
from retrotoys.toys.cribbage.rules.lesson import LESSON, right_squares
from tests.sitting import Sitting, command
from tests.toys.cribbage.playing import (
    at_the_title,
    both_boards,
    choices,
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
        if place in lesson_words.TASKS:
            made = {at: rise(grid, card, at) for at in range(16) if grid[at] is None}
            assert right == [at for at in made if made[at] == max(made.values())]
            assert place not in FINDS or made[right[0]] == FINDS[place][1]
        chosen.append(chance.choice(right))
        grid[chosen[-1]] = card


def by_mouse(sitting, chance):
    """Clicks any free square, takes the lesson's advice, and returns every page that it saw."""
    pages = []
    while "FIRST GAME" not in sitting.text:
        pages.append(words(sitting))
        if free := free_squares(sitting):
            sitting.click(chance.choice(free))
        elif "Space" in [spot.name for spot in sitting.spots]:
            sitting.click("Space")
        else:
            sitting.wait(0.5)
    return " ".join(pages)


@both_boards
@pytest.mark.parametrize("purist", [False, True])
def test_by_mouse_it_teaches_each_element_leaves_no_record_and_leads_to_a_game(mono, purist):
    sitting = cribbage(show=True, mono=mono, purist=purist).do("key l")
    seen = by_mouse(sitting, random.Random(mono))
    for words_seen in (
        "pair of",
        "fifteens",
        "a run",
        "a flush",
        "at once",
        "makes nothing",
        "nibs",
    ):
        assert words_seen in seen
    assert all(f"{line} {n}" in seen for line in ("ROW", "COLUMN") for n in "1234")
    assert choices(sitting) == ["First game", "Today's deal", "Back", "Menu"]
    assert "Lesson" not in choices(cribbage(show=True, aids=True, disk=sitting.disk))
    assert "Lesson" not in choices(sitting.click("Enter").do("until START OF PLAY"))
    assert finish(sitting.do("key Space")).events == finish(quick_game()).events


def test_a_wrong_square_is_tried_explained_and_taken_back():
    sitting = cribbage("key a b Space e", lesson=True)
    assert "That is a good move, for 2. But C makes 4" in words(sitting)
    assert "E" in free_squares(sitting.do("key Space"))
    assert "Each 7 makes its own fifteen" in words(sitting.do("key e").click("C"))


def test_esc_leaves_for_the_title_with_nothing_saved():
    sitting = cribbage("key a b Esc", lesson=True)
    assert at_the_title(sitting) and sitting.disk.files == {}


def test_every_text_fits_beside_the_grid():
    texts = [text for task in lesson_words.TASKS.values() for text in task[:3]]
    for text in (*texts, *lesson_words.BEFORE_THE_COUNT):
        assert len(list(wrap(text, 18))) <= 8


def test_the_command_line_starts_it():
    assert "Pick any square" in command("cribbage", "--lesson", script="screen").stdout


@both_boards
def test_only_a_newcomer_is_offered_it_at_the_title_and_the_call(mono):
    sitting = cribbage(show=True, aids=True, mono=mono)
    assert choices(sitting) == ["Play", "Lesson", "2-4 players", "Menu"]
    assert "Pick any square" in words(sitting.do("key Enter", "until START", "choose L"))
    later = cribbage(show=True, aids=True, disk=finish(quick_game()).disk)
    assert choices(later) == ["Play", "Today's deal", "2-4 players", "Menu"]


@both_boards
def test_the_launcher_offers_it_to_a_mouse_and_a_pad(mono):
    for start in (lambda menu: menu.click("N"), lambda menu: menu.pad("N")):
        assert "Pick any square" in start(Sitting(launcher, mono=mono)).text
