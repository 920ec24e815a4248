"""The sum of the ends, as the counters and both views show it."""

import re
from collections import Counter

import pytest

from retrotoys.pc import PC, Dice
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.options import Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW, opening
from retrotoys.toys.dominoes.screens.felt import table as felt_table
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import added_up
from tests.toys.dominoes.playing import resumed, staged_hand


def tables(seed):
    """Each position after a play, with the halves that the manual's rule of touching counts."""
    dice = Dice("sum", seed)
    game, bones = dice.choice((Game.FIVES, Game.THREES)), dice.choice((7, 9, 11))
    options = Options(game, bones, spinners=dice.below(8), target=10**6)
    position = opening(options, new_deal(bones, dice), Player.YOU, (0, 0))
    touched = {}  # for each bone, the number at each of its joints
    while not position.is_over:
        move = dice.choice(plays) if (plays := position.plays()) else DRAW
        before, position = position, position.after(move)
        if move == DRAW:
            continue
        touched[move.bone.upright()] = [move.bone.a] * bool(move.end)
        if move.end:
            touched[before.table.bone_at(move.end).upright()].append(move.bone.a)
        halves = Counter()
        for bone, joints in touched.items():
            if len(joints) < 2:
                halves.update(bone if bone.is_doublet or not joints else [bone.pips - joints[0]])
        yield position, sorted(halves.elements())


@pytest.mark.parametrize("hands", [30, pytest.param(10_000, marks=pytest.mark.slow)])
def test_the_terms_are_the_counters_that_count_and_add_up(hands, monkeypatch):
    pc, drawn = PC(Machine(Settings()), MemoryDisk(), 0), []

    def draw_counters(pc, marker, bone, number, count):
        drawn.extend([number] * count)
        return marker

    pc.screen("320x200")
    monkeypatch.setattr(felt_table, "draw_counters", draw_counters)
    for seed in range(hands):
        for position, halves in tables(seed):
            drawn.clear()
            felt_table.draw_table(pc, Scene(0, "normal"), position)
            *terms, figure = map(int, re.split("[+=]", added_up(position.table)))
            assert terms == drawn and sorted(terms) == halves
            assert figure == sum(halves) == position.table.ends_sum()


def test_the_text_picture_says_what_each_end_adds():
    sitting = resumed(staged_hand(["0-5", "5-5 1R"]), text=True, aids=True)
    assert "Ends 0+5+5=10" in sitting.row(1)
    assert re.findall(r" (\+0|5\+5|○) ", sitting.text) == ["+0", "5+5", "○"]
