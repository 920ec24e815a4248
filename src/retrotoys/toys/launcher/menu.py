"""The front page: two games over a row of buttons, and which of them a key picks."""

from typing import NamedTuple

from retrotoys.pc import PC, Key
from retrotoys.toys.launcher.catalogue import CRIBBAGE, DOMINOES
from retrotoys.toys.launcher.look import ALERT, BACKDROP, button, length, page, say_centred
from retrotoys.toys.launcher.posters import SIDE_BY_SIDE, poster


class Item(NamedTuple):
    letter: str
    label: str
    purpose: str


PLAY_DOMINOES = Item(
    "D", "", "play Dominoes. In the game, {F5} explains it and {F7} comes back here"
)
PLAY_CRIBBAGE = Item(
    "C", "", "play Cribbage Squares, for one to four. {F5} explains it, {F7} comes back"
)
SETTINGS = Item("S", "{S}ettings", "change the display, the sound and the computer's skill")
HISTORY = Item("H", "{H}istory", "see the Dominoes matches played so far, and the pots")
DROP = Item("R", "D{r}op saved hand", "throw away the saved Dominoes hand. You will be asked first")
KEYS = Item("K", "{K}eys", "see the keys for hints, the table view and more")
QUIT = Item("Q", "{Q}uit", "close retrotoys")
FINISH = Item("Q", "{Q}uit", "finish, and leave a clean table for the next visitor")

GAME_OF = {PLAY_DOMINOES: DOMINOES, PLAY_CRIBBAGE: CRIBBAGE}

_FOOTER = "{← ↑ ↓ →} choose      {Enter} go      or press a marked letter"
_SAVED = {"hand": "A saved hand is waiting.", "match": "An unfinished match is waiting."}
_BUTTON_ROW, _PURPOSE_ROW = 22, 24
_GAP = 2


class Menu:
    def __init__(self, *, for_visitor: bool) -> None:
        self._for_visitor = for_visitor
        self.waiting: str | None = None  # what Dominoes has saved
        self.warning = ""
        self.chosen = PLAY_DOMINOES

    def draw(self, pc: PC) -> None:
        if self.chosen not in self._items():
            self.chosen = PLAY_DOMINOES
        page(pc, _FOOTER)
        news = _SAVED.get(self.waiting or "", "No hand is saved."), "With par, review and top ten."
        for (item, game), left, line in zip(GAME_OF.items(), SIDE_BY_SIDE, news, strict=True):
            poster(pc, left, game, line, chosen=item is self.chosen)
        self._draw_buttons(pc)
        say_centred(pc, _PURPOSE_ROW, f"{{Enter}}: {self.chosen.purpose}.", BACKDROP)
        if self.warning:
            say_centred(pc, 5, self.warning, ALERT)

    def pick(self, key: Key) -> Item | None:
        """The item that the key starts, if it does more than move the choice."""
        items, games = self._items(), list(GAME_OF)
        index = items.index(self.chosen)
        if key in ("Left", "Right", "Tab"):
            self.chosen = items[(index + (-1 if key == "Left" else 1)) % len(items)]
        elif key in ("Up", "Down"):
            self.chosen = items[(index + (-1 if key == "Up" else 1)) % len(items)]
        elif key in ("Home", "End", "Esc"):
            self.chosen = items[0 if key == "Home" else -1]
        elif not key.held:
            named = {item.letter: item for item in items} | {"1": games[0], "2": games[1]}
            named |= {"ENTER": self.chosen, " ": self.chosen, "F1": KEYS, "F5": KEYS, "?": KEYS}
            if item := named.get(key.upper()) or named.get(str(key.digit)):
                self.chosen = item
                return item
        return None

    def _items(self) -> list[Item]:
        return [*GAME_OF, *self._buttons()]

    def _buttons(self) -> list[Item]:
        middle = [HISTORY, *[DROP] * (self.waiting == "hand"), KEYS]
        return [*middle, FINISH] if self._for_visitor else [SETTINGS, *middle, QUIT]

    def _draw_buttons(self, pc: PC) -> None:
        widths = {item: length(item.label) + 4 + _GAP for item in self._buttons()}
        column = (pc.columns + _GAP - sum(widths.values())) // 2 + 1
        for item, width in widths.items():
            button(pc, _BUTTON_ROW, column, item.label, chosen=item is self.chosen)
            column += width
