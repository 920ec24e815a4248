"""What covers the table during the shuffle, and at the end of a hand or a match."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger, dollars, parse_record
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.lettering import in_blocks
from retrotoys.toys.dominoes.screens.scene import Comparison, History, Marquee, Rung, Scene, Shuffle
from retrotoys.toys.dominoes.screens.wording import (
    GAME_NAMES,
    LADDER_LASTS,
    NAMES,
    NO_HISTORY,
    compared,
)

_LIGHTS = "♦···"
_MARKS = {"R": "REPLAY", "H": "HINTS", "D": "DEMO", "G": "RESIGNED"}
_ROOM_FOR_MARKS = 17
_RUNG_COLUMNS = {"EASIER": 31, "HARDER": 54}


def draw_cover(pc: PC, scene: Scene) -> None:
    match scene.cover:
        case Shuffle(places):
            for place in places:
                down, across = divmod(place, 24)
                column = 11 + 5 * (across // 2) + across % 2
                pc.write(8 + 2 * down, column, "▒▒▒", inks_for(pc).backs[1])
        case Marquee() as marquee:
            _draw_marquee(pc, marquee)
        case Comparison() as comparison:
            _draw_comparison(pc, comparison)
        case History(ledger, verdict, ladder, advice):
            centre(pc, 5, f"{verdict}  {advice}".strip(), inks_for(pc).title)
            draw_history(pc, ledger, 6, 5)
            if ladder:
                _draw_ladder(pc, ladder)


def _draw_ladder(pc: PC, ladder: tuple[Rung, ...]) -> None:
    """Offers the other levels in the pots' row, since a quick game has no bet."""
    inks = inks_for(pc)
    pc.write(14, 2, "      YOUR NEXT QUICK GAME:".ljust(78), inks.text)
    centre(pc, 15, f" {LADDER_LASTS} ", inks.text)
    for key, word, level, suggested in ladder:
        text, column = f" {word} ({key}): {level.upper()} ", _RUNG_COLUMNS[word]
        pc.write(14, column, text, inks.hinted if suggested else inks.button)
        pc.spot(key, 14, column, len(text))


def _draw_marquee(pc: PC, marquee: Marquee) -> None:
    """Draws one frame of large words between chasing lights."""
    inks, (words, step, happy) = inks_for(pc), marquee
    colours = (0x0E, 0x0A, 0x0B, 0x0D) if happy else (0x0C, 0x04)
    ink = (0x0F, 0x07)[step % 2] if pc.mono else colours[step % len(colours)]
    frame(pc, 7, 6, 8, 70, inks.option_box if happy else inks.score_box)
    lights = _LIGHTS * 18
    centre(pc, 8, lights[step % 4 :][:66], inks.letter if happy else inks.quiet)
    centre(pc, 13, lights[-step % 4 :][:66], inks.letter if happy else inks.quiet)
    for row, line in enumerate(in_blocks(words), 9):
        centre(pc, row, line, ink)


def _draw_comparison(pc: PC, comparison: Comparison) -> None:
    inks, (rows, verdict) = inks_for(pc), compared(comparison)
    frame(pc, 7, 12, 8, 58, inks.option_box)
    centre(pc, 7, " THE SAME DEAL, TWICE ", inks.title)
    pc.write(8, 16, f"{'':26}{'YOU':>6}{'ME':>6}{'DOMINO':>12}", inks.heading)
    for row, (label, yours, mine, domino) in enumerate(rows, 9):
        pc.write(row, 16, f"{label:26}{yours:6}{mine:6}{domino:>12}")
    centre(pc, 12, verdict, inks.letter)


def draw_history(pc: PC, ledger: Ledger, top: int, count: int, skip: int = 0) -> None:
    """Draws a box of `count` + 5 rows: that many matches, the latest first, the tally and pots."""
    inks, history = inks_for(pc), ledger.history
    frame(pc, top, 1, count + 5, 80, inks.option_box)
    centre(pc, top, " THE HISTORY ", inks.title)
    heading = f"{'NO.':>6} {'DATE':11}{'GAME':11}TO  {'LEVEL':7}YOU  ME  WINNER  BET"
    pc.write(top + 1, 2, f"{heading} WITH".ljust(78), inks.heading)
    for row, number in enumerate(range(len(history) - skip, 0, -1)[:count], top + 2):
        record = parse_record(history[number - 1])
        line = (
            f"{number:6} {record.when[:10]} {GAME_NAMES[record.game]:10} {record.target:<4}"
            f"{record.level.upper():7}{record.you:3}{record.computer:4}  {NAMES[record.winner]:6}"
            f"{dollars(record.stake) if record.stake else '-':>5} "
        )
        pc.write(row, 2, line + _marks(record.marks), inks.players[record.winner])
    if not history:
        centre(pc, top + 1 + count // 2, f"{NO_HISTORY} MY RECORD IS SPOTLESS.")
    tally = (f"{level.upper()} {won}-{lost}" for level, (won, lost) in ledger.tally().items())
    centre(pc, top + count + 2, f"YOU WON-LOST, WITHOUT DEMOS:  {'   '.join(tally)}", inks.title)
    pots = (f"{NAMES[player]}: POT {dollars(ledger.pots[player])}" for player in Player)
    gap = " " * 8 if pc.settings.purist else "    (PLAY MONEY, FOR BETS)    "
    centre(pc, top + count + 3, gap.join(pots), inks.title)


def _marks(marks: str) -> str:
    words = [_MARKS[mark] for mark in marks]
    if len(" ".join(words)) > _ROOM_FOR_MARKS:
        words = [word[:3] for word in words]
    return " ".join(words)
