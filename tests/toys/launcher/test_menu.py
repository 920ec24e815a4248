"""The front page by key, click and pad, and the size of all that a finger must hit."""

from functools import partial
from itertools import combinations

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc import Key
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.about import Action
from retrotoys.toys.launcher.letters import letter_of
from tests.sitting import Sitting
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.dos.at_the_prompt import enter
from tests.toys.launcher.stand_ins import game, labels, launcher_of, main_label, says
from tools.drivers.programs import launcher


@pytest.fixture
def disk():
    return resumed(staged_hand(["4-5"])).disk


def quick_games(**how):
    quick = [Action(f"{{{n}}} Play", "play", says(f"QUICK {n}"), prominent=True) for n in "BC"]
    return launcher_of(game("yarn", actions=quick[:1]), game("zip", actions=quick[1:]), **how)


def test_each_button_has_its_documented_letter_and_a_label_that_names_its_game(disk):
    assert labels(Sitting(launcher, disk=disk)) == {
        "F": "Continue Tommy's Dominoes",
        "D": "Tommy's Dominoes: Whole game",
        "Other rules dominoes": "Tommy's Dominoes: Other rules",
        "O": "Today's deal of Dominoes",
        "L": "Dominoes lesson",
        "H": "Dominoes scores",
        "U": "Play Cribbage Squares",
        "C": "Cribbage Squares: Whole game",
        "1-4 players cribbage": "Cribbage Squares: 1-4 players",
        "T": "Today's deal of Cribbage Squares",
        "N": "Cribbage Squares lesson",
        "G": "Cribbage Squares scores",
        "F2": "Today",
        "S": "Settings",
        "A": "A> prompt",
        "Q": "Quit",
    }


def test_plain_dominoes_is_two_clicks_away_and_back_returns_to_the_launcher():
    sitting = Sitting(launcher, show=True).click("Other rules dominoes")
    assert "OTHER RULES" in sitting.click("Tab", "Esc", "Esc").text
    assert "Plain to" in sitting.click("Other rules dominoes", "P").wait(5).text


@pytest.mark.parametrize(("answers", "resigned"), [("N", False), ("Y Esc", False), ("Y P", True)])
def test_other_rules_asks_before_it_resigns_a_waiting_match(disk, answers, resigned):
    sitting = Sitting(launcher, disk=disk).click("Other rules dominoes")
    assert "Resign this match first?" in sitting.words
    sitting.click(*answers.split()).wait(5)
    assert any(event["event"] == "match_end" for event in sitting.events) == resigned


def test_a_match_resigned_from_the_menu_of_other_rules_leads_back_to_that_page(disk):
    sitting = Sitting(launcher, disk=disk).click("Other rules dominoes", "Y", "Tab", "F8", "Y")
    assert [event["event"] for event in sitting.events].count("match_end") == 1
    assert "Plain to" in sitting.click("P").wait(5).text


def test_1_to_4_players_asks_how_many_at_once():
    sitting = Sitting(partial(launcher, choices={"deal": "77"}), show=True)
    assert "Deal 77 HOW MANY PLAYERS?" in sitting.click("1-4 players cribbage").words


def test_the_games_texts_fit_and_no_two_buttons_share_a_letter():
    letters = [*"SQMA", *(game.letter for game in GAMES.values() if game.letter)]
    letters += [letter_of(action.label) for game in GAMES.values() for action in game.actions]
    assert len(set(letters)) == len(letters)
    for poster in filter(None, (each.poster for each in GAMES.values())):
        assert len(poster.blurb) <= 34 and len(poster.caption) <= 12


@pytest.mark.parametrize(
    ("lines", "started"),
    [
        (["key Enter"], "QUICK B"),
        (["key Right Enter"], "PLAYING yarn"),
        (["key Right Right Enter"], "QUICK C"),
        (["key Down Up Space"], "QUICK B"),
        (["pad Right Right A"], "QUICK C"),
        (["click 9 60"], "PLAYING zip"),
    ],
)
def test_the_arrows_go_by_position_and_a_picture_starts_the_whole_game(lines, started):
    assert started in quick_games().do(*lines).text


def test_the_card_that_was_used_last_has_the_main_button_in_the_next_run_too():
    sitting = quick_games(remembering=True)
    assert main_label(sitting) == "Play Yarn"
    assert main_label(sitting.do("key z x s Esc")) == "Play Zip"
    assert "QUICK C" in quick_games(remembering=True, disk=sitting.disk).do("key Enter").text
    assert quick_games().do("key z x").disk.files == {}


@pytest.mark.parametrize(
    ("data", "label"),
    [
        (b'{"format": "launcher", "version": 1, "game": "zip"}', "Play Zip"),
        (b'{"format": "launcher", "version": 1, "game": "gone"}', "Play Yarn"),
        (b'{"format": "launcher", "version": 2, "game": "zip"}', "Play Yarn"),
        (b"\0rubbish", "Play Yarn"),
    ],
)
def test_the_file_of_the_last_game(data, label):
    (disk := MemoryDisk()).write("LAUNCHER.CFG", data)
    assert main_label(quick_games(remembering=True, disk=disk)) == label


def test_until_one_has_been_used_a_waiting_game_has_the_main_button():
    sitting = launcher_of(game("yarn"), game("zip", is_waiting=lambda pc: True))
    assert main_label(sitting) == "Continue Zip"


@pytest.mark.parametrize(("purist", "faces"), [(False, [True, False]), (True, [False, False])])
def test_its_games_have_todays_face_and_those_of_the_prompt_have_1987s(purist, faces):
    async def play(pc, choices):
        pc.log("face", aids=pc.aids)

    sitting = enter(launcher_of(game("zip", play), purist=purist).do("key z a"), "zip")
    assert [event["aids"] for event in sitting.events] == faces


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("way", ["", "S", "S PgDn", "S PgUp"])
def test_every_spot_suits_a_finger_and_a_pad(disk, mono, way):
    sitting = Sitting(launcher, disk=disk, mono=mono).click(*way.split())
    spots = sitting.machine.video.all_spots()
    assert spots and set(sitting.routes()) == set(spots)
    assert [spot for spot in spots if spot.height < 2 or spot.width < 6] == []
    assert not any(a.touches(*b.area) for a, b in combinations(spots, 2))
    assert any(not row.strip() for row in sitting.rows), "a terminal of 24 rows needs one to spare"


def test_a_click_on_nothing_a_held_enter_and_the_keys_that_went_start_nothing(disk):
    sitting = Sitting(launcher, disk=disk)
    before, files = sitting.text, dict(disk.files)
    assert sitting.do("click 2 40", "click 12 40", "hold Enter", "key k r y").text == before
    assert disk.files == files


def test_the_pads_back_button_quits_but_a_spare_f7_or_esc_does_not():
    sitting = Sitting(launcher).do("key F7 Esc Esc s F7")
    assert "SETTINGS" in sitting.row(2)
    assert "Tommy's Dominoes" in sitting.do("pad Back").text
    assert not sitting.do("pad Back").program.running


def test_a_letter_counts_by_its_place_on_a_russian_keyboard():
    sitting = quick_games()
    sitting.controls.do(Key("я", place="Z"))
    assert "PLAYING zip" in sitting.text
