"""The page that lists each game's keys."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.pc.guest import machine_of
from retrotoys.toys.common.about import About
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.launcher.look import BACKDROP, PANEL, page, panel, say, say_centred
from retrotoys.toys.launcher.posters import TOP, WIDTH, pairs, placed

_HEIGHT = 15
_NO_F_KEYS = "No F keys? Hold the left {Alt} and press {1} for F1, {2} for F2, and so on."
_PAD = "Gamepad: {A} pick   {B} go back   {X} hint   {Y} table   {Start} help   {Back} quit"
_FULL_SCREEN = "{F11} or {Alt+Enter} fills the screen."
_WINDOW = _FULL_SCREEN + " {F12} saves a picture of it."


async def show_keys(pc: PC, games: Sequence[About], *, for_visitor: bool) -> None:
    games = [game for game in games if game.keys] or games[:1]
    for pair in pairs(games):
        is_last = pair[-1] is games[-1]
        page(pc, "{Any key} back to the menu" if is_last else "{Any key} the next games")
        for game, left in placed(pair):
            _draw_keys(pc, left, game)
        say_centred(pc, 22, _NO_F_KEYS, BACKDROP)
        if not for_visitor:
            say_centred(pc, 23, _FULL_SCREEN if machine_of(pc).in_browser else _WINDOW, BACKDROP)
        if pc.pointing:
            say_centred(pc, 24, _PAD, BACKDROP)
        with click_anywhere(pc):
            await fresh_key(pc)


def _draw_keys(pc: PC, left: int, game: About) -> None:
    panel(pc, TOP, left, _HEIGHT, WIDTH, game.title)
    spacing = 2 if 2 * len(game.keys) < _HEIGHT - 2 else 1
    for number, (key, does) in enumerate(game.keys):
        say(pc, TOP + 2 + spacing * number, left + 2, f"{{{key:>3}}}  {does}", PANEL)
