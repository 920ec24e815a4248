"""The computer player, its hints and its hindsight, as the game uses them."""

import re
from statistics import fmean

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, hindsight, hint, par
from retrotoys.toys.cribbage.computer.hints import reason
from retrotoys.toys.cribbage.computer.holdings import tables
from retrotoys.toys.cribbage.rules.cards import Card, shuffle, unseen
from retrotoys.toys.cribbage.rules.grid import LETTERS, SQUARES, Grid, IllegalMove
from retrotoys.toys.cribbage.rules.scoring import final_score
from tools.support.cribbage_arena import earned, report
from tools.support.stopwatch import Stopwatch


def think(thinking):
    return Stopwatch().run(thinking)


def grid_of(text):
    """From A onwards, with a dot for a free square."""
    squares = [None if name == "." else Card.named(name) for name in text.split()]
    return Grid((*squares, *[None] * (len(SQUARES) - len(squares))))


def test_other_cards_to_come_do_not_change_a_choice():
    for turned in range(1, 17):
        cards = shuffle(Dice("unseen", turned))
        seen = cards[:turned]
        others = (*seen, *Dice(turned).shuffled(unseen(cards))[: 17 - turned])
        first, second = (think(par(deal, Dice(1))).squares for deal in (cards, others))
        assert [first.index(card) for card in seen] == [second.index(card) for card in seen]


def test_the_mean_is_well_above_that_of_taking_points_at_once():
    """That makes about 51. The mean of 150 deals strays from the true one by about 0.8."""
    deals = [shuffle(Dice("strength", deal)) for deal in range(150)]
    assert fmean(earned(think(par(cards, Dice(1))), cards[-1]) for cards in deals) > 58


def test_the_last_choice_is_the_best_over_every_pair_of_cards_to_come():
    for deal in range(8):
        cards = shuffle(Dice("ending", deal))
        grid = Grid(tuple(Dice(deal).shuffled([*cards[:14], None, None])))
        to_come = unseen(cards[:15])
        means = {}
        for square, other in (grid.free(), grid.free()[::-1]):
            placed = grid.with_card(square, cards[14])
            full = {last: placed.with_card(other, last) for last in to_come}
            means[square] = fmean(
                final_score(full[last], starter)
                for last in to_come
                for starter in to_come
                if starter != last
            )
        # Drawing with replacement may blur a close call.
        assert means[think(choose(grid, cards[14], Dice(1)))] > max(means.values()) - 0.1


def test_a_fourth_five_joins_the_other_three():
    assert think(choose(grid_of("5S 5D 5C"), Card.named("5H"), Dice(1))) == LETTERS.index("D")


def test_a_full_grid_has_no_move():
    cards = shuffle(Dice(1))
    with pytest.raises(IllegalMove, match="no square is free"):
        think(choose(Grid(cards[:16]), cards[16], Dice(1)))


def test_thinking_takes_as_many_slices_before_the_tables_exist_as_after():
    tables.cache_clear()
    cold, warm = (len(list(par(shuffle(Dice(1)), Dice(1)))) for _ in range(2))
    assert cold == warm >= len(SQUARES)


def test_a_hint_is_the_computers_square_and_fits_its_line():
    for deal in range(12):
        dice, grid = Dice("hints", deal), Grid()
        for card in shuffle(dice)[:16]:
            square, why = think(hint(grid, card, Dice(deal)))
            assert square == think(choose(grid, card, Dice(deal)))
            other = dice.choice(grid.free())
            for text in (why, reason(grid, card, other)):
                assert re.fullmatch(r"[A-Z0-9 :+]{10,28}", text)
            grid = grid.with_card(square if deal % 2 else other, card)


@pytest.mark.parametrize(
    ("grid", "card", "letter", "why"),
    [
        ("5S", "KD", "F", "STARTS A NEW ROW AND COLUMN"),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AD 2D", "3D", "P", "THE ONLY SQUARE LEFT"),
        ("KS QD . . . . TC", "5H", "C", "SCORES 6: FIFTEENS"),
        ("KS 5D", "5H", "C", "SCORES 4: FIFTEENS + PAIRS"),
        ("7S 8D 9C", "8H", "D", "SCORES 7 POINTS AT ONCE"),
        ("5H KH QH", "TH", "D", "SCORES 6: FIFTEENS + FLUSH"),
        ("KD 2D", "9D", "C", "3 DIAMONDS TOWARDS A FLUSH"),
        ("JS", "QD", "B", "SETS UP A RUN: 8 CARDS FIT"),  # tens and kings
        ("AS . . . . . . . . . KC", "4D", "B", "SETS UP A 15: 15 CARDS FIT"),
        ("KS . . . . . QS . . . QD QC", "JH", "B", "SETS UP A RUN: 1 CARD FITS"),
        ("KS", "9S", "B", "2 SPADES TOWARDS A FLUSH"),
        ("KS", "9D", "B", "IT DOES THE LEAST HARM THERE"),
    ],
)
def test_a_reason_gives_the_real_figures(grid, card, letter, why):
    assert reason(grid_of(grid), Card.named(card), LETTERS.index(letter)) == why


# Each best score was found by a separate, exhaustive search.
@pytest.mark.parametrize(
    ("deal", "best"),
    [
        ("6S 8C AC 2C 2S 7C TC AD QS 4D 7H 6C JD AS 3S 9D 5S", 83),
        ("JD 3H 5S 8C 8D AC 9S 6C 2D 4D 7D KC 9D 8H 5H 7H 6S", 98),
        ("QD 7D KS 4C TS 9D 9C TC 2H 3S 4D JS KH AS 2S 8C 4S", 77),
        ("5S AS 6S 5C 8S QS AD 2S 9H 6H 8C 9S 4H 7D 2H 4D QH", 78),
    ],
)
def test_hindsight_finds_the_best_grid(deal, best):
    cards = tuple(map(Card.named, deal.split()))
    grid = think(hindsight(cards, Dice(1)))
    assert sorted(grid.cards()) == sorted(cards[:16])
    assert final_score(grid, cards[16]) == best


def test_hindsight_keeps_a_given_grid_that_it_cannot_beat():
    cards = shuffle(Dice("kept"))
    best = think(hindsight(cards, Dice(1)))
    upside_down = Grid(best.squares[::-1])
    assert think(hindsight(cards, Dice(2), [Grid(cards[:16]), upside_down])) == upside_down


@pytest.mark.parametrize("start", [Grid(), Grid(shuffle(Dice(2))[:16])])
def test_hindsight_refuses_a_grid_of_other_cards(start):
    with pytest.raises(ValueError, match="first sixteen cards"):
        think(hindsight(shuffle(Dice(1)), Dice(1), [start]))


def test_the_arena_leaves_out_the_turned_jack():
    grid = grid_of("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AD 2D 3D")
    jack, nine = Card.named("JH"), Card.named("9H")
    assert final_score(grid, jack) - earned(grid, jack) == 16
    assert final_score(grid, nine) == earned(grid, nine)


def test_the_arena_reports_the_player_below_hindsight():
    player, best = map(float, re.findall(r"mean ([\d.]+) \(", "\n".join(report(2, 1))))
    assert 30 < player < best
