"""What covers the table during the shuffle, and at the end of a hand or a match."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, frame, write_large
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger, dollars, parse_record
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Comparison, Marquee, Scene, Shuffle, Verdict
from retrotoys.toys.dominoes.screens.wording import GAME_NAMES, NAMES, compared

_LIGHTS = "♦···"
_MARKS = {"R": "REPLAY", "H": "HINTS", "D": "DEMO", "G": "RESIGNED"}
_MATCHES = 6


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
        case Verdict(ledger, words):
            centre(pc, 5, words.then, inks_for(pc).title)
            pc.say(5, words.then)
            _draw_history(pc, ledger)


def _draw_marquee(pc: PC, marquee: Marquee) -> None:
    """Draws one frame of large words between chasing lights."""
    inks, (words, step, happy) = inks_for(pc), marquee
    colours = (0x0E, 0x0A, 0x0B, 0x0D) if happy else (0x0C, 0x0D)
    ink = (0x0F, 0x07)[step % 2] if pc.mono else colours[step % len(colours)]
    frame(pc, 7, 6, 8, 70, inks.option_box if happy else inks.score_box)
    lights = _LIGHTS * 18
    centre(pc, 8, lights[step % 4 :][:66], inks.letter if happy else inks.quiet)
    centre(pc, 13, lights[-step % 4 :][:66], inks.letter if happy else inks.quiet)
    write_large(pc, 9, words, ink)


def _draw_comparison(pc: PC, comparison: Comparison) -> None:
    inks, (rows, verdict) = inks_for(pc), compared(comparison)
    frame(pc, 7, 12, 8, 58, inks.option_box)
    centre(pc, 7, " THE SAME DEAL, TWICE ", inks.title)
    pc.write(8, 16, f"{'':26}{'YOU':>6}{'ME':>6}{'DOMINO':>12}", inks.heading)
    for row, (label, yours, mine, domino) in enumerate(rows, 9):
        pc.write(row, 16, f"{label.upper():26}{yours:6}{mine:6}{domino.then:>12}")
    centre(pc, 12, verdict.then, inks.letter)
    pc.say(7, ("Deal", "You", "Computer"), *(row[:3] for row in rows), verdict.then)


def _draw_history(pc: PC, ledger: Ledger) -> None:
    inks, history = inks_for(pc), ledger.history
    frame(pc, 6, 1, _MATCHES + 4, 80, inks.option_box)
    centre(pc, 6, " THE HISTORY ", inks.title)
    heading = f"{'NO.':>6} {'DATE':11}{'GAME':11}TO  YOU  ME  WINNER  BET"
    pc.write(7, 2, f"{heading} WITH".ljust(78), inks.heading)
    said: list[tuple[object, ...]] = [("Date", "Game", "You", "Computer")]
    for row, number in enumerate(range(len(history), 0, -1)[:_MATCHES], 8):
        record = parse_record(history[number - 1])
        date, game = record.when[:10], GAME_NAMES[record.game]
        line = (
            f"{number:6} {date} {game.upper():10} {record.target:<4}"
            f"{record.you:3}{record.computer:4}  {NAMES[record.winner].then:6}"
            f"{dollars(record.stake) if record.stake else '-':>5} "
        )
        marks = " ".join(_MARKS[mark] for mark in record.marks)
        pc.write(row, 2, (line + marks)[:78], inks.players[record.winner])
        said.append((date, game, record.you, record.computer))
    if not history:
        centre(pc, 10, "NO MATCH ON RECORD YET. MY RECORD IS SPOTLESS.")
    pots = [f"{NAMES[player].then}: POT {dollars(ledger.pots[player])}" for player in Player]
    centre(pc, 14, (" " * 8).join(pots), inks.title)
    pc.say(6, *said, *pots)
