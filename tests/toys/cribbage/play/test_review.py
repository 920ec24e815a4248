"""The review, card by card."""

import re

from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.screens.style import card_name
from tests.toys.cribbage.playing import (
    SQUARES,
    finish,
    quick_game,
    words,
)


def test_it_lists_each_card_and_jumps_to_the_costliest_in_turn():
    sitting, hints = quick_game(deal="1"), []
    for letter in SQUARES:
        hints.append(re.search(r"square (\w)", words(sitting.do("key F4 F4", "until Hint:")))[1])
        sitting.press(letter)
    asked = sitting.do("until AGAIN", "key r").machine.now
    sitting.do("until HINDSIGHT", "key c", "until Card 1 of 16")
    assert sitting.machine.now - asked < 2_000_000
    costs = [sitting.spot(f"Card {number}").label.split()[-1] for number in range(1, 17)]
    cards = [card_name(Card.named(name)) for name in sitting.events[0]["cards"]]
    for at in sorted(range(16), key=lambda at: -float(costs[at]))[:3]:
        said, own = words(sitting.do("key c")), SQUARES[at].upper()
        assert f"Card {at + 1} of 16: {cards[at]}" in said
        assert f"Square {own} cost {costs[at]} points" in said
        assert said.index(f"You: square {own}") < said.index(f"The computer: square {hints[at]}")
    assert "Card 15 of" in sitting.do("key End Left").text
    assert "HINDSIGHT" in sitting.do("key Esc").text


def test_red_cards_stand_on_bright_white_and_esc_works_while_it_thinks():
    sitting = finish(quick_game(deal="1")).do("until AGAIN", "key r")
    assert "trying" in sitting.text and "RESULT" in sitting.do("key Esc").text
    sitting.do("key r", "until HINDSIGHT")
    assert sitting.attribute(*sitting.find("2♦")) == 0xF4
    assert not sitting.machine.video.blink_enabled
