"""Which command a key stands for, on any layout, and how a key ends a painting."""

import pytest

from retrotoys.pc import Key
from tests.sitting import Sitting


@pytest.mark.parametrize(
    ("key", "among", "choice"),
    [
        (Key("a"), "ABC", "A"),
        (Key("ф", place="A"), "ABC", "A"),
        (Key("ı", place="I"), "HIJ", "I"),
        (Key("ß", place="P"), ["SS", "S", "P"], "P"),
        (Key("q", place="A"), "ABC", None),  # an ASCII letter is always itself
        (Key(",", place="M"), "M", "M"),
        (Key(",", place="M"), "M,", ","),
        (Key("p", 9), "P59", "P"),
        (Key("p", 9), "79", "9"),
        (Key("-", 6), "6-", "6"),
        (Key("Enter"), ["E", "Enter"], "Enter"),
        (Key("6-4"), ["6", "6-4"], "6-4"),
        (Key("Up"), "Up", None),
    ],
)
def test_choice(key, among, choice):
    assert key.choice(among) == choice


async def painter(pc):
    with pc.on_keys({"F1": lambda: pc.log("trap", at=pc.timer)}):
        for step in range(3):
            await pc.pace(1)
            pc.log("step", step=step, at=pc.timer)
        pc.log("key", name=await pc.key(), at=pc.timer)


def times(sitting):
    return [(event["event"], event["at"] / 1e6) for event in sitting.events]


def test_instant_drawing_takes_no_time():
    assert times(Sitting(painter)) == [("step", 0)] * 3


def test_period_drawing_keeps_its_pace_through_what_is_no_key():
    sitting = Sitting(painter, drawing="period").do("wait 0.5", "blur", "click 1 1", "wait 9")
    assert times(sitting) == [("step", 1), ("step", 2), ("step", 3)]


@pytest.mark.parametrize(("key", "event"), [("a", "key"), ("F1", "trap")])
def test_a_key_finishes_the_painting_and_then_counts(key, event):
    sitting = Sitting(painter, drawing="period").do("wait 1.5", f"key {key}")
    assert times(sitting) == [("step", 1), ("step", 1.5), ("step", 1.5), (event, 1.5)]
