"""Points as you play, the eight hands, and playing on from a mistake."""

import random
import re

import pytest

from retrotoys.toys.cribbage.rules.cards import PACK
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import gains
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_first_card,
    both_boards,
    finish,
    free_squares,
    hands_of,
    quick_game,
    rise,
    words,
)

DEAL_1 = "QC 3C 2D QD 2S 6S 5S 4D 8C 7D TC JH 9S 7H 6H 5C 5D"


def figures(sitting):
    """Each free square's figure, as it stands within that square's spot."""
    found = {}
    for letter in free_squares(sitting):
        spot = sitting.spot(letter)
        cells = [sitting.row(row)[spot.column - 1 :][: spot.width] for row in spot.rows]
        found[SQUARES.index(letter.lower())] = int(re.search(r"\+(\d+)", " ".join(cells))[1])
    return found


def test_on_1000_positions_a_figure_is_the_rise_in_its_row_and_column():
    chance = random.Random(22)
    for _ in range(1000):
        pack = chance.choice([PACK, PACK[8:32], PACK[::4] + PACK[1::8]])
        card, *down = chance.sample(pack, chance.randint(1, 16))
        squares = down + [None] * (16 - len(down))
        chance.shuffle(squares)
        names = [one and str(one) for one in squares]
        expected = {at: rise(names, str(card), at) for at in range(16) if names[at] is None}
        assert gains(Grid(tuple(squares)), card) == expected


@both_boards
def test_every_free_square_shows_its_figure_and_the_game_still_counts(mono):
    sitting, grid = quick_game(deal="1", mono=mono), [None] * 16
    for at, card in zip(random.Random(1).sample(range(16), 16), DEAL_1.split(), strict=False):
        assert figures(sitting) == {to: rise(grid, card, to) for to in range(16) if not grid[to]}
        assert "PAR" not in sitting.text
        sitting.press(SQUARES[at])
        grid[at] = card
    assert "NO. 1 IN THE TOP TEN" in sitting.do("until AGAIN").text


@both_boards
def test_a_placed_card_says_what_it_made(mono):
    sitting = quick_game(deal="1", mono=mono)
    assert "Q♦ MADE PAIR 2, FIFTEEN 2" in sitting.do("type abcd").text


def test_a_clock_or_purist_hides_the_figures():
    assert "+" not in at_the_first_card(deal="1").do("type abc").text
    assert not re.search(r"\+|MADE", quick_game(deal="1", purist=True).do("type abcd").text)


@both_boards
@pytest.mark.parametrize("key", ["F4 F4", "F2"])
def test_the_first_help_marks_the_board(mono, key):
    sitting = quick_game(mono=mono)
    assert "NOT FOR TOP 10" not in sitting.text
    assert "NOT FOR TOP 10" in sitting.do(f"key {key}", "wait 2").text
    assert "NOT FOR TOP 10" in quick_game(mono=mono, disk=sitting.disk).text


@both_boards
@pytest.mark.parametrize("deal", ["1", "3", "27"])
def test_each_hand_lists_what_scores_with_its_cards_lit(mono, deal):
    sitting = finish(quick_game(deal=deal, mono=mono)).do("until AGAIN").click("H")
    for elements in hands_of(sitting.events[0]):
        points = dict.fromkeys(("FIFTEEN", "RUN", "PAIR", "FLUSH", "NIBS"), 0)
        for row in range(7, 22):
            if item := re.match(rf"({'|'.join(points)}).* (\d+) *$", sitting.row(row)[54:]):
                points[item[1]] += int(item[2])
                lit = [at for at in range(29, 54, 5) if sitting.attribute(row, at) & 0x70]
                ranks = [sitting.row(row)[at - 1 : at + 1].strip() for at in lit]
                pips = [1 if r == "A" else int(r) if r.isdigit() else 10 for r in ranks]
                assert item[1] != "FIFTEEN" or sum(pips) == 15
                assert item[1] != "PAIR" or ranks == [ranks[0]] * 2
                assert item[1] not in ("RUN", "FLUSH") or len(ranks) == int(item[2])
        assert tuple(points.values()) == elements
        sitting.wait(30).click("PgDn")
    assert "COLUMN 3 AND THE 17TH" in sitting.pad("Hand 7").text
    assert "AGAIN" in sitting.click("Esc").text


@both_boards
def test_a_retry_goes_on_from_that_card_takes_back_and_leaves_no_trace(mono):
    sitting = finish(quick_game(deal="1", mono=mono)).do("until AGAIN")
    files, events = dict(sitting.disk.files), list(sitting.events)
    sitting.do("key r", "until HINDSIGHT", "key c", "until CARD 1 OF").click("Card 14", "P")
    assert free_squares(sitting) == list("NOP")
    assert free_squares(sitting.click("Backspace")) == list("MNOP")
    assert free_squares(sitting.do("key p Backspace")) == list("MNOP")
    cards = DEAL_1.split()
    game = {"cards": cards, "grid": cards[:12] + cards[15:11:-1]}
    score = sum(map(sum, hands_of(game)))
    assert f"SCORE = {score} SCORE = 70 SCORE = 85" in words(sitting.do("type ponm"))
    assert free_squares(sitting.click("Backspace")) == ["M"]
    assert "CARD 14 OF 16" in sitting.click("Esc").text
    assert "YOU 70 70 70" in words(sitting.do("key Esc Esc"))
    assert (sitting.disk.files, sitting.events) == (files, events)


def test_a_retry_gets_no_credit_for_the_real_games_time_outs():
    sitting = finish(at_the_first_card(deal="1").do("wait 6")).do("until AGAIN", "key r")
    sitting.do("until HINDSIGHT", "key c", "until CARD 1 OF", "key End p p")
    assert "+0 ON THE REAL GAME" in sitting.text
