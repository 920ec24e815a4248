"""The New game page: one of three quick games, and the level. Both are remembered."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.look import BACK, HEADING, MARGIN, QUIET, bar, button, page, tell
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.options import LEVELS, QUICK_GAMES, Game
from retrotoys.toys.dominoes.screens.wording import GAME_NAMES

_GAMES = dict(zip("P53", Game, strict=True))
_LEVELS = dict(zip("ENX", LEVELS, strict=True))
_ABOUT = {
    Game.PLAIN: "Ordinary dominoes. Go out, and score the pips left.",
    Game.FIVES: "Also score when the ends add up to 5, 10, 15 and so on.",
    Game.THREES: "Also score when the ends add up to 3, 6, 9 and so on.",
}
_PITCH, _WIDTH = 26, 22


class NewGame(Exception):
    """A quick game was chosen or, with none, all of 1987's questions."""

    def __init__(self, game: Game | None) -> None:
        self.game = game


async def choose_game(ui: UI) -> None:
    """Raises NewGame, unless the player goes back. Choosing a game starts it."""
    pc, game, level = ui.pc, ui.remembered.value.game, ui.level
    while True:
        focus = pc.focus
        _draw(pc, game, level)
        pc.focus = focus
        if (key := await ask(pc)) not in _LEVELS:
            break
        level = _LEVELS[key]
    if key == BACK.key:
        return
    if level != ui.level:
        ui.set_level(level)
    ui.remembered.change(game=_GAMES.get(key, game))
    raise NewGame(None if key == "O" else _GAMES.get(key, game))


def _draw(pc: PC, game: Game, level: str) -> None:
    page(pc, "New game")
    tell(pc, 5, "The computer's level", HEADING)
    for place, (key, one) in enumerate(_LEVELS.items()):
        choice = Choice(key, f"Level {one}" + ", chosen" * (one == level), "move")
        text = "√ " * (one == level) + one.upper()
        button(pc, choice, 6, MARGIN + _PITCH * place, _WIDTH, text)
    tell(pc, 11, "Choose a game to start it", HEADING)
    said = []
    for place, (key, each) in enumerate(_GAMES.items()):
        name, left = GAME_NAMES[each], MARGIN + _PITCH * place
        button(pc, Choice(key, f"Play {name.lower()}", "move"), 12, left, _WIDTH, name.upper())
        about = f"{_ABOUT[each]} To {QUICK_GAMES[each].target}."
        tell(pc, 15, about, QUIET, left, _WIDTH)
        said.append(f"{name}. {about}")
    pc.say(15, *said)
    bar(pc, Choice("Enter", f"Play {game}", "main"), Choice("O", "Options"), BACK)
