"""The scores along the top, and the legend along the bottom."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_key
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, RED, WHITE
from retrotoys.toys.dominoes.screens.last_click import is_under
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import FLAGS, NAMES

_LEGEND_COLUMNS = 36
_CORNER = _LEGEND_COLUMNS + 1, 4  # the column and width of the delay


def draw_scores(pc: PC, scene: Scene) -> None:
    pc.cls(1, 1)
    for player, column in zip(Player, (1, 9), strict=True):
        ink = RED << 4 if player is scene.lit else WHITE
        pc.write(1, column, f"{NAMES[player]} {scene.scores[player]}", ink)
    if scene.unsaved or scene.demo:
        pc.write(1, 17, " NOT SAVED " if scene.unsaved else " DEMO ", WHITE << 4)
    elif options := scene.options:
        pc.write(1, 16, f"{options.game.upper()} TO {options.target}", CYAN)
    flag = "" if scene.turn is None else FLAGS[scene.turn]
    flag = scene.title or flag or (f"HAND: {scene.hand_number}" if scene.hand_number else "")
    pc.write(1, 41 - len(flag), flag, WHITE if scene.turn is Player.YOU else CYAN)


def draw_legend(pc: PC, scene: Scene) -> None:
    pc.cls(25, 25)
    legend = [patch for patch in scene.legend if patch.key != "F10"]  # the felt has no border
    if not legend:
        return
    texts = [f"{key.upper()} {action}" for key, action in legend]
    widths = [paint.small_width(text) // 8 + 1 for text in texts]
    spare = (_LEGEND_COLUMNS - sum(widths)) // len(texts)
    column, shows_delay = 1, bool(scene.delay)
    for (key, _), text, least in zip(legend, texts, widths, strict=True):
        width = least + max(spare, 0)
        place = column, width
        if key == "F7" and is_under(pc, scene.clicked, 25, *place):
            place, shows_delay = _CORNER, False
        _patch(pc, *place, text)
        mark_key(pc, key, 25, *place)
        column += width
    if not shows_delay:
        return
    _patch(pc, *_CORNER, f"↑ {scene.delay / 10:.1f} ↓")
    # Between prompts these get no spots, or a pad's A would change the delay.
    if scene.demo or scene.prompt:
        mark_key(pc, "Up", 25, _LEGEND_COLUMNS + 1, 2)
        mark_key(pc, "Down", 25, _LEGEND_COLUMNS + 3, 2)


def _patch(pc: PC, column: int, width: int, text: str) -> None:
    box = paint.cells(25, column, width, 1)
    box = box._replace(top=box.top + 1, right=box.right - 1)
    paint.plate(pc, box, WHITE)
    paint.centre_small(pc, box, box.top + 1, text, FELT)
