"""What we show where the original showed nothing, and what --purist leaves."""

import re

import numpy as np
import pytest

from retrotoys.pc import raster
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LINES
from retrotoys.toys.cribbage.screens.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.screens.hands import describe_hand
from retrotoys.toys.cribbage.screens.painting import paint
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


def totals(sitting):
    if sitting.machine.settings.mono:
        rows, columns = [sitting.row(4 * n)[44:48] for n in range(1, 5)], sitting.row(19)[3:42]
    else:
        rows, columns = [sitting.row(4 * n)[20:22] for n in range(1, 5)], sitting.row(21)
    return [*map(int, rows), *map(int, columns.split())]


@both_boards
def test_the_points_and_penalties_so_far(mono):
    # Deal 1 puts Q 3 2 Q in row 1, 2 6 5 4 in row 2, and then an 8 under the first Q and 2.
    sitting = at_the_first_card(deal="1", mono=mono).do("type abcdefghi", "wait 5")
    assert totals(sitting) == [6, 5, 0, 0, 0, 0, 0, 0]
    assert "SO FAR 11" in words(sitting) and "PENALTIES -5" in words(sitting)
    assert "F4=TIP" in sitting.row(25)
    assert totals(finish(sitting, SQUARES[9:])) == sitting.events[0]["hands"]


@both_boards
def test_none_stands_above_the_prompts_before_the_first_card(mono):
    plain, aided = (at_the_call(deal="1", mono=mono, purist=purist) for purist in (True, False))
    pictures = [raster.picture(sitting.machine.video) for sitting in (plain, aided)]
    board = slice(len(pictures[0]) * 20 // 25)
    assert (pictures[0][board] == pictures[1][board]).all()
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
