"""What covers the table at the end of a hand or a match."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.rules.ledger import Ledger, dollars, parse_record
from retrotoys.toys.dominoes.rules.match import Result
from retrotoys.toys.dominoes.screens.chrome import GAME_NAMES, NAMES
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.lettering import in_blocks

_MARQUEE = "♦···"
_MARKS = {"R": "REPLAY", "H": "HINTS", "D": "DEMO"}


def draw_marquee(pc: PC, words: str, step: int, *, happy: bool) -> None:
    """One frame of large words between chasing lights, on rows 9 to 16."""
    inks = inks_for(pc)
    colours = (0x0E, 0x0A, 0x0B, 0x0D) if happy else (0x0C, 0x04)
    ink = (0x0F, 0x07)[step % 2] if pc.mono else colours[step % len(colours)]
    frame(pc, 9, 6, 8, 70, inks.option_box if happy else inks.score_box)
    lights = _MARQUEE * 18
    centre(pc, 10, lights[step % 4 :][:66], inks.letter if happy else inks.quiet)
    centre(pc, 15, lights[-step % 4 :][:66], inks.letter if happy else inks.quiet)
    for row, line in enumerate(in_blocks(words), 11):
        centre(pc, row, line, ink)


def draw_comparison(pc: PC, before: Result, now: Result) -> None:
    """Both plays of a deal, on rows 9 to 16."""
    inks, switched = inks_for(pc), before.deal != now.deal
    frame(pc, 9, 12, 8, 58, inks.option_box)
    centre(pc, 9, " THE SAME DEAL, TWICE ", inks.title)
    pc.write(10, 16, f"{'':26}{'YOU':>6}{'ME':>6}{'DOMINO':>12}", inks.heading)
    labels = ("BEFORE", "NOW, HANDS SWITCHED" if switched else "NOW, SAME HANDS")
    for row, (label, result) in enumerate(zip(labels, (before, now), strict=True), 11):
        domino = "NOBODY" if result.domino is None else NAMES[result.domino]
        pc.write(row, 16, f"{label:26}{result.points[0]:6}{result.points[1]:6}{domino:>12}")
    first, second = (result.points[0] - result.points[1] for result in (before, now))
    edge = first + second if switched else second - first
    verdict = "NOTHING TO CHOOSE BETWEEN US."
    if edge and switched:
        verdict = f"{'YOU' if edge > 0 else 'I'} MADE {abs(edge)} MORE OF THE SAME BONES."
    elif edge:
        verdict = f"YOU DID {abs(edge)} {'BETTER' if edge > 0 else 'WORSE'} THE SECOND TIME."
    centre(pc, 14, verdict, inks.letter)


def draw_history(pc: PC, ledger: Ledger, top: int, count: int, skip: int = 0) -> None:
    """A box of `count` + 4 rows: that many matches, the latest first, and the pots."""
    inks, history = inks_for(pc), ledger.history
    frame(pc, top, 1, count + 4, 80, inks.option_box)
    centre(pc, top, " THE HISTORY ", inks.title)
    heading = f"{'NO.':>6} {'DATE':11}{'GAME':11}TO  {'LEVEL':7}YOU  ME  WINNER  BET"
    pc.write(top + 1, 2, f"{heading} WITH".ljust(78), inks.heading)
    numbers = range(len(history) - skip, 0, -1)[:count]
    for row, number in enumerate(numbers, top + 2):
        record = parse_record(history[number - 1])
        winner = record.computer > record.you
        line = (
            f"{number:6} {record.when[:10]} {GAME_NAMES[record.game]:10} {record.target:<4}"
            f"{record.level.upper():7}{record.you:3}{record.computer:4}  {NAMES[winner]:6}"
            f"{dollars(record.stake) if record.stake else '-':>5} "
        )
        pc.write(
            row, 2, line + " ".join(_MARKS[mark] for mark in record.marks), inks.players[winner]
        )
    if not history:
        centre(pc, top + 1 + count // 2, "NO MATCH ON RECORD YET. MY RECORD IS SPOTLESS.")
    wins = ledger.wins()
    totals = [
        f"{NAMES[player]}: {wins[player]} WON, POT {dollars(pot)}"
        for player, pot in enumerate(ledger.pots)
    ]
    centre(pc, top + count + 2, "        ".join(totals), inks.title)
