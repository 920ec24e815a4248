"""The end of a hand, and of a match."""

from retrotoys.pc import Choice
from retrotoys.toys.dominoes.play.narration import outcome
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import LEVELS, Mode
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import (
    Comparison,
    Marks,
    Marquee,
    Verdict,
    Words,
    plainly,
)

REVIEW = Choice("F6", "Review")
_FRAME_SECONDS = 0.125
_GLOATS = {
    Player.YOU: ("BEGINNER'S LUCK, SURELY.", "I WAS DISTRACTED.", "I SHALL REMEMBER THIS."),
    Player.COMPUTER: ("NOTHING PERSONAL.", "IT'S A GIFT.", "DO KEEP TRYING."),
}
_STEPS = {"E": -1, "H": 1}
_RUNG_NAMES = {"E": "Easier", "H": "Harder"}
_ADVICE = {"E": "That was hard. Try the {} level.", "H": "Too easy? Try the {} level."}


async def end_hand(ui: UI, hand: Hand) -> None:
    """Shows how the hand ended, and leaves its count on the screen."""
    position, pc = hand.position, ui.pc
    assert position is not None
    ui.show(position=position, revealed=True, scores=position.scores)
    if (ending := position.ending) is not None:
        dice, you_won = pc.dice("jingle", hand.serial), ending.domino is Player.YOU
        ui.say(Words("", dice.choice(_GLOATS[ending.domino])), note=outcome(position))
        await pc.sleep(0.6)
        is_frozen = not you_won and position.hands[Player.COMPUTER]
        await pc.play(dice.choice(sounds.HAND_WON if you_won else sounds.HAND_LOST))
        await _celebrate(ui, "FROZEN!" if is_frozen else "DOMINO!", you_won, 16)
        ui.show(cover=None)
    else:
        ui.say(note=ui.stage.scene.news.followed_by(outcome(position)))
    if position.winner is not None:
        await pc.sleep(1.5)
    if hand.replay:
        before, now = hand.match.last, hand.counted().last
        assert before is not None and now is not None
        ui.show(cover=Comparison(before, now))
        await pc.sleep(1 if position.winner is None else 5)


async def end_match(ui: UI, match: Match) -> None:
    """Shows the verdict. A match short of its match point was resigned."""
    ledger, you_won = ui.saves.ledger, match.scores[Player.YOU] >= match.options.target
    words, levels = _verdict(match, you_won), rungs(match, ui.level)
    ui.prepare(position=None, marks=Marks(), cover=None, turn=None, hand_number=0, question=None)
    ui.prepare(news=words, complaint=False, pot=ledger.pots[Player.YOU], scores=match.scores)
    if max(match.scores) < match.options.target:
        ui.prepare(note=Words())
    await ui.pc.play(sounds.MATCH_WON if you_won else sounds.MATCH_LOST)
    if ui.stage.in_1987:
        await _celebrate(ui, "YOU WIN!" if you_won else "I WIN!", you_won, 26)
    ladder = tuple(Choice(k, f"{_RUNG_NAMES[k]}: {level}", "move") for k, level in levels.items())
    verdict = Verdict(ledger, words, you_won, (), _advice(match, levels))
    ui.prepare(cover=verdict)
    await ui.let_it_be_read()
    ui.show(cover=verdict._replace(ladder=ladder))


def rungs(match: Match, level: str) -> dict[str, str]:
    """After a quick game, the next can be had one level down or up. This gives them by key."""
    places = {key: LEVELS.index(level) + step for key, step in _STEPS.items() if match.quick}
    return {key: LEVELS[place] for key, place in places.items() if place in range(len(LEVELS))}


def _advice(match: Match, levels: dict[str, str]) -> str:
    """A margin of half the match point suggests another level."""
    lead, target = 0 if match.demoed else match.scores[0] - match.scores[1], match.options.target
    if max(match.scores) < target:  # A resignation is no win, whatever the score.
        lead = min(lead, 0)
    return "".join(_ADVICE[k].format(levels[k]) for k in levels if 2 * lead * _STEPS[k] >= target)


def _verdict(match: Match, you_won: bool) -> Words:
    options, (low, high) = match.options, sorted(match.scores)
    today = f"{'You win' if you_won else 'The computer wins'} by {high - low}: {high} to {low}."
    words = Words(today, f"{'YOU' if you_won else 'I'} WIN THE MATCH, {high} TO {low}.")
    if high < options.target:
        today = "You resigned at {} to {}, so the computer wins.".format(*match.scores)
        words = Words(today, "YOU RESIGN, SO I WIN THE MATCH.")
    if stake := options.stake and dollars(options.stake):
        won, lost = Words(f"You get {stake}.", f"I PAY YOU {stake}."), f"YOU PAY ME {stake}."
        words = words.followed_by(won if you_won else Words(f"You pay {stake}.", lost))
    if options.mode is Mode.PRACTICE:
        words = words.followed_by(plainly("Practice is not recorded."))
    return words


async def _celebrate(ui: UI, words: str, happy: bool, frames: int) -> None:
    for step in range(frames):
        ui.show(cover=Marquee(words, step, happy))
        await ui.pc.sleep(_FRAME_SECONDS)
