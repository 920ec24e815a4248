"""F6: stepping through a hand, and its review."""

import re

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import FULL_SET
from retrotoys.toys.dominoes.rules.options import QUICK
from tests.toys.dominoes.play.test_entry import USELESS
from tests.toys.dominoes.playing import (
    answer,
    dominoes,
    events,
    is_your_move,
    prompt,
    resumed,
    said,
    staged_hand,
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
    assert "table: 4-5, 5-1." in said(sitting.do("key F6 Left"))
    assert "You play the 5-1" in sitting.text and "Move 2/3" in sitting.text
    assert re.search("You hold .*5-1", said(sitting.do("key Home Left")))
    assert "table: 4-5." in said(sitting.do("key Right 6 4 d")) and "holds 6 bones." in said(
        sitting
    )
    assert sitting.do("key Esc").machine.video.cells == before and sitting.events == []


def test_a_review_shows_every_bone_and_opens_on_the_costliest_move():
    sitting = played_hand(3).do("key F6", "until Mistake 1/")
    count, costs = int(re.search(r"Mistake 1/(\d+)", sitting.text)[1]), []
    for rank in range(1, count + 1):
        assert re.search(r"You: (\d-\d|draw).* Best: (\d-\d|draw)", said(sitting))
        costs.append(
            float(re.search(rf"Mistake {rank}/.*cost \D*([\d.]+) point", said(sitting))[1])
        )
        sitting.do("key Enter")
    assert count > 1 and costs == sorted(costs, reverse=True) and "Mistake 1/" in sitting.text
    shown = re.findall(r"\d-\d", said(sitting.do("key Home")).partition("You: ")[0])
    assert sorted(shown) == sorted(map(str, FULL_SET))


def test_it_answers_keys_while_it_thinks_and_is_ready_in_two_seconds():
    sitting = played_hand(3).do("key F6")
    assert "Looking at" in sitting.text and "Move 0/" in sitting.do("key Home").text
    assert "Move 0/" in sitting.do("wait 2").text and "You made" in sitting.do("key End").text


def test_a_review_changes_nothing_that_follows():
    logs = []
    for keys in (["key F6", "wait 2", "key Enter F3 Left F3 Esc"], []):
        sitting = played_hand(3).do(*keys, "key F2", "wait 20")
        logs.append(sitting.events)
    assert logs[0] == logs[1] and len(events(sitting, "lead")) == 2


def test_a_player_who_follows_every_hint_is_charged_with_no_mistake():
    assert (
        "no mistake"
        in played_hand(3, follow_the_hint, both_digits=True).do("key F6", "until You made").text
    )


def test_it_names_both_ends_and_gives_the_hints_reason():
    """The 5-4 on the 4 leaves 5 and 5, which score. On the 5 it leaves 4 and 4."""
    hand = staged_hand(["5-1", "1-4 1R"], "54", QUICK, scores=(50, 50), rest=USELESS)
    sitting = resumed(hand, both_digits=True).do("key F4", "until HINT: THE 5-4 AT B")
    assert "SCORES 10." in sitting.text
    sitting.do("type 54a", "key F8 y", "until ANOTHER", "key F6", "wait 3", "key Home Right Right")
    told = r"You: 5-4 on 5-1\. That cost .* Best: 5-4 on 4-1\. Scores 10\."
    assert re.search(told, said(sitting))
