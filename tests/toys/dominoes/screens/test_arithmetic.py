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
from retrotoys.toys.dominoes.screens.arithmetic import shown_sum
from retrotoys.toys.dominoes.screens.felt import table as felt_table
from retrotoys.toys.dominoes.screens.scene import Scene
from tests.toys.dominoes.play.test_entry import USELESS
from tests.toys.dominoes.playing import FIVES, resumed, staged_hand

LESSONS_TABLE = ["6-4", "4-4 1R", "4-5 2R", "4-0 1R"]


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

    monkeypatch.setattr(felt_table, "draw_counters", draw_counters)
    for seed in range(hands):
        for position, halves in tables(seed):
            drawn.clear()
            plays, spinners = felt_table.plays_of(position), position.options.spinners
            layout = felt_table.lay_out(plays, spinners, felt_table.SIZES)
            felt_table._draw_ends(pc, Scene(0, "normal"), position, layout)
            total = shown_sum(pc, position)
            *terms, figure = map(int, re.split("[+=]", total.text))
            assert terms == drawn and sorted(terms) == halves
            assert figure == sum(halves) == position.table.ends_sum()
            scores = figure > 0 and figure % position.options.game.unit == 0
            by = "YOU" if position.moves[-1][0] is Player.YOU else "ME"
            assert total.scored == f"SCORED BY {by}" * scores


@pytest.mark.parametrize(("view", "look"), [("Tab", {}), ("F3", {}), ("F3", {"mono": True})])
def test_each_view_shows_the_sum_in_muggins_except_to_a_purist(view, look):
    def screen(options=FIVES, **more):
        hand = staged_hand(LESSONS_TABLE, options=options)
        return resumed(hand, **look, **more).do(f"key {view}").text

    assert "6+0+5=11" in screen() and "SCORED" not in screen()
    assert "ENDS: 11" in screen()
    assert "+" not in screen(purist=True) + screen(FIVES._replace(game=Game.PLAIN))


def test_the_text_views_say_what_each_end_adds_and_when_that_scores():
    sitting = resumed(staged_hand(["0-5", "5-5 1R"]), text=True)
    assert "0+5+5=10 SCORED BY ME" in sitting.row(7)
    assert "ADDS 0+5+5" in sitting.row(9) and "ADDS NOTHING" in sitting.row(11)
    assert re.findall(r" (\+0|5\+5|○) ", sitting.do("key F3").text) == ["+0", "5+5", "○"]


def test_a_hinted_end_does_not_look_like_the_one_that_enter_takes():
    def button(key, *lines):
        hand = staged_hand(["5-1", "1-4 1R"], "54", FIVES._replace(strict=True), rest=USELESS)
        sitting = resumed(hand).do("key F3", *lines).click("5-4")
        spot = next(spot for spot in sitting.spots if (spot.key, spot.row) == (key, 19))
        return sitting.machine.video.dots[144:160, 8 * spot.column - 8 :][:, :4].tobytes()

    hint = "key F4", "until AT B"
    assert len({button("A"), button("B"), button("B", *hint)}) == 3
    assert button("A", *hint) == button("B")
