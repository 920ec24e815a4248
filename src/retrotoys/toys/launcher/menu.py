"""The front page: the games' posters over a row of buttons, and which of them a key picks."""

from collections.abc import Sequence
from typing import NamedTuple

from retrotoys.pc import PC, Key
from retrotoys.toys.common.about import About, Action
from retrotoys.toys.common.keys import is_pads_back
from retrotoys.toys.launcher.letters import lettered
from retrotoys.toys.launcher.look import (
    BACKDROP,
    Button,
    button_row,
    footer_with_buttons,
    letter_of,
    page,
    say_centred,
    shortened,
)
from retrotoys.toys.launcher.news import News
from retrotoys.toys.launcher.posters import key_of, pairs, placed, poster


class Item(NamedTuple):
    label: str
    purpose: str
    game: About | None = None
    action: Action | None = None  # With no action, the item starts the game itself.

    @property
    def key(self) -> str:
        """The item's letter. An item without one gets a longer name, which only a click sends."""
        if self.game and not self.action:
            return key_of(self.game)
        return letter_of(self.label) or f"{self.label} {self.game and self.game.name}"


SETTINGS = Item("{S}ettings", "change the display, the sound and the computer's skill")
KEYS = Item("{K}eys", "see the keys for hints, the table view and more")
PROMPT = Item("{A}> prompt", "go to the A> prompt, and start a game by typing its name")
_MORE = Item("{M}ore games", "turn to the next games")
_QUIT = Item("{Q}uit", "close retrotoys")
_FINISH = Item("{Q}uit", "finish, and leave a clean table for the next visitor")
_BACK = Item("{Q}uit", "go back to the A> prompt")

# The second part of each footer is left out when the More games button needs the room.
_FOOTER = "{← ↑ ↓ →} choose   {Enter} go", "   or press a letter"
_FOOTER_FOR_POINTING = "Pick a button, or a picture", " for all choices"
_BUTTON_ROW, _PURPOSE_ROW = 22, 24
_LONGEST_PURPOSE = 70


class Menu:
    def __init__(self, games: Sequence[About], *, for_visitor: bool, from_prompt: bool) -> None:
        games = lettered(games)
        self.news = News(games)
        self._games, self._pairs = games, pairs(games)
        self._pair = self._pairs[0]  # These games' posters are on the screen.
        self._settings = [] if for_visitor else [SETTINGS]
        self._quit = _BACK if from_prompt else _FINISH if for_visitor else _QUIT
        self._chosen = _play(games[0])

    def draw(self, pc: PC) -> None:
        if self._chosen not in self._items():
            self._chosen = _play(self._pair[0])
        page(pc)
        for game, left in placed(self._pair):
            news, is_chosen = self.news.lines[game.name], self._chosen == _play(game)
            buttons = self._buttons(self._actions([game], prominent=True))
            if not (buttons or game.poster):
                buttons = [Button("Play", key_of(game))]
            poster(pc, left, game, news, buttons, chosen=is_chosen)
        button_row(pc, _BUTTON_ROW, self._buttons(self._bottom_row()))
        pc.guard(self._quit.key)
        if not pc.pointing:
            purpose = shortened(self._chosen.purpose.removesuffix("."), _LONGEST_PURPOSE)
            say_centred(pc, _PURPOSE_ROW, f"{{Enter}}: {purpose}.", BACKDROP)
        advice, more_advice = _FOOTER_FOR_POINTING if pc.pointing else _FOOTER
        footer = advice if len(self._pairs) > 1 else advice + more_advice
        footer_with_buttons(pc, footer, self._buttons(self._footer()))

    def pick(self, key: Key) -> Item | None:
        """The item that the key starts, if it does more than move the choice."""
        if key in ("Left", "Up", "Right", "Down", "Tab"):
            self._step(-1 if key in ("Left", "Up") else 1)
        elif key in ("Home", "End", "Esc"):
            self._choose(_play(self._games[0]) if key == "Home" else self._quit)
        elif key in ("PgUp", "PgDn") and len(self._pairs) > 1:
            self._turn(1 if key == "PgDn" else -1)
        elif is_pads_back(key):
            return self._quit
        elif not key.held:
            named = self._named()
            if item := named.get(key.choice(named) or ""):
                self._choose(item)
                if item is not _MORE:
                    return item
                self._turn(1)
        return None

    def _turn(self, step: int) -> None:
        """Shows the next pair of games, or the one before, and chooses the first of them."""
        pair = self._pairs[(self._pairs.index(self._pair) + step) % len(self._pairs)]
        self._choose(_play(pair[0]))

    def _step(self, step: int) -> None:
        items = self._items()
        self._choose(items[(items.index(self._chosen) + step) % len(items)])

    def _choose(self, item: Item) -> None:
        self._chosen = item
        self._pair = next((pair for pair in self._pairs if item.game in pair), self._pair)

    def _named(self) -> dict[str, Item]:
        named = {item.key: item for item in self._items()}
        named |= {str(number): _play(game) for number, game in enumerate(self._games, 1)}
        named |= {"Enter": self._chosen, " ": self._chosen}
        return named | dict.fromkeys(("F1", "F5", "?"), KEYS)

    def _items(self) -> list[Item]:
        """Lists the items in the order in which the arrow keys reach them."""
        games = [_play(game) for game in self._games]
        on_posters = self._actions(self._pair, prominent=True)
        return [*games, *self._bottom_row(), *on_posters, *self._footer()]

    def _footer(self) -> list[Item]:
        """Lists the footer's buttons, which can come and go without moving those above them."""
        more = [_MORE] if len(self._pairs) > 1 else []
        return [*self._actions(self._pair, in_footer=True), *more, PROMPT]

    def _bottom_row(self) -> list[Item]:
        """Lists the small buttons, so that each game's stand under its poster."""
        left, right = self._actions(self._pair[:1]), self._actions(self._pair[1:])
        return [*self._settings, *left, KEYS, self._quit, *right]

    def _actions(
        self, games: Sequence[About], *, prominent: bool = False, in_footer: bool = False
    ) -> list[Item]:
        return [
            Item(action.label, action.purpose, game, action)
            for game in games
            for action in self.news.actions[game.name]
            if (action.prominent, action.in_footer) == (prominent, in_footer)
        ]

    def _buttons(self, items: list[Item]) -> list[Button]:
        return [Button(item.label, item.key, item == self._chosen) for item in items]


def _play(game: About) -> Item:
    return Item(game.title, game.purpose or f"play {game.title}", game)
