"""Sitting down at Dominoes: a player who reads the screen and types, and staged saves."""

import json
import re
from functools import partial

from retrotoys.pc import Dice
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.dominoes.program import main
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone, in_order
from retrotoys.toys.dominoes.rules.deal import Deal, Player
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import Game, Options
from retrotoys.toys.dominoes.rules.table import End, Play
from retrotoys.toys.dominoes.saves import formats
from tests.sitting import Sitting
from tests.toys.dominoes.positions import bones

FIVES = Options(Game.FIVES, 7, target=250)
BUZZ = (110, 100)


def dominoes(*lines, quick=False, lesson=False, both_digits=False, **how):
    toy = partial(main, quick=quick, lesson=lesson, choices={"both_digits": both_digits})
    return Sitting(toy, **how).do(*lines)


def prompt(sitting):
    """Lets time pass until the game wants a key, and returns what it asks."""
    for _ in range(2000):
        rows = sitting.rows
        asking = [row for row in rows[:22] if row.startswith("►") or row.rstrip().endswith("?")]
        if asking and " DEMO " not in "".join(rows[:4]):
            return next((row for row in asking if row.startswith("►")), asking[-1]).strip()
        sitting.do("wait 0.25")
    raise AssertionError(f"no prompt:\n{sitting.text}")


def said(sitting):
    """The screen's declared words, as one text."""
    lines = sitting.machine.video.lines()
    return " ".join(line if isinstance(line, str) else " ".join(line) for line in lines)


def is_your_move(asked):
    return "YOUR BONE" in asked or "YOUR LEAD" in asked


def my_bones(sitting):
    upper, middle, lower = sitting.rows[19:22]
    if named := re.findall(r"(\d)-(\d)", middle):
        return [(int(a), int(b)) for a, b in named]
    return [(int(a), int(b)) for a, b in zip(upper, lower, strict=True) if a.isdigit()]


def table_rows(sitting):
    rows = (row.partition("ADDS")[0] for row in sitting.rows[7:15])
    return [" ".join(row.split()) for row in rows if row.strip()]


def answer(sitting, dice):
    """Gives the waiting prompt one sensible answer, chosen from what the screen shows."""
    asked = prompt(sitting)
    if "NONE FITS, ESC" in asked:  # The last bone of a wrapped line was taken for an end.
        sitting.do("key Esc")
    elif options := re.search(r"(?:AND WHAT|WHICH END) \((.*?), E(?:SC|NTER)=", asked):
        sitting.do(f"key {dice.choice(options[1].split(', '))}")
    elif "(Y/N" in asked and not asked.startswith("►"):
        sitting.do(f"key {'Y' if 'ANOTHER' in asked or not dice.below(4) else 'N'}")
    elif "DRAW (D)" in asked and not dice.below(8):
        sitting.do("key d")
    elif is_your_move(asked):
        rows = [re.findall(r"\d", row) for row in table_rows(sitting)]
        faces = {int(face) for row in rows for face in (row[0], row[-1])}
        fitting = [bone for bone in my_bones(sitting) if faces.intersection(bone) or not faces]
        sitting.do(f"key {dice.choice(dice.choice(fitting))}")
    else:
        sitting.do("key Enter")


def events(sitting, kind):
    return [event for event in sitting.events if event["event"] == kind]


def play_match(sitting, seed=0):
    dice, before = Dice("typist", seed), len(events(sitting, "match_end"))
    while prompt(sitting) and len(events(sitting, "match_end")) == before:
        answer(sitting, dice)
    return sitting


def play(text):
    """As in a save: "4-5" leads, and "5-1 2L" goes on the left of the second row."""
    bone, _, place = text.partition(" ")
    end = End(int(place[0]) - 1, place[1] == "R") if place else None
    return Play(Bone(int(bone[0]), int(bone[2])), end)


def staged_hand(moves, holding="", options=FIVES, scores=(0, 0), rest=FULL_SET):
    """Your turn, after those plays. You hold the bones named, and others from `rest` to make up."""
    plays = [play(move) for move in moves]
    leader = Player(len(plays) % 2)
    hands = [list(bones(holding)), []]
    for number, (bone, _) in enumerate(plays):
        hands[(leader + number) % 2].append(bone.upright())
    spare = [bone for bone in dict.fromkeys((*rest, *FULL_SET)) if bone not in hands[0] + hands[1]]
    for hand in hands:
        hand += [spare.pop(0) for _ in range(options.bones - len(hand))]
    deal = Deal((in_order(hands[0]), in_order(hands[1])), tuple(spare))
    hand = Hand(1, Match(options, scores), deal).led_by(leader)
    for move in plays:
        hand = hand._replace(position=hand.position.after(move))
    return hand


def resumed(hand, **how):
    disk = MemoryDisk()
    document = {"format": "retrotoys dominoes hand", "version": 2, **formats.write_hand(hand)}
    disk.write("DOMINOES.TMP", json.dumps(document).encode())
    return dominoes(disk=disk, **how)
