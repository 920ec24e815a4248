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
    table_rows,
    words,
)

DEAL_1 = "QC 3C 2D QD 2S 6S 5S 4D 8C 7D TC JH 9S 7H 6H 5C 5D"


def figures(sitting):
    """What each free square says that it would make."""
    labels = {letter: sitting.spot(letter).label for letter in free_squares(sitting)}
    made = {letter: label.partition("makes ")[2] for letter, label in labels.items()}
    return {SQUARES.index(letter.lower()): int(points or 0) for letter, points in made.items()}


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
        shown = sorted(map(int, re.findall(r"\+(\d+)", sitting.text)))
        assert not mono or shown == sorted(filter(None, figures(sitting).values()))
        sitting.press(SQUARES[at])
        grid[at] = card
    assert "number 1 in the top ten" in sitting.do("until AGAIN").text


@both_boards
def test_a_placed_card_says_what_it_made(mono):
    sitting = quick_game(deal="1", mono=mono)
    assert "Q♦ made 4 in fifteens, pairs" in words(sitting.do("type abcd"))


def test_a_clock_or_purist_hides_the_figures():
    for sitting in (at_the_first_card(deal="1", aids=True), quick_game(deal="1", purist=True)):
        assert set(figures(sitting.do("type abc")).values()) == {0}


@both_boards
@pytest.mark.parametrize("key", ["F4 F4", "F2"])
def test_the_first_help_marks_the_board(mono, key):
    sitting = quick_game(mono=mono)
    assert "Not for top ten" not in sitting.text
    assert "Not for top ten" in sitting.do(f"key {key}", "wait 2").text
    assert "Not for top ten" in quick_game(mono=mono, disk=sitting.disk).text


@both_boards
@pytest.mark.parametrize("deal", ["1", "3", "27"])
def test_each_hand_lists_what_scores_with_its_cards(mono, deal):
    sitting = finish(quick_game(deal=deal, mono=mono)).do("until AGAIN", "choose Tab").click("H")
    for elements in hands_of(sitting.events[0]):
        points = dict.fromkeys(("Fifteen", "Run", "Pair", "Flush", "Nibs"), 0)
        for item, cards in [row for row in table_rows(sitting) if len(row) == 2][1:]:
            (name, made), ranks = item.split(), [card[:-1] for card in cards.split()]
            points[name] += int(made)
            pips = [1 if r == "A" else int(r) if r.isdigit() else 10 for r in ranks]
            assert f"{item:10}{cards}" in sitting.text
            assert name != "Fifteen" or sum(pips) == 15
            assert name != "Pair" or ranks == [ranks[0]] * 2
            assert name not in ("Run", "Flush") or len(ranks) == int(made)
        assert tuple(points.values()) == elements
        sitting.wait(30).click("PgDn")
    assert "AGAIN" in sitting.click("Esc").text


@both_boards
def test_a_retry_goes_on_from_that_card_takes_back_and_leaves_no_trace(mono):
    sitting = finish(quick_game(deal="1", mono=mono)).do("until AGAIN")
    files, events = dict(sitting.disk.files), list(sitting.events)
    sitting.do("key r", "until HINDSIGHT", "key c", "until Card 1 of").click("Card 14", "P")
    assert free_squares(sitting) == list("NOP")
    assert free_squares(sitting.click("Backspace")) == list("MNOP")
    assert free_squares(sitting.do("key p Backspace")) == list("MNOP")
    cards = DEAL_1.split()
    game = {"cards": cards, "grid": cards[:12] + cards[15:11:-1]}
    score = sum(map(sum, hands_of(game)))
    assert (
        f"{score - 70:+} on the real game, and {score - 85:+} on par"
        in sitting.do("type ponm").text
    )
    assert free_squares(sitting.click("Backspace")) == ["M"]
    assert "Card 14 of 16" in sitting.click("Esc").text
    assert "You scored 70." in words(sitting.do("key Esc Esc"))
    assert (sitting.disk.files, sitting.events) == (files, events)


def test_a_retry_gets_no_credit_for_the_real_games_time_outs():
    sitting = finish(at_the_first_card(deal="1").do("wait 6")).do("until AGAIN", "key r")
    sitting.do("until HINDSIGHT", "key c", "until Card 1 of", "key End p p")
    assert "+0 on the real game" in sitting.text
