"""What we show where the original showed nothing, and what --purist leaves."""

import re

import numpy as np
import pytest

from retrotoys.pc import raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.video import text_dots
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LINES
from retrotoys.toys.cribbage.screens.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.score_lines import describe_hand
from tests.sitting import Sitting
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_call,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    quick_game,
    words,
)
from tests.toys.cribbage.screens.test_stills import GREY, RED, empty_board


def number_in(dots):
    """The one that these dots spell, wherever it stands among them."""

    def trimmed(lit):
        rows, columns = np.nonzero(lit)
        return lit[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].tolist()

    return [trimmed(text_dots(b"%d" % n) > 0) for n in range(30)].index(trimmed(dots > 0))


def totals(sitting):
    if sitting.machine.settings.mono:
        rows, columns = [sitting.row(4 * n)[44:48] for n in range(1, 5)], sitting.row(19)[3:42]
        return [*map(int, rows), *map(int, columns.split())]
    dots = raster.picture(sitting.machine.video)
    rows = [dots[y : y + 30, 160:180] for y in range(15, 140, 32)]
    columns = [dots[155:168, x : x + 31] for x in range(22, 150, 32)]
    return [*map(number_in, rows + columns)]


@both_boards
def test_the_points_and_penalties_so_far(mono):
    # Deal 1 puts Q 3 2 Q in row 1, 2 6 5 4 in row 2, and then an 8 under the first Q and 2.
    sitting = at_the_first_card(deal="1", mono=mono).do("type abcdefghi", "wait 5")
    assert totals(sitting) == [6, 5, 0, 0, 0, 0, 0, 0]
    assert "SO FAR 11" in words(sitting) and "PENALTIES -5" in words(sitting)
    assert "F4=TIP" in sitting.row(25)
    assert totals(finish(sitting, SQUARES[9:])) == sitting.events[0]["hands"]


def test_the_figures_touch_neither_the_frame_nor_any_words():
    sitting = finish(at_the_first_card(deal="1"))
    dots = raster.picture(sitting.machine.video)
    assert max(totals(sitting)[:4]) > 9
    assert not dots[:155, 160:162].any() and not dots[:155, 178:180].any()
    assert not dots[155:157, :192].any() and not dots[165:168].any()
    written = [row for row in range(1, 11) if sitting.row(row)[24:].strip()]
    assert len(written) == 4 and min(np.diff(written)) > 1


def test_the_score_lines_leave_no_part_of_the_columns_totals():
    sitting = quick_game().do(f"type {SQUARES}", "until COLUMN 2")
    assert not raster.picture(sitting.machine.video)[155:160, :192].any()


@both_boards
def test_the_seconds_have_a_legend(mono):
    assert "HOW MANY" in cribbage("key 3 Enter Enter Enter", mono=mono).click("F7", "N", "Esc").text
    assert "=" not in cribbage("key 4", *["key Enter"] * 7, mono=mono).row(25)


def test_the_question_of_the_deal_takes_the_place_of_the_menu():
    sitting = cribbage(show=True).click("D")
    assert "[" not in sitting.text and "GO BACK" in sitting.text and not sitting.row(15).strip()
    assert "[P]LAY" in sitting.click("Esc").text


def test_someone_alone_learns_what_became_of_the_game_and_of_the_run_of_days():
    disk = MemoryDisk()

    def summary(deal, *lines):
        return finish(quick_game(deal=deal, disk=disk).do(*lines)).do("until AGAIN").text

    # In the order of the letters, deal 261225 makes 33 and deal 1 makes 70.
    assert "NO. 1 IN THE TOP TEN" in summary("1")
    assert "NO. 2 IN THE TOP TEN" in (text := summary("261225")) and "RUNNING" not in text
    assert "A REPEAT IS NOT RECORDED" in summary("1")
    text = summary("2", "key F4 F4", "wait 86400")
    assert "A HELPED GAME IS NOT RECORDED" in text and "2 DAYS RUNNING" in text


