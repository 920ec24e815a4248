"""The review, card by card."""

import re

from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.screens.style import card_name
from tests.toys.cribbage.playing import SQUARES, finish, quick_game

LISTED = re.compile(r"(\d+) +(\S+)  ([A-P])  ([A-P]) *([\d.]*)")


def test_it_lists_each_card_and_jumps_to_the_costliest_in_turn():
    sitting, hints = quick_game(deal="1"), []
    for letter in SQUARES:
        hints.append(re.search(r"HINT: (\w)", sitting.do("key F4 F4", "until HINT:").text)[1])
        sitting.press(letter)
    asked = sitting.do("until AGAIN", "key r").machine.now
    sitting.do("until HINDSIGHT", "key c", "until CARD 1 OF 16")
    assert sitting.machine.now - asked < 2_000_000
    listed = [LISTED.search(row[54:]).groups() for row in sitting.rows[2:18]]
    cards = [card_name(Card.named(name)) for name in sitting.events[0]["cards"]]
    assert [row[1:3] for row in listed] == list(zip(cards, SQUARES.upper(), strict=False))
    assert all(row[3] == hint for row, hint in zip(listed, hints, strict=True) if row[4])
    for number, card, own, best, cost in sorted(listed, key=lambda row: -float(row[4] or 0))[:3]:
        assert f"CARD {number} OF 16: {card}" in sitting.do("key c").text
        assert f"SQUARE {own} COST {cost} EXPECTED" in sitting.text
        assert sitting.row(2).index(f"YOU: {own}") < sitting.row(2).index(f"COMPUTER: {best}")
    assert "CARD 15 OF" in sitting.do("key End Left").text
    assert "HINDSIGHT" in sitting.do("key Esc").text


def test_red_cards_stand_on_bright_white_and_esc_works_while_it_thinks():
    sitting = finish(quick_game(deal="1")).do("until AGAIN", "key r")
    assert "TRYING" in sitting.text and "S U M M A R Y" in sitting.do("key Esc").text
    sitting.do("key r", "until HINDSIGHT")
    assert sitting.attribute(*sitting.find("2♦")) == 0xF4
    assert not sitting.machine.video.blink_enabled
