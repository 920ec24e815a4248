"""What covers the felt during the shuffle, and at the end of a hand or a match."""

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, letter_dots, wrap
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars, parse_record
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.buttons import draw_button
from retrotoys.toys.dominoes.screens.felt.paint import CLEAR, CYAN, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import (
    Answer,
    Comparison,
    History,
    Marquee,
    Prompt,
    Rung,
    Scene,
    Shuffle,
)
from retrotoys.toys.dominoes.screens.wording import LADDER_LASTS, NAMES, NO_HISTORY, compared

_LARGE = 3
_MATCHES = 3
_RUNG_COLUMNS = {"EASIER": 17, "HARDER": 29}


def draw_cover(pc: PC, scene: Scene) -> None:
    match scene.cover:
        case Shuffle(places):
            for place in places:
                down, across = divmod(place, 24)
                sprite = paint.back(CYAN).T if place % 3 else paint.back(CYAN)
                pc.put(52 + 18 * (across // 2) + across % 2, 40 + 18 * down + place % 4, sprite)
        case Marquee() as marquee:
            _draw_marquee(pc, marquee)
        case Comparison() as comparison:
            _draw_comparison(pc, comparison)
        case History() as history:
            _draw_history(pc, history)


def _draw_marquee(pc: PC, marquee: Marquee) -> None:
    """Draws one frame of large words between chasing lights."""
    words, step, happy = marquee
    paint.framed(pc, Box(44, 50, 276, 102), RED)
    for number, x in enumerate(range(50, 270, 8)):
        for y, phase in ((54, number + step), (95, number - step)):
            paint.plate(pc, Box(x, y, x + 3, y + 3), WHITE if phase % 4 == 0 else RED)
    dots = letter_dots(words).repeat(_LARGE, 0).repeat(_LARGE, 1)
    left = 162 - dots.shape[1] // 2
    pc.put(left + 1, 66, np.where(dots, RED, CLEAR))
    pc.put(left, 65, np.where(dots, CYAN if happy and step % 2 else WHITE, CLEAR))


def _draw_comparison(pc: PC, comparison: Comparison) -> None:
    rows, verdict = compared(comparison)
    paint.framed(pc, paint.cells(6, 2, 38, 9).grown(3), RED)
    centre(pc, 6, "THE SAME DEAL, TWICE", WHITE)
    pc.write(8, 3, f"{'':20}{'YOU':>4}{'ME':>4}{'DOMINO':>8}", CYAN)
    for row, (label, yours, mine, domino) in enumerate(rows, 9):
        pc.write(row, 3, f"{label:20}{yours:4}{mine:4}{domino:>8}", WHITE)
    centre(pc, 13, verdict, WHITE)


def _draw_history(pc: PC, history: History) -> None:
    ledger = history.ledger
    lines = [*wrap(history.verdict, 36), history.advice]
    for row, line in zip((3, 4), lines, strict=False):
        centre(pc, row, line, WHITE)
    paint.framed(pc, Box(3, 37, 317, 125), RED)
    pc.write(6, 2, f"{'THE HISTORY':19}{'YOU':>4}{'ME':>4}  WINNER", CYAN)
    for row, line in enumerate(reversed(ledger.history[-_MATCHES:]), 7):
        record = parse_record(line)
        winner = NAMES[record.winner] + " DEMO" * ("D" in record.marks)
        terms = f"{record.game.upper():7}{record.target:<4}{record.level.upper():8}"
        pc.write(row, 2, f"{terms}{record.you:4}{record.computer:4}  {winner}", WHITE)
    if not ledger.history:
        centre(pc, 8, NO_HISTORY, WHITE)
    pc.write(11, 2, "WON-LOST", CYAN)
    for column, (level, (won, lost)) in zip((13, 22, 31), ledger.tally().items(), strict=True):
        pc.write(11, column, level.upper().center(9), CYAN)
        pc.write(12, column, f"{won}-{lost}".center(9), WHITE)
    if history.ladder:
        _draw_ladder(pc, history.ladder)
        return
    pots = "  ".join(f"{NAMES[player]} {dollars(ledger.pots[player])}" for player in Player)
    pc.write(14, 2, "POTS", CYAN)
    pc.write(14, 14, pots, WHITE)
    if not pc.settings.purist:
        paint.write(pc, 8, 115, paint.small("THAT IS PLAY MONEY, FOR BETS ON A MATCH."), CYAN)


def _draw_ladder(pc: PC, ladder: tuple[Rung, ...]) -> None:
    pc.write(14, 2, "YOUR NEXT", CYAN)
    pc.write(15, 2, "QUICK GAME:", CYAN)
    paint.write(pc, 8, 97, paint.small(LADDER_LASTS), CYAN)
    for key, word, level, suggested in ladder:
        answer = Answer(key, "", f"{word} ({key})", level.upper())
        draw_button(pc, 14, _RUNG_COLUMNS[word], answer, Prompt("", hinted=key * suggested))
