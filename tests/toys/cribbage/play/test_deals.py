"""Quick games, numbered deals, and the computer's seat."""

import json
import re
from datetime import date
from pathlib import Path

import pytest

from retrotoys.pc import BLUR
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.deals import deal_named
from retrotoys.toys.cribbage.rules.deals import Stack
from tests.sitting import Sitting, command
from tests.toys.cribbage.playing import (
    BELL,
    SQUARES,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    quick_game,
    words,
)
from tools.drivers.programs import launcher

PINNED = {
    1: "QC 3C 2D QD 2S 6S 5S 4D 8C 7D TC JH 9S 7H 6H 5C 5D",
    261225: "JS 3C 8S 5H 2H 3S 9H AH 5C 7H QS 3D 6H KH AS KS QC",
    999999: "8D 6D 2C 9C 9D TS 5D 5S 6C QS 8S QD KD 4S 8H 8C AD",
}
# --seed 5 deals these in every release.
SEED_5 = [
    "7H QS 5H 9D 3H 2C 4S 7D 9S QD AD AS 3D 4H 8H JC 5S",
    "5D JH 6C QC QS 2D 5C KC AH QD 3S 6H QH TD JD 7S 4S",
]


def dealt(sitting):
    return [(game["deal"], " ".join(game["cards"])) for game in sitting.events]


def again(sitting, key="y"):
    return finish(sitting.do("until AGAIN", f"key {key}", "until START OF PLAY", "key Space"))


@pytest.mark.parametrize("deal", PINNED)
def test_a_number_gives_the_cards_in_the_manual(deal):
    assert " ".join(map(str, Stack.numbered(deal).cards)) == PINNED[deal]
    manual = (Path(__file__).parents[4] / "docs/cribbage.md").read_text("utf-8")
    assert f"| {deal} | {PINNED[deal]} |" in manual


def test_a_seed_always_gives_the_same_cards_which_have_no_number():
    sitting = again(finish(quick_game(seed=5)))
    assert dealt(sitting) == [(None, cards) for cards in SEED_5]
    assert not re.search(r"Deal +\d", sitting.text)


def test_without_a_seed_each_deal_has_a_number_that_gives_it_again():
    sitting = cribbage("key q", "until START OF PLAY", seed_given=False)
    number = re.search(r"Deal (\d+)", sitting.text)[1]
    assert f"Deal {number} " in finish(sitting.do("key Space")).do("until AGAIN").text
    first, second = dealt(again(sitting))
    assert dealt(finish(quick_game(deal=number, seed=9))) == [first] and second[0] != first[0]


def test_the_real_process_takes_a_deal_whatever_the_seed(tmp_path):
    script = f"until START OF PLAY\nkey Space\nwait 999\ntype {SQUARES}\nuntil AGAIN"
    options = "--quick", "--deal", 1, "--seed", 5, "--log", tmp_path / "log"
    assert command("cribbage", *options, script=script).returncode == 0
    game = json.loads((tmp_path / "log").read_text())
    assert (game["cards"], game["seconds"], game["penalty"]) == (PINNED[1].split(), 0, 0)


@pytest.mark.parametrize("text", ["0", "1000000", "-1", "1.5", "x", "", "١", "9" * 5000], ids=len)
def test_a_bad_number_is_refused_with_the_range(text):
    with pytest.raises(ValueError, match="1-999999"):
        deal_named(text, date(2026, 12, 25))


def test_todays_deal_is_the_date():
    assert deal_named(" Today", date(2026, 12, 25)) == 261225
    by_title = cribbage("key o", "until START OF PLAY", show=True, seed=3)
    by_launcher = Sitting(launcher).do("key t", "until START OF PLAY")
    assert "Deal 870101" in by_title.text and "Deal 870101" in by_launcher.text


def test_the_title_takes_a_number():
    sitting = cribbage("key d", "type 1000000", "key Enter", show=True)
    assert (
        "no such deal" in sitting.text and "1-999999" in sitting.text and sitting.tones() == [BELL]
    )
    assert "YOUR CHOICE" in sitting.do("key Esc").text
    sitting.do("key d", "type 999999", "key Enter 1 Enter Enter Space Space")
    assert dealt(finish(sitting)) == [(999999, PINNED[999999])]


def test_the_same_deal_again_and_any_other_repeat_stay_out_of_the_figures():
    disk = MemoryDisk()
    sitting = again(finish(quick_game(deal="1", disk=disk)), "s").do("until AGAIN")
    assert dealt(sitting) == [(1, PINNED[1])] * 2 and "Deal 1, a repeat" in sitting.text
    finish(quick_game(deal="1", disk=disk))
    assert "YOU 1 " in words(cribbage("key g", disk=disk, show=True))
    assert cribbage("key t", disk=disk, show=True).text.count("YOU") == 1


@both_boards
def test_0_seconds_is_no_clock_and_enter_takes_the_default(mono):
    sitting = at_the_first_card(seconds=0, mono=mono)
    sitting.program.press(BLUR)
    assert "TIME LEFT" not in sitting.text and sitting.program.deadline is None
    assert finish(sitting).events[0]["seconds"] == 0
    sitting = cribbage("key 1 Enter", mono=mono)
    assert "-->9   " in sitting.do("key 9").text
    assert "30" in sitting.do("key Backspace Enter Space Space").rows[21 if mono else 22]


def test_the_computer_takes_a_seat_plays_last_and_makes_par():
    sitting = cribbage("key 2 F2 A Enter 9 Enter Space")
    assert "START OF PLAY FOR A " in sitting.text
    finish(sitting.do("key Space")).do("until AGAIN")
    own, computers = sitting.events
    assert (computers["player"], computers["cards"]) == ("COMPUTER", own["cards"])
    lead, par = computers["score"] - own["score"], computers["score"]
    assert f"The computer won by {lead}. Par was {par}." in words(sitting.do("key Tab a Esc"))
    assert "COMPUTER" not in sitting.do("key t").text
