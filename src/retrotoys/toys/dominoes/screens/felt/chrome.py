"""The scores along the top, and the legend along the bottom."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_key
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import FLAGS, NAMES

_LEGEND_COLUMNS = 36
_LEGEND_TOP = 193
_OFFER = 17, 12


def draw_scores(pc: PC, scene: Scene) -> None:
    pc.cls(1, 1)
    for player, column in zip(Player, (1, 9), strict=True):
        ink = WHITE << 4 if player is scene.lit else WHITE
        pc.write(1, column, f"{NAMES[player]} {scene.scores[player]}", ink)
    if scene.explains_delay and not scene.unsaved:
        words = paint.small(f"I WAIT {scene.delay / 10:.1f} SECONDS A MOVE")
        paint.write_within(pc, paint.cells(1, 16, 15, 1), words, WHITE)
    elif scene.unsaved or scene.demo:
        pc.write(1, 17, " NOT SAVED " if scene.unsaved else " DEMO ", WHITE << 4)
    elif scene.offer:
        box = paint.cells(1, *_OFFER, 1)._replace(bottom=7)
        paint.plate(pc, box, WHITE)
        paint.write_within(pc, box, paint.small(f"{scene.offer.action} ({scene.offer.key})"), FELT)
        pc.spot(scene.offer.key, 1, *_OFFER)
    elif options := scene.options:
        pc.write(1, 16, f"{options.game.upper()} TO {options.target}", CYAN)
    flag = "" if scene.turn is None else FLAGS[scene.turn]
    flag = scene.title or flag or (f"HAND: {scene.hand_number}" if scene.hand_number else "")
    pc.write(1, 41 - len(flag), flag, WHITE if scene.turn is Player.YOU else CYAN)


def draw_legend(pc: PC, scene: Scene) -> None:
    pc.cls(25, 25)
    # The felt has no border, so it has no F10.
    legend = [patch for patch in scene.legend if patch.key != "F10"]
    if not legend:
        return
    texts = [f"{key.upper()} {action}" for key, action in legend]
    widths = [paint.small_width(text) // 8 + 1 for text in texts]
    spare = (_LEGEND_COLUMNS - sum(widths)) // len(texts)
    widths = [width + max(spare, 0) for width in widths]
    # The gaps are even, so a patch may stand a few dots off its spot.
    gap = (8 * sum(widths) - sum(map(paint.small_width, texts))) / len(texts)
    column, left = 1, max(gap / 2 - 4, 0)
    for (key, action), text, width in zip(legend, texts, widths, strict=True):
        after_cap = int(left) + _draw_key(pc, int(left), key.upper())
        paint.write(pc, after_cap + 1, _LEGEND_TOP + 1, paint.small(action), WHITE)
        mark_key(pc, key, 25, column, width)
        column, left = column + width, left + paint.small_width(text) + gap
    if not scene.delay:
        return
    _draw_key(pc, 289, "↑")
    paint.write(pc, 299, _LEGEND_TOP + 1, paint.small(f"{scene.delay / 10:.1f}"), WHITE)
    _draw_key(pc, 312, "↓")
    if column < _LEGEND_COLUMNS - 1 and not pc.settings.purist:
        paint.write(pc, 267, _LEGEND_TOP + 1, paint.small("DELAY"), WHITE)
    # Between prompts these get no spots, or a pad's A would change the delay.
    if scene.demo or scene.prompt:
        mark_key(pc, "Up", 25, _LEGEND_COLUMNS + 1, 2)
        mark_key(pc, "Down", 25, _LEGEND_COLUMNS + 3, 2)


def _draw_key(pc: PC, left: int, name: str) -> int:
    """Draws a key cap, and returns its width."""
    cap = Box(left, _LEGEND_TOP, left + paint.small_width(name) + 2, _LEGEND_TOP + 7)
    pc.box(cap.left, cap.top, cap.right - 1, cap.bottom - 1, CYAN, fill=True)
    paint.write_within(pc, cap, paint.small(name), FELT)
    return cap.width
