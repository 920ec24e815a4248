"""A saved hand cannot bet more than the loser could pay."""

import json

import pytest

from tests.toys.dominoes.playing import dominoes
from tools.stress.sample_folders import SAMPLES, disk_with


@pytest.mark.parametrize(
    ("you", "computer", "is_set_aside"), [(40, 19960, True), (19960, 40, True), (50, 19950, False)]
)
def test_a_hand_whose_stake_exceeds_either_pot_is_set_aside(you, computer, is_set_aside):
    history, hand = (
        json.loads((SAMPLES / "2" / name).read_text()) for name in ("DOMINOES.SCR", "DOMINOES.TMP")
    )
    history |= {"pots": {"you": you, "computer": computer}, "match": None}
    history |= {"hands_begun": hand["serial"] - 1, "hand_open": False}
    hand["match"]["quick"] = False
    hand["match"]["options"]["stake"] = 50
    files = {"DOMINOES.SCR": json.dumps(history), "DOMINOES.TMP": json.dumps(hand)}
    sitting = dominoes(disk=disk_with({name: text.encode() for name, text in files.items()}))
    assert ("DOMINOES.TMP.BAD1" in sitting.disk.files) == is_set_aside
