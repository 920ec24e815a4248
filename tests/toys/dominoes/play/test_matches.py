"""Whole matches through scripts, checked by a referee who reads only the log."""

import json

import pytest

from retrotoys.pc import Dice
from retrotoys.pc.disk import MemoryDisk
from tests.sitting import command
from tests.toys.dominoes.log_referee import LogReferee
from tests.toys.dominoes.playing import (
    FIVES,
    answer,
    dominoes,
    events,
    is_your_move,
    my_bones,
    play_match,
    prompt,
    resumed,
    staged_hand,
    table_rows,
)


@pytest.mark.parametrize("game", "P53")
@pytest.mark.parametrize(
    ("mono", "strict"),
    [
        (False, "N"),
        (True, "Y"),
        pytest.param(False, "Y", marks=pytest.mark.slow),
        pytest.param(True, "N", marks=pytest.mark.slow),
    ],
)
def test_two_matches_by_typed_keys(game, mono, strict):
    seed = ord(game) + 2 * mono + ord(strict)
    dice = Dice("options", seed)
    terms = f"{game}{dice.choice('791')}{dice.choice('DS')}{dice.below(8)}{strict}"
    sitting = dominoes(f"type {terms}", "key Enter n 5", mono=mono, seed=seed)
    play_match(play_match(sitting, 1), 2)
    assert len(LogReferee().read(sitting.events).winners) == 2


@pytest.mark.parametrize(
    ("game", "switches", "level"),
    [
        ("P", "MS*", "easy"),
        ("5", "*", "normal"),
        *(
            pytest.param(game, switches, "normal", marks=pytest.mark.slow)
            for game, switches in [("P", "*"), ("5", "MS*"), ("3", "*"), ("3", "MS*")]
        ),
    ],
)
def test_the_demo_goes_on_through_matches_in_the_real_process(tmp_path, game, switches, level):
    log = tmp_path / "log"
    script = f"key {game} 7 s 1 n Enter n 3 F2\nkey{' Up' * 9}\nwait 400\n"
    ended = command(
        "dominoes", switches, "--seed", 7, "--level", level, "--log", log, script=script
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "", "")
    logged = [json.loads(line) for line in log.read_text().splitlines()]
    assert len(LogReferee().read(logged).winners) >= 2
    stakes = [event["stake"] for event in logged if event["event"] == "match"]
    assert stakes[0] == 30 and not any(stakes[1:])


@pytest.mark.parametrize(
    ("kind", "field", "wrong"),
    [("play", "points", 7), ("hand_end", "points", 1), ("match_end", "winner", "nobody")],
)
def test_the_referee_would_notice(kind, field, wrong):
    sitting = dominoes("key 5 F2", "until WIN THE MATCH")
    events(sitting, kind)[0][field] = wrong
    with pytest.raises(AssertionError):
        LogReferee().read(sitting.events)


def test_a_seed_fixes_the_sitting_and_a_hint_or_the_view_changes_nothing():
    logs = []
    for seed, extra in ((4, "Space"), (4, "F4"), (4, "F3 F3"), (5, "Space")):
        sitting, dice = dominoes("type 57", seed=seed, level="expert"), Dice("typist")
        while not events(sitting, "hand_end"):
            if is_your_move(prompt(sitting)):
                sitting.do(f"key {extra}", "wait 2")
            answer(sitting, dice)
        logs.append(sitting.events)
    assert logs[0] == logs[1] == logs[2] != logs[3]


def copy_of(disk):
    twin = MemoryDisk()
    for name, data in disk.files.items():
        twin.write(name, data)
    return twin


@pytest.mark.parametrize("leave", ["key F7", None])
def test_leaving_at_any_prompt_loses_nothing_and_logs_nothing_twice(leave):
    sitting, dice = dominoes("type 37s2n60", "key Enter n 0", seed=2), Dice("typist")
    logged = []
    while not any(event["event"] == "match_end" for event in logged):
        asked, seen = prompt(sitting), (sitting.rows[1][:30], sitting.rows[2][:30])
        in_hand = is_your_move(asked) or "REFUSE" in asked
        hand = my_bones(sitting), table_rows(sitting), sitting.rows[4:7]
        if "AND WHAT" in asked or "WHICH END" in asked or "SWITCH" in asked:
            twin = dominoes(disk=copy_of(sitting.disk))  # half an answer is not kept
            assert (twin.rows[1][:30], twin.rows[2][:30]) == seen
        elif not events(sitting, "match_end"):
            if leave:
                assert not sitting.do(leave, "wait 2").program.running
            sitting.close()
            logged += sitting.events
            sitting = dominoes(disk=sitting.disk, seed=2)
            assert prompt(sitting).endswith(asked.split("  ")[-1])
            assert (sitting.rows[1][:30], sitting.rows[2][:30]) == seen
            assert (
                not in_hand or (my_bones(sitting), table_rows(sitting), sitting.rows[4:7]) == hand
            )
        else:
            logged += sitting.events
        answer(sitting, dice)
    assert len(LogReferee().read(logged).winners) == 1


@pytest.mark.parametrize("switch", "YN")
def test_a_replay_shows_both_results_and_marks_the_history(switch):
    sitting = dominoes("type 57s7n300", "key Enter F2", "until DOMINO.", "key F2")
    assert "THE SAME DEAL AGAIN" in prompt(sitting)
    sitting.do(f"key y {switch} F2", "until THE SAME DEAL, TWICE")
    first, again = events(sitting, "deal")[-2:]
    assert again["replay"] and again["you"] == first["computer" if switch == "Y" else "you"]
    before, now = (row.split()[-4:-2] for row in sitting.rows[8:10])
    totals = [int(a) + int(b) for a, b in zip(before, now, strict=True)]
    assert totals == list(LogReferee().read(sitting.events).scores.values())
    assert "REPLAY DEMO" in sitting.do("until THE HISTORY").text


@pytest.mark.parametrize(
    ("keys", "mode", "marks"),
    [("5 5", "normal", ""), ("F4 5 5", "memory", "HINTS"), ("5 5", "practice", None)],
)
def test_the_history_marks_hints_and_leaves_practice_out(keys, mode, marks):
    options = FIVES._replace(mode=type(FIVES.mode)(mode))
    sitting = resumed(staged_hand([], "55", options, scores=(240, 15)))
    for key in keys.split():
        sitting.do(f"key {key}", "wait 1")
    rows = [row for row in sitting.do("until THE HISTORY").rows if "1987-01-01" in row]
    expected = f"1 1987-01-01 ALL FIVES 250 250 15 YOU - {marks}".split()
    assert [row.strip("║").split() for row in rows] == [expected] * (marks is not None)


def test_after_a_match_the_bet_is_asked_anew_and_no_exits():
    sitting = resumed(staged_hand([], "55", FIVES._replace(stake=50), scores=(240, 0)))
    sitting.do("type 55", "until ANOTHER MATCH")
    assert "POT $100.50" in sitting.text and "POT $99.50" in sitting.text
    assert "YOUR BET" in prompt(sitting.do("key Enter Enter"))
    play_match(sitting).do("until ANOTHER MATCH", "key n", "wait 2")
    assert not sitting.program.running
