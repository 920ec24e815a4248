"""What surrounds the play: the boxes, the name and the clock above, and the legend below."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import BOOK, street_marks
from retrotoys.toys.dominoes.rules.options import Game, Mode
from retrotoys.toys.dominoes.screens.declaring import say_scores
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.show import credit_bar
from retrotoys.toys.dominoes.screens.wording import NAMES, terms

_NAME = "DOMINOES"
_BOX_WIDTH = 30
_FLAGS = {Player.YOU: "YOU'RE UP", Player.COMPUTER: "I'M UP"}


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
    centre(pc, 4, " " * 20, inks.text)
    if scene.turn is not None:
        flag = f" {_FLAGS[scene.turn]} "
        pc.write(4, 41 - len(flag) // 2 - 3 * scene.demo, flag, inks.flags[scene.turn])
    if scene.demo:
        pc.write(4, 45, " DEMO ", inks.demo)


def ends_sum(scene: Scene) -> str:
    position = scene.position
    if position is None or position.options.game is Game.PLAIN:
        return ""
    return f"ENDS: {position.table.ends_sum()}"


def draw_scores(pc: PC, scene: Scene) -> None:
    inks, game = inks_for(pc), scene.options.game if scene.options else Game.PLAIN
    frame(pc, 1, 1, 4, _BOX_WIDTH, inks.score_box)
    for player in Player:
        score = scene.scores[player]
        line = f" {NAMES[player].then + ':':4}{score:4}"
        if game in BOOK:
            marks = street_marks(score) if game is Game.FIVES else ""
            line += f"  BOOKS {score // BOOK[game]}  {marks}"
        ink = inks.flash if player is scene.lit else inks.players[player]
        pc.write(2 + player, 2, line.ljust(_BOX_WIDTH - 2), ink)
    _label(pc, 1, 1, "NOT SAVED" * scene.unsaved, inks.alarm)
    _label(pc, 4, 1, ends_sum(scene), inks.title)
    say_scores(pc, scene)


def draw_terms(pc: PC, scene: Scene) -> None:
    inks, options = inks_for(pc), scene.options
    frame(pc, 1, 51, 4, _BOX_WIDTH, inks.option_box)
    pc.write(3, 53, f"POT {dollars(scene.pot)}", inks.text)
    if options is None:
        pc.write(2, 53, "NO MATCH AGREED YET", inks.text)
        return
    pc.write(2, 53, f"{terms(scene).upper():21}{options.scoring.upper()}", inks.title)
    bet = f"BET {dollars(options.stake)}" if options.stake else "NO BET"
    pc.write(3, 69, (bet if options.mode is Mode.NORMAL else options.mode.upper()).rjust(10))
    spinners = f"{options.spinners or 'NO'} SPINNER{'S' * (options.spinners != 1)}"
    _label(pc, 4, 51, spinners + ", STRICT" * options.strict, inks.option_box)


def draw_legend(pc: PC, scene: Scene) -> None:
    """Draws rows 24 and 25, with the delay in the corner."""
    pc.cls(24, 24)
    credit_bar(pc)
    if not scene.takes_keys:
        return
    patches = [
        ("F1", "MUTE", "Sound off", 5) if pc.settings.sound else ("F1", "SOUND", "Sound on", 5),
        ("F2", "PLAY", "Stop the demo", 4) if scene.demo else ("F2", "DEMO", "Demo", 4),
        ("F5", "INSTRS", "How to play", 1),
        ("F7", "QUIT", "Quit", 4),
        *[("F10", "BORDER", "Border colour", 1)] * (not pc.mono),
    ]
    for column, (key, action, label, colour) in zip((4, 15, 25, 37, 47), patches, strict=False):
        text = f"{key}={action}"
        pc.write(24, column, text, inks_for(pc).button if pc.mono else colour << 4 | 7)
        pc.offer(Choice(key, label), (24, column, len(text), 1))
    # The corner itself is kept for the button that opens the menu.
    pc.write(24, 63, f"{scene.delay / 10:.1f}", inks_for(pc).text)


def _label(pc: PC, row: int, left: int, text: str, ink: int) -> None:
    if text:
        pc.write(row, left + (_BOX_WIDTH - len(text) - 2) // 2, f" {text} ", ink)
