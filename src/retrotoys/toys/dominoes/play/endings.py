"""The end of a hand, and of a match."""

from retrotoys.toys.dominoes.play.ladder import advice, rungs
from retrotoys.toys.dominoes.play.narration import SUBJECTS
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.bones import pips
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import Mode, Scoring
from retrotoys.toys.dominoes.rules.position import Ending, Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Comparison, History, Marks, Marquee

_FRAME_SECONDS = 0.125
# A hand is won by going out, or by the other player being stuck. Each has its own words.
_OUTCOMES = {
    Player.YOU: ("YOU'RE OUT. YOU ARE THE DOMINO.", "I CAN'T PLAY, SO YOU ARE THE DOMINO."),
    Player.COMPUTER: ("I'M OUT, SO I AM THE DOMINO.", "YOU CAN'T PLAY, SO I AM THE DOMINO."),
}
_GLOATS = {
    Player.YOU: ("BEGINNER'S LUCK, SURELY.", "I WAS DISTRACTED.", "I SHALL REMEMBER THIS."),
    Player.COMPUTER: ("NOTHING PERSONAL.", "IT'S A GIFT.", "DO KEEP TRYING."),
}


async def end_hand(ui: UI, hand: Hand) -> None:
    """Shows how the hand ended, and leaves its count on the screen."""
    position, pc = hand.position, ui.pc
    assert position is not None
    ui.show(position=position, revealed=True, scores=position.scores)
    if (ending := position.ending) is not None:
        dice, you_won = pc.dice("jingle", hand.serial), ending.domino is Player.YOU
        ui.say(dice.choice(_GLOATS[ending.domino]), note=outcome(position))
        await pc.sleep(0.6)
        is_frozen = not you_won and position.hands[Player.COMPUTER]
        tune = dice.choice(sounds.HAND_WON if you_won else sounds.HAND_LOST)
        await _celebrate(ui, "FROZEN!" if is_frozen else "DOMINO!", you_won, tune, 16)
        ui.show(cover=None)
    else:
        ui.say("", note=f"{ui.stage.scene.news}\n{outcome(position)}")
    if position.winner is not None:
        await pc.sleep(1.5)
    if hand.replay:
        before, now = hand.match.last, hand.counted().last
        assert before is not None and now is not None
        ui.show(cover=Comparison(before, now))
        await pc.sleep(1 if position.winner is None else 5)


async def end_match(ui: UI, match: Match) -> None:
    """Shows the verdict and the history. A match short of its match point was resigned."""
    options, scores, ledger = match.options, match.scores, ui.saves.ledger
    you_won = scores[Player.YOU] >= options.target
    if max(scores) < options.target:
        verdict = "YOU RESIGN, SO I WIN THE MATCH."
        ui.prepare(note="")
    else:
        verdict = f"{'YOU' if you_won else 'I'} WIN THE MATCH, {max(scores)} TO {min(scores)}."
    if options.stake:
        verdict += f" {'I PAY YOU' if you_won else 'YOU PAY ME'} {dollars(options.stake)}."
    if options.mode is Mode.PRACTICE:
        verdict += " PRACTICE STAYS OUT OF THE HISTORY."
    ui.prepare(position=None, marks=Marks(), cover=None, turn=None, hand_number=0)
    ui.say(verdict, pot=ledger.pots[Player.YOU], scores=scores)
    tune = sounds.MATCH_WON if you_won else sounds.MATCH_LOST
    await _celebrate(ui, "YOU WIN!" if you_won else "I WIN!", you_won, tune, 26)
    ladder = rungs(match, ui.pc.settings.level) if not ui.pc.settings.purist else ()
    ui.show(cover=History(ledger, verdict, ladder, advice(ladder)))


async def _celebrate(ui: UI, words: str, happy: bool, tune: str, frames: int) -> None:
    await ui.pc.play(tune)
    for step in range(frames):
        ui.show(cover=Marquee(words, step, happy))
        await ui.pc.sleep(_FRAME_SECONDS)


def outcome(position: Position) -> str:
    """Says why a hand ended and, on a second line, how it was counted."""
    if (ending := position.ending) is None:
        return "THAT REACHES THE MATCH POINT."
    is_stuck = bool(position.hands[ending.domino])
    return f"{_OUTCOMES[ending.domino][is_stuck]}\n{_count(position, ending)}"


def _count(position: Position, ending: Ending) -> str:
    yours, mine = map(pips, position.hands)
    if position.options.scoring is Scoring.SIGMA:
        raw = pips(position.hands[ending.domino.other])
        how = f"SIGMA: THE LOSER'S PIPS COME TO {raw}"
    else:
        raw = abs(yours - mine)
        how = f"DELTA: YOUR {yours} AND MY {mine} ARE {raw} APART"
    rounded = "ROUNDED DOWN, " * (raw != ending.points)
    return f"{how}. {rounded}{SUBJECTS[ending.domino]} SCORE {ending.points}."
