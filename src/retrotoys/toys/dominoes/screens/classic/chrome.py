"""What surrounds the play: the boxes, the name and the clock above, and the legend below."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_key, spread
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import BOOK, street_marks
from retrotoys.toys.dominoes.rules.options import Game, Mode
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.show import credit_bar
from retrotoys.toys.dominoes.screens.wording import (
    FLAGS,
    GAME_NAMES,
    HELD,
    NAMES,
    face_up,
    level_label,
)

_NAME = "DOMINOES"
_BOX_WIDTH = 30
_LOGO_WIDTH = 22  # The logo stands at the left of the credit bar.
# These are the keys that the original had.
_PATCH_COLOURS = {"F1": 5, "F2": 4, "F5": 1, "F7": 4, "F10": 1}
_ADDED_COLOUR = 2


def draw_clock(pc: PC) -> None:
    """Draws the time, and moves each letter of the name on to its next colour."""
    inks, now = inks_for(pc), pc.clock()
    pc.write(2, 37, now.time().isoformat("seconds"), inks.clock)
    for place, letter in enumerate(("██ ", *_NAME, " ██")):
        ink = inks.rainbow[(now.second + place) % len(inks.rainbow)]
        pc.write(1, 36 + place if place else 34, letter, ink)


def draw_name(pc: PC, scene: Scene) -> None:
    """Draws what stands between the two boxes: the name, the clock, the hand and the turn."""
    inks = inks_for(pc)
    draw_clock(pc)
    hand = f"HAND: {scene.hand_number}{', A REPLAY' * scene.replay}" if scene.hand_number else ""
    centre(pc, 3, hand.center(20), inks.text)
    centre(pc, 4, scene.title.center(20), inks.letter)
    if scene.turn is not None and not scene.title:
        flag = f" {FLAGS[scene.turn]} "
        pc.write(4, 41 - len(flag) // 2 - 3 * scene.demo, flag, inks.flags[scene.turn])
    if scene.demo:
        pc.write(4, 45, " DEMO ", inks.demo)


def counts_on_box(scene: Scene) -> bool:
    """Whether the text picture covers the racks, so that their counts go on the score box."""
    position = scene.position
    if position is None or not scene.real_table:
        return False
    return position.options.mode is Mode.NORMAL and not any(face_up(scene, position))


def counts(scene: Scene) -> str:
    """Gives the text for the score box's lower edge."""
    position, parts = scene.position, []
    if position is not None and counts_on_box(scene):
        parts.append(
            f"{HELD} {len(position.hands[Player.COMPUTER])}  YARD {len(position.boneyard)}"
        )
    if position is not None and position.options.game is not Game.PLAIN:
        parts.append(f"ENDS: {position.table.ends_sum()}")
    return "  ".join(parts)


def draw_scores(pc: PC, scene: Scene) -> None:
    inks, game = inks_for(pc), scene.options.game if scene.options else Game.PLAIN
    frame(pc, 1, 1, 4, _BOX_WIDTH, inks.score_box)
    for player in Player:
        score = scene.scores[player]
        line = f" {NAMES[player] + ':':4}{score:4}"
        if game in BOOK:
            marks = street_marks(score) if game is Game.FIVES else ""
            line += f"  BOOKS {score // BOOK[game]}  {marks}"
        ink = inks.flash if player is scene.lit else inks.players[player]
        pc.write(2 + player, 2, line.ljust(_BOX_WIDTH - 2), ink)
    _label(pc, 1, 1, "NOT SAVED" * scene.unsaved, inks.alarm)
    _label(pc, 4, 1, counts(scene), inks.title)


def draw_terms(pc: PC, scene: Scene) -> None:
    inks, options = inks_for(pc), scene.options
    frame(pc, 1, 51, 4, _BOX_WIDTH, inks.option_box)
    _label(pc, 1, 51, level_label(pc, scene), inks.option_box)
    pc.write(3, 53, f"POT {dollars(scene.pot)}", inks.text)
    if options is None:
        pc.write(2, 53, "NO MATCH AGREED YET", inks.text)
        pc.write(3, 65, "" if pc.settings.purist else "OF PLAY MONEY", inks.text)
        return
    terms = f"{GAME_NAMES[options.game]} TO {options.target}"
    pc.write(2, 53, f"{terms:21}{options.scoring.upper()}", inks.title)
    bet = f"BET {dollars(options.stake)}" if options.stake else "NO BET"
    pc.write(3, 69, (bet if options.mode is Mode.NORMAL else options.mode.upper()).rjust(10))
    spinners = f"{options.spinners or 'NO'} SPINNER{'S' * (options.spinners != 1)}"
    _label(pc, 4, 51, spinners + ", STRICT" * options.strict, inks.option_box)


def draw_legend(pc: PC, scene: Scene) -> None:
    """Draws rows 24 and 25, with the delay in the corner."""
    pc.cls(24, 24)
    credit_bar(pc)
    if not scene.legend:
        return
    texts = [f"{key.upper()}={action}" for key, action in scene.legend]
    for (key, _), text, column in zip(scene.legend, texts, spread(pc, texts, 3), strict=True):
        ink = _PATCH_COLOURS.get(key, _ADDED_COLOUR) << 4 | 15
        pc.write(24, column, text, inks_for(pc).button if pc.mono else ink)
        mark_key(pc, key, 24, column, len(text), first=scene.prompt.start if scene.prompt else None)
    if not scene.delay:
        return
    if scene.explains_delay:
        words = "THE DELAY: I WAIT THIS MANY SECONDS A MOVE"
        pc.write(25, _LOGO_WIDTH + 1, words.rjust(73 - _LOGO_WIDTH), inks_for(pc).bar)
    pc.write(25, 75, f"↑↓ {scene.delay / 10:.1f}", inks_for(pc).bar)
    # Between prompts these get no spots, or a pad's A would change the delay.
    if scene.demo or scene.prompt:
        mark_key(pc, "Up", 25, 74, 2)
        mark_key(pc, "Down", 25, 76, 2)


def _label(pc: PC, row: int, left: int, text: str, ink: int) -> None:
    if text:
        pc.write(row, left + (_BOX_WIDTH - len(text) - 2) // 2, f" {text} ", ink)
