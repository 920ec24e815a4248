"""Each screen against the original's figures."""

import numpy as np

from retrotoys.pc import raster
from tests.toys.cribbage.playing import SQUARES, at_the_first_card, cribbage, finish
from tools.drivers.screen_reader import font

BLACK, CYAN, RED, GREY = 0, 3, 4, 7


def fill(dots, xs, ys, colour):
    dots[ys[0] : ys[1] + 1, xs[0] : xs[1] + 1] = colour


def letter(dots, x, y, text, colour):
    for place, character in enumerate(text):
        dots[y : y + 8, x + 8 * place :][:, :8][font("cga_08")[ord(character)]] = colour


def empty_board():
    dots = np.zeros((200, 320), int)
    fill(dots, (10, 159), (2, 154), GREY)
    fill(dots, (14, 155), (6, 150), BLACK)
    fill(dots, (17, 152), (9, 147), CYAN)
    for x in range(18, 152):
        fill(dots, (x, x), (10, 146), BLACK if x % 4 in (0, 1) else CYAN)
    for number, name in enumerate(SQUARES.upper()):
        x, y = 22 + 32 * (number % 4), 15 + 32 * (number // 4)
        fill(dots, (x, x + 30), (y, y + 29), GREY)
        letter(dots, x + 10, y + 9, name, BLACK)
    letter(dots, 24 * 8, 3 * 8, "Cribbage", GREY)
    letter(dots, 27 * 8, 5 * 8, "Squares", GREY)
    fill(dots, (180, 302), (82, 107), GREY)
    fill(dots, (192, 290), (112, 156), GREY)
    fill(dots, (193, 289), (113, 155), CYAN)
    fill(dots, (194, 288), (114, 154), BLACK)
    fill(dots, (204, 234), (119, 148), GREY)
    for x in range(206, 233):
        for y in range(121, 147):
            dots[y, x] = CYAN if ((x + 1) // 2 + y // 2) % 2 else RED
    return dots


def test_the_empty_board_dot_for_dot():
    dots = raster.picture(cribbage().machine.video)
    for x, colour in ((190, BLACK), (218, RED), (246, BLACK), (274, RED)):
        suit = dots[86:104, x : x + 19]
        assert set(suit.flat) == {GREY, colour}
        suit[:] = GREY
    assert (dots[:160] == empty_board()[:160]).all()


def test_the_suits_have_the_originals_proportions():
    dots = raster.picture(cribbage().machine.video)
    suits = [dots[86:104, x : x + 19] != GREY for x in (190, 218, 246, 274)]
    sizes = [(suit.any(0).sum(), suit.any(1).sum()) for suit in suits]
    assert sizes == [(18, 17), (17, 18), (16, 17), (17, 17)]
    assert list(suits[1].sum(1)[:9]) == list(range(1, 18, 2))


def test_each_placed_card_shows_its_rank_and_suit():
    sitting = finish(at_the_first_card(seed=3))
    dots, game = raster.picture(sitting.machine.video), sitting.events[0]
    corners = [(22 + 32 * (n % 4), 15 + 32 * (n // 4)) for n in range(16)] + [(246, 119)]
    assert "T" in "".join(game["cards"])
    for (x, y), (rank, suit) in zip(corners, game["cards"], strict=True):
        face = np.full((30, 31), GREY)
        letter(face, 2, 1, rank.replace("T", "1O"), BLACK)
        face[10:28, 6:25] = dots[86:104, 190 + 28 * "SDCH".index(suit) :][:, :19]
        assert (dots[y : y + 30, x : x + 31] == face).all()


def stands(sitting, places):
    assert {text: sitting.find(text) for text in places} == places


def test_the_title_and_the_instructions_are_in_40_columns():
    sitting = cribbage(show=True)
    stands(sitting, {"[I]NFORMATION": (17, 10), "[P]LAY": (19, 10), "[B]ACK": (21, 10)})
    assert sitting.machine.video.mode == "40x25" and "1985" in sitting.text
    assert sitting.text.isupper()
    assert (sitting.attribute(1, 10), sitting.attribute(17, 10)) == (0x1F, 0x0E)
    heading = sitting.do("key i").find("THE GAME")
    assert [sitting.attribute(*at) for at in ((1, 1), heading, (25, 1))] == [0x4F, 0x2B, 0x1F]


def test_the_messages_and_the_summary_stand_where_they_did():
    stands(cribbage(), {"HOW MANY PLAYERS (1-4)? -->": (22, 1)})
    stands(cribbage("key 1 Z o e"), {"-->Zoe": (22, 19)})
    stands(cribbage("key 1 Enter 5 Enter"), {"-> SHUFFLING <-": (22, 23)})
    sitting = at_the_first_card(seconds=42)
    stands(sitting, {"TIME LEFT": (22, 30), "42": (23, 34)})
    stands(sitting.do("key Esc"), {"HALTED": (23, 10), "Q QUITS": (24, 12), "42": (23, 34)})
    assert sitting.attribute(23, 10) == 0x07 and "WHICH" in sitting.do("key Esc").text
    stands(sitting.do(f"type {SQUARES}"), {"ROW 1:": (21, 1), "TOTAL=": (24, 1)})
    places = {"**  S U M M A R Y  **": (5, 11), "# GAMES = 1": (7, 15), "=" * 40: (11, 1)}
    stands(sitting.do("until AGAIN"), places | {"ACCUM.": (9, 26), "Ann": (14, 1)})
    score = str(sitting.events[0]["score"])
    assert all(sitting.row(14)[column - 1 :].startswith(score) for column in (18, 26, 38))


def test_in_mono_cards_are_reversed_and_each_total_stays_beside_its_line():
    sitting = at_the_first_card(mono=True).do("key a")
    assert (sitting.attribute(4, 7), sitting.attribute(*sitting.find("B"))) == (0x70, 0x0F)
    hands = finish(sitting, SQUARES[1:]).events[0]["hands"]
    rows = [int(sitting.row(row)[44:48]) for row in (4, 8, 12, 16)]
    assert [*rows, *map(int, sitting.row(19)[3:42].split())] == hands


def test_the_board_is_the_originals_from_the_first_card_to_the_last_hand():
    sitting = at_the_first_card(deal="1")
    for count, line in ((0, "wait 6"), (5, "type abcde"), (16, f"type {SQUARES[5:]}")):
        dots, original = raster.picture(sitting.do(line).machine.video), empty_board()
        cards = [(22 + 32 * (n % 4), 15 + 32 * (n // 4)) for n in range(count)] + [(246, 119)]
        for x, y in cards:
            assert dots[y, x] == GREY
            original[y : y + 30, x : x + 31] = dots[y : y + 30, x : x + 31]
        original[86:104, 190:293] = dots[86:104, 190:293]
        assert (dots[:160] == original[:160]).all() and not dots[192:].any()
        assert count == 16 or not dots[160:168].any()
    assert " ".join(sitting.text.split()).endswith("ROW 1: 15 - 8 PAIRS- 2 TOTAL= 10")


def test_the_title_the_set_up_and_the_summary_have_only_the_originals_rows():
    def rows_used(sitting):
        return [number for number, row in enumerate(sitting.rows, 1) if row.strip()]

    title = cribbage(show=True)
    assert rows_used(title)[9:] == [12, 14, 17, 19, 21, 23] and title.row(19).strip() == "[P]LAY"
    assert rows_used(title.do("key p 2 Enter Enter 9 Enter 4 Enter")) == [4, 6, 22, 23]
    assert title.row(22).strip().endswith("-->9") and title.row(23).strip().endswith("-->")
    assert rows_used(finish(at_the_first_card()).do("until AGAIN")) == [5, 7, 9, 10, 11, 14, 23]
