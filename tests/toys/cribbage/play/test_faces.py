"""The two faces, and the menu that is on every screen of both."""

import pytest

from retrotoys.pc import Key, raster
from retrotoys.toys.cribbage import program
from retrotoys.toys.cribbage.about import ABOUT
from tests.sitting import Sitting
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_call,
    at_the_first_card,
    at_the_title,
    both_boards,
    choices,
    cribbage,
    finish,
    free_squares,
    quick_game,
    words,
)

FLIP = "key Tab a Esc"
# Each leads on from the one before, to another kind of screen.
JOURNEY = (
    *("", "key p", "key 2", "key A Enter B Enter 9 Enter", "key Enter", "key Space"),
    *("key Space f", "key Esc", f"key Esc {' '.join(SQUARES.replace('f', ''))}", "until FINAL"),
    *("until START", f"key Space {' '.join(SQUARES)}", "until AGAIN"),
)


def picture(sitting):
    return raster.picture(sitting.machine.video).tolist(), words(sitting), sitting.spots


@both_boards
def test_a_change_of_face_gives_the_screen_that_the_other_face_would_have(mono):
    old, new, flipping = (cribbage(show=True, mono=mono, aids=on) for on in (False, True, False))
    for line in JOURNEY:
        for sitting in (old, new, flipping):
            sitting.do(line)
        assert picture(flipping.do(FLIP)) == picture(new) != picture(old), line
        assert picture(flipping.do(FLIP)) == picture(old), line


@both_boards
def test_a_card_on_its_way_down_leaves_no_question_and_no_square_to_choose(mono):
    sitting = at_the_first_card(mono=mono, aids=True, drawing="1986").wait(1)
    card = words(sitting).partition("The card to place is the ")[2].partition(".")[0]
    sitting.program.press(Key("f"))
    assert card in words(sitting) and "card to place" not in words(sitting)
    assert "WHICH SQUARE" not in sitting.text + words(sitting)
    assert choices(sitting) == ["Hint", "Halt", "Menu"] and not free_squares(sitting)
    assert len(free_squares(sitting.wait(1))) == 15


def test_the_computers_words_do_not_flicker_as_its_cards_go_down():
    sitting = at_the_first_card(aids=True, drawing="1986").wait(1).do("key F2").wait(0.1)
    assert all("The computer is playing." in words(sitting.wait(0.05)) for _ in range(120))
    assert "points" in words(sitting).lower()


def test_a_change_of_face_on_a_page_reaches_the_screen_beneath():
    sitting = at_the_first_card().do("key a F5", FLIP, "key Esc")
    assert choices(sitting) == ["Hint", "Halt", "Menu"] and len(free_squares(sitting)) == 15


@pytest.mark.parametrize(("key", "aids"), [("p", False), ("q", True), ("o", True), ("l", True)])
def test_a_quick_game_a_daily_deal_and_the_lesson_have_todays_face(key, aids):
    assert ("MENU" in cribbage(f"key {key}", show=True).text) == aids


def test_the_menu_hides_the_cards_and_a_new_game_leaves_the_old_one_waiting():
    sitting = quick_game().do("key a b Tab")
    assert "of" not in words(sitting).split() and not sitting.machine.video.panels
    assert len(free_squares(sitting.do("key n Enter", "until START", "key Space"))) == 16
    assert len(free_squares(sitting.do("key Tab w", "choose Row 2"))) == 14


def test_the_menus_give_up_asks_first():
    sitting = quick_game().do("key a", "choose Tab", "choose F8", "key Enter")
    assert len(free_squares(sitting)) == 15
    assert at_the_title(sitting.do("choose Tab", "choose F8", "choose Y"))


def test_todays_halt_turns_the_cards_face_down():
    sitting = at_the_first_card(deal="1", aids=True, mono=True).do("key a")
    assert "♣" in sitting.text and "queen of clubs" in words(sitting)
    assert "♣" not in sitting.do("choose Esc").text and "clubs" not in words(sitting)


