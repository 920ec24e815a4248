"""The end of a hand, and of a match."""

from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.bones import pips
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.options import Mode, Scoring
from retrotoys.toys.dominoes.rules.position import Ending, Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.board import Scene
from retrotoys.toys.dominoes.screens.chrome import NOTE_ROW
from retrotoys.toys.dominoes.screens.panels import draw_comparison, draw_history, draw_marquee

_FRAME_SECONDS = 0.125
_GLOATS = (
    ("BEGINNER'S LUCK, SURELY.", "I WAS DISTRACTED.", "I SHALL REMEMBER THIS."),
    ("NOTHING PERSONAL.", "IT'S A GIFT.", "DO KEEP TRYING."),
)


async def end_hand(ui: UI, hand: Hand) -> None:
    """Shows how the hand ended, and leaves its count on the screen."""
    position, pc = hand.position, ui.pc
    assert position is not None
    scene = Scene(position, revealed=True)
    ui.board.show(scene)
    ui.chrome.scores(position.options.game, position.scores)
    if (ending := position.ending) is not None:
        dice = pc.dice("jingle", hand.serial)
        ui.chrome.say(f"{_outcome(position, ending)}  {dice.choice(_GLOATS[ending.domino])}")
        ui.chrome.line(NOTE_ROW, _count(position, ending), ui.inks.title)
        await pc.sleep(0.6)
        tune = dice.choice(sounds.HAND_LOST if ending.domino else sounds.HAND_WON)
        words = "FROZEN!" if ending.domino and position.hands[ending.domino] else "DOMINO!"
        await _celebrate(ui, words, ending.domino, tune, 16)
        ui.board.show(scene)
    if position.winner is not None:
        await pc.sleep(1.5)
    if hand.replay:
        before, now = hand.match.last, hand.counted().last
        assert before is not None and now is not None
        ui.board.vacate(8, 17)
        draw_comparison(pc, before, now)
        await pc.sleep(1 if position.winner is None else 5)
    pc.flush_keys()


async def end_match(ui: UI, position: Position) -> None:
    winner, options, ledger = position.winner, position.options, ui.saves.ledger
    assert winner is not None
    verdict = f"{'I' if winner else 'YOU'} WIN THE MATCH, {max(position.scores)} TO"
    verdict += f" {min(position.scores)}."
    if options.stake:
        verdict += f" {'YOU PAY ME' if winner else 'I PAY YOU'} {dollars(options.stake)}."
    if options.mode is Mode.PRACTICE:
        verdict += " PRACTICE STAYS OUT OF THE HISTORY."
    ui.chrome.boxes(ledger.pots[0], options)
    ui.chrome.scores(options.game, position.scores)
    ui.board.vacate()
    ui.chrome.say(verdict)
    tune = sounds.MATCH_LOST if winner else sounds.MATCH_WON
    await _celebrate(ui, "I WIN!" if winner else "YOU WIN!", winner, tune, 26)
    ui.board.vacate()
    draw_history(ui.pc, ledger, 5, 9)
    ui.chrome.line(NOTE_ROW, verdict, ui.inks.title)
    ui.pc.flush_keys()


async def _celebrate(ui: UI, words: str, winner: Player, tune: str, frames: int) -> None:
    ui.board.vacate(8, 17)
    await ui.pc.play(tune)
    for step in range(frames):
        draw_marquee(ui.pc, words, step, happy=winner is Player.YOU)
        await ui.pc.sleep(_FRAME_SECONDS)


def _outcome(position: Position, ending: Ending) -> str:
    if position.hands[ending.domino]:
        stuck = "YOU CAN'T PLAY" if ending.domino else "I CAN'T PLAY"
        return f"{stuck}, SO {'I AM' if ending.domino else 'YOU ARE'} THE DOMINO."
    return "I'M OUT, SO I AM THE DOMINO." if ending.domino else "YOU'RE OUT. YOU ARE THE DOMINO."


def _count(position: Position, ending: Ending) -> str:
    yours, mine = map(pips, position.hands)
    if position.options.scoring is Scoring.SIGMA:
        raw = yours if ending.domino else mine
        how = f"SIGMA: {'YOUR' if ending.domino else 'MY'} PIPS COME TO {raw}"
    else:
        raw = abs(yours - mine)
        how = f"DELTA: YOUR {yours} AND MY {mine} ARE {raw} APART"
    rounded = "ROUNDED DOWN, " * (raw != ending.points)
    return f"{how}. {rounded}{'I' if ending.domino else 'YOU'} SCORE {ending.points}."
