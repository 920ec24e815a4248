"""F6: stepping through a hand, and its review."""

import re

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import FULL_SET
from retrotoys.toys.dominoes.rules.options import QUICK
from tests.toys.dominoes.play.test_entry import USELESS
from tests.toys.dominoes.play.test_newcomer import words
from tests.toys.dominoes.playing import (
    answer,
    dominoes,
    events,
    is_your_move,
    my_bones,
    prompt,
    resumed,
    staged_hand,
    table_rows,
)


def played_hand(seed, move=answer, **how):
    sitting, dice = dominoes("type 57s1n300", "key Enter n n", seed=seed, **how), Dice("typist")
    while "SAME DEAL" not in (asked := prompt(sitting)):
        (move if is_your_move(asked) else answer)(sitting, dice)
    return sitting


def follow_the_hint(sitting, dice):
    hint = re.search(
        r"HINT: (?:DRAW|THE (\d-\d)(?: AT (\w))?)", sitting.do("key F4", "until HINT:").text
    )
    sitting.do(f"type {hint[2] or hint[1] or 'D'}")


def test_it_steps_both_ways_hides_my_bones_and_comes_back_to_the_same_screen():
    sitting = resumed(staged_hand(["4-5", "5-1 1R", "1-6 1R"], "64"))
    before = bytes(sitting.machine.video.cells)
    assert table_rows(sitting.do("key F6 Left")) == ["H 4-5 5-1"]
    assert "YOU SET THE 5-1" in sitting.text and "MOVE 2/3" in sitting.text
    assert table_rows(sitting.do("key Home Left")) == [] and (5, 1) in my_bones(sitting)
    assert table_rows(sitting.do("key Right 6 4 d")) == ["H 4-5"]
    assert not re.search(r"\d-\d", "".join(sitting.rows[4:6]))
    assert sitting.do("key Esc").machine.video.cells == before and sitting.events == []


def test_a_review_shows_every_bone_and_opens_on_the_costliest_move():
    sitting = played_hand(3).do("key F6", "until WORST 1/")
    count, costs = int(re.search(r"WORST 1/(\d+)", sitting.text)[1]), []
    for rank in range(1, count + 1):
        for row, who in ((16, "YOU"), (18, "BEST")):
            assert re.search(rf"{who}: (THE \d-\d( ON \d-\d)?|DRAW A BONE)\.", sitting.row(row))
        costs.append(float(re.search(rf"WORST {rank}/.* ([\d.]+) POINT", sitting.text)[1]))
        sitting.do("key Enter")
    assert count > 1 and costs == sorted(costs, reverse=True) and "WORST 1/" in sitting.text
    shown = re.findall(r"\d-\d", "".join(sitting.do("key Home").rows[4:6] + sitting.rows[20:21]))
    assert sorted(shown) == sorted(map(str, FULL_SET))


def test_it_answers_keys_while_it_thinks_and_is_ready_in_two_seconds():
    sitting = played_hand(3).do("key F6")
    assert "LET ME LOOK" in sitting.text and "MOVE 0/" in sitting.do("key Home").text
    assert "MOVE 0/" in sitting.do("wait 2").text and "I FIND" in sitting.do("key End").text


def test_a_review_changes_nothing_that_follows():
    logs = []
    for keys in (["key F6", "wait 2", "key Enter F3 Left F3 Esc"], []):
        sitting = played_hand(3).do(*keys, "key F2", "wait 20")
        logs.append(sitting.events)
    assert logs[0] == logs[1] and len(events(sitting, "lead")) == 2


def test_a_player_who_follows_every_hint_is_charged_with_no_mistake():
    assert (
        "NO MISTAKE"
        in played_hand(3, follow_the_hint, both_digits=True).do("key F6", "until I FIND").text
    )


@pytest.mark.parametrize("view", ["Tab", "F3"])
def test_it_names_both_ends_and_gives_the_hints_reason(view):
    """The 5-4 on the 4 leaves 5 and 5, which score. On the 5 it leaves 4 and 4."""
    hand = staged_hand(["5-1", "1-4 1R"], "54", QUICK, scores=(50, 50), rest=USELESS)
    sitting = resumed(hand, both_digits=True).do(f"key {view} F4", "until HINT: THE 4-5 AT B")
    assert "SCORES 10." in words(sitting)
    sitting.do("type 54a", "key F8 y", "until ANOTHER", "key F6", "wait 3", "key Home Right Right")
    said = r"YOU: THE 5-4 ON 5-1\. WORST .* THAT COST .* BEST: THE 5-4 ON 4-1\. SCORES 10\."
    assert re.search(said, words(sitting))
