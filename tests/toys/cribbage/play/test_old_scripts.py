"""Scripts that were written for the first release, with the words and times that it gave."""

import json

import pytest

from retrotoys.host.script.runner import NeverShown
from tests.sitting import command
from tests.toys.cribbage.playing import at_the_first_card, both_boards, cribbage


@both_boards
def test_the_titles_former_words_are_met_at_once(mono):
    words = ("by", "Ron O'Laughlin", "new port", "Big Blue", "[I]nformation", "lay", "Your choice?")
    sitting = cribbage(*(f"until {some}" for some in words), "until [P]LAY", show=True, mono=mono)
    assert sitting.machine.now == 0


def test_they_are_met_before_a_kiosk_grows_tired_of_waiting():
    script = "key x\nuntil Your choice?\nkey p\nuntil HOW MANY\nstate\n"
    run = command("cribbage", "--kiosk", script=script)
    assert run.returncode == 0 and json.loads(run.stdout)["time"] < 1


def test_small_letters_match_no_other_capitals():
    with pytest.raises(NeverShown):
        cribbage("until how many")


@both_boards
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("key F4", "HINT"),
        ("key F2", "PLAY:"),
        ("wait 0", "PENALTY"),
        ("wait 0", "POINTS"),
        ("wait 0", "CLOCK"),
        *(("type abcdefghijklmnop", words) for words in ("COLUMN", "SCORE", "FINAL", "GAME")),
    ],
)
def test_no_aid_holds_words_that_came_only_with_time(line, words, mono):
    sitting = at_the_first_card(deal="1", mono=mono).do(line)
    assert sitting.do(f"until {words}").machine.now > 0


def test_the_question_before_quitting_keeps_its_opening_words():
    shown = at_the_first_card().do("key F7", "until QUIT, AND").text
    assert "THE GAME IS SAVED" in shown and "END THE SITTING" not in shown