@both_boards
def test_before_the_first_card_they_stand_only_where_the_board_is_blank(mono):
    plain, aided = (at_the_call(deal="1", mono=mono, purist=purist) for purist in (True, False))
    original, ours = (raster.picture(sitting.machine.video) for sitting in (plain, aided))
    grid = np.s_[: len(original) * 20 // 25, : original.shape[1] // 2]
    assert (original == ours)[original > 0].all() and (original == ours)[grid].all()
    assert "DEAL 1" in aided.text and "DEAL" not in plain.text


def test_a_purists_board_is_the_originals_from_the_first_card_to_the_last_hand():
    sitting = at_the_first_card(deal="1", purist=True)
    for count, line in ((0, "wait 6"), (5, "type abcde"), (16, f"type {SQUARES[5:]}")):
        dots, original = raster.picture(sitting.do(line).machine.video), empty_board()
        cards = [(22 + 32 * (n % 4), 15 + 32 * (n // 4)) for n in range(count)] + [(246, 119)]
        for x, y in cards:
            assert dots[y, x] == GREY
            original[y : y + 30, x : x + 31] = dots[y : y + 30, x : x + 31]
        original[86:104, 190:293] = dots[86:104, 190:293]
        assert (dots[:160] == original[:160]).all() and not dots[192:].any()
        assert count == 16 or not dots[160:168].any()
    assert words(sitting).endswith("ROW 1: 15 - 8 PAIRS- 2 TOTAL= 10")


def test_a_purists_title_and_summary_have_only_the_originals_rows():
    def rows_used(sitting):
        return [number for number, row in enumerate(sitting.rows, 1) if row.strip()]

    title = cribbage(show=True, purist=True)
    assert rows_used(title)[9:] == [12, 14, 17, 19, 21, 23] and title.row(19).strip() == "[P]LAY"
    summary = finish(quick_game(purist=True)).do("until AGAIN")
    assert rows_used(summary) == [5, 7, 9, 10, 11, 14, 23]
    assert "HINDSIGHT" in summary.do("key r", "wait 2").text


def test_free_squares_are_dark_and_the_hand_being_scored_is_edged():
    sitting = quick_game().do("key a")
    dots = raster.picture(sitting.machine.video)
    assert (dots[40, 25], dots[40, 57]) == (GREY, 0)
    dots = raster.picture(sitting.do(f"type {SQUARES[1:]}", "until COLUMN 2").machine.video)
    assert (dots[15:140:32, 22:150:32] == np.array([GREY, RED, GREY, GREY])).all()


@pytest.mark.parametrize(
    ("cards", "shown"),
    [
        ("4H 5H 6H JH 5C", ["8  5+J x2, 4+5+6 x2", "6  4♥ 5♣ 5♥ 6♥", "2  5♣ 5♥", "4  4♥ 5♥ 6♥ J♥"]),
        ("AS 2C 4D 8H 9S", ["15   - 4  2+4+9, A+2+4+8"]),
        ("5H JH QH KH JC", ["15   - 8    NIBS - 2  J♣", "15 IS MADE BY 5+J x2, 5+Q, 5+K"]),
        ("5S 5D 5C TH KH", ["15   - 14 5♣ 5♦ 5♠ 10♥ K♥"]),
    ],
)
def test_each_element_names_its_cards(cards, shown):
    *hand, starter = map(Card.named, cards.split())

    async def toy(pc):
        await paint(pc, (board := GraphicsBoard(pc)).lay_out())
        await paint(pc, describe_hand(board, LINES[0], hand, starter))
        await pc.key()

    text = Sitting(toy).text
    assert all(part in text for part in shown), text


def test_the_summary_names_the_winner_or_a_tie_and_its_keys():
    sitting = at_the_call(["Ann", "Bo", "Cy"])
    for name, wait in (("Ann", 5), ("Bo", 0), ("Cy", 0)):
        finish(sitting.do(f"until PLAY FOR {name}", "key Space", f"wait {wait}"))
    assert "A TIE: Bo, Cy" in sitting.do("until AGAIN").text
    assert re.findall(r"(\w)=", sitting.row(25)) == list("RSTG")