@both_boards
def test_the_points_so_far_and_the_count_in_words(mono):
    # Deal 1 puts Q 3 2 Q in row 1, 2 6 5 4 in row 2, and then an 8 under the first Q and 2.
    sitting = quick_game(deal="1", mono=mono).do("type abcdefghi")
    assert "POINTS 11" in words(sitting) and choices(sitting) == ["Hint", "Menu"]
    right = sitting.spot("L").columns.stop
    assert [sitting.row(row)[right - 1 : right + 1] for row in (4, 9, 14)] == [" 6", " 5", "  "]
    assert "ROW 1 FIFTEENS 8 PAIRS 2 TOTAL 10" in words(sitting.do(f"type {SQUARES[9:]}"))
    assert "PENALT" not in sitting.do("until ALL COUNTED").text


@pytest.mark.parametrize(("text", "card", "cell"), [(False, 29, 8), (True, 7, 1)])
def test_a_card_is_70_pixels_wide_when_the_grid_fills_a_phone(text, card, cell):
    sitting = quick_game(text=text)
    panels, square = sitting.machine.video.panels, sitting.spot("P")
    assert 390 * card / (cell * panels["grid"][2]) >= 70 and square.touches(*panels["grid"])
    assert [drag[:2] for drag in square.drags] == [(panels["card"], square.area)]


def test_the_arrows_and_enter_place_cards():
    assert free_squares(quick_game().do("key Right Right Enter Enter"))[:2] == ["C", "D"]


def test_the_summary_names_the_winner_or_a_tie():
    sitting = at_the_call(["Ann", "Bo", "Cy"], aids=True)
    for wait in (5, 0, 0):
        finish(sitting.do("until START", "key Space", f"wait {wait}"))
    assert "Bo and Cy tied." in words(sitting.do("until AGAIN"))


def test_someone_alone_learns_what_became_of_the_game_and_of_the_run_of_days():
    disk = cribbage().disk

    def summary(deal, *lines):
        return words(finish(quick_game(deal=deal, disk=disk).do(*lines)).do("until AGAIN"))

    # In the order of the letters, deal 261225 makes 33 and deal 1 makes 70, against a par of 85.
    assert "You missed par by 15." in (text := summary("1")) and "number 1 in the top" in text
    assert "number 2 in the top" in (text := summary("261225")) and "running" not in text
    text = summary("2", "key F4 F4", "wait 86400")
    assert "A helped game is not recorded" in text and "2 days running" in text


def test_a_kiosks_visitor_is_offered_nothing_that_needs_a_past():
    sitting = quick_game()
    sitting.machine.is_kiosk = True
    assert "top ten" not in words(finish(sitting).do("until AGAIN"))
    offered = choices(sitting) + choices(sitting.do("key g t c w Tab"))
    assert "New game" in offered and not {"Share", "Scores", "Calendar"} & set(offered)


def test_how_to_play_fits_its_pages_and_leads_to_the_instructions():
    sitting = quick_game().do("key F5")
    for _ in range(5):
        assert words(sitting).split()[-1] in "".join(sitting.rows[4:22])
        sitting.do("choose PgDn")
    assert "INSTRUCTIONS" in sitting.do("choose I").row(1)


def test_a_game_can_be_begun_from_the_launchers_scores():
    sitting = Sitting(program.scores).do("key Tab t", "until START", "key Space a")
    assert "CRIBBAGE.TMP" in sitting.disk.files


def test_the_full_instructions_lead_back_to_the_page_of_how_to_play_that_was_open():
    sitting = quick_game().do("key F5", "until How to play, 1 of", "key PgDn i")
    sitting.do("until Q QUITS", "key q", "until How to play, 2 of")


def test_the_play_button_starts_a_game_even_if_the_command_line_asked_for_a_lesson():
    play = ABOUT.load({"lesson": True}, ABOUT.actions[0].run)
    Sitting(play).do("until START OF PLAY")
