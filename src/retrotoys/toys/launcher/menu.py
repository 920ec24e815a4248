"""The front page: the games' cards over a row of buttons, and which of them a key picks."""

from collections.abc import Sequence
from typing import NamedTuple

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.players_disk import UNNAMED
from retrotoys.toys.common.about import About, Action
from retrotoys.toys.common.asking import answer_to
from retrotoys.toys.common.keys import is_pads_back
from retrotoys.toys.common.look import BAR_ROW, BLACK, MARGIN, NEXT, PREVIOUS, button
from retrotoys.toys.common.players import present
from retrotoys.toys.launcher import cards
from retrotoys.toys.launcher.letters import letter_of, lettered, words_of
from retrotoys.toys.launcher.logo import front_page
from retrotoys.toys.launcher.news import News

SETTINGS, PROMPT, QUIT = Choice("S", "Settings"), Choice("A", "A> prompt"), Choice("Q", "Quit")
PLAYERS, TODAY = "P", Choice("F2", "Today")
_MORE = Choice("M", "More games")
_TURNS = {_MORE.key: 1, NEXT.key: 1, PREVIOUS.key: -1}
_BIG_ROW, _SMALL_ROW = cards.NEWS_ROW + 1, cards.NEWS_ROW + 4
_INSIDE, _BIG_WIDTH = cards.WIDTH - 4, 20
_MOST_SMALL = 3


class Item(NamedTuple):
    choice: Choice
    text: str = ""
    game: About | None = None
    action: Action | None = None  # With no action, the item starts the game itself.


class Menu:
    def __init__(self, pc: PC, games: Sequence[About], last_used: str | None) -> None:
        self._pc, self._games = pc, lettered(games)
        self._pairs = cards.pairs(self._games)
        self.news = News(self._games)
        self.news.update(pc)
        used = [game for game in self._games if game.name == last_used]
        waiting = [game for game in self._games if self.news.reports[game.name].is_waiting]
        self._likeliest = [*used, *waiting, *self._games][0]  # Its big button is the main one.

    def draw(self) -> None:
        pc, focus = self._pc, self._pc.focus
        front_page(pc)
        for game, left in cards.placed(self._pairs[self._page]):
            report = self.news.reports[game.name]
            cards.draw_card(pc, game, left, BAR_ROW - 1, report.news, report.days)
            self._draw_buttons(game, left)
        left, choices = MARGIN, self._own_choices()
        for choice in choices:
            width = len(choice.label) + (2 if _MORE in choices else 4)
            left = 82 - MARGIN - width if choice == QUIT else left
            button(pc, choice, BAR_ROW, left, width, choice.label.upper(), ground=BLACK, quiet=True)
            left += width + 1
        pc.focus = focus if focus in pc.choices else None

    async def pick(self, key: Key) -> Item | None:
        """The item that the key starts, if it does more than move the highlight or the page."""
        pc, items = self._pc, [Item(choice) for choice in self._own_choices()]
        items += [item for game in self._games for item in (_whole(game), *self._items(game))]
        by_key = {item.choice.key: item for item in items}
        name = QUIT.key if is_pads_back(key) else await answer_to(pc, key, [*by_key, *_TURNS])
        if key == "Esc":
            pc.focus = QUIT.key
        elif name in _TURNS and len(self._pairs) > 1:
            self._likeliest = self._pairs[(self._page + _TURNS[name]) % len(self._pairs)][0]
            self.draw()
        elif name in by_key:
            self._likeliest, pc.focus = by_key[name].game or self._likeliest, None
            return by_key[name]
        return None

    @property
    def _page(self) -> int:
        return self._games.index(self._likeliest) // 2

    def _own_choices(self) -> list[Choice]:
        pc = self._pc
        who = Choice(PLAYERS, "Players" if pc.player == UNNAMED else f"Player: {pc.player}")
        owners = [*[who] * (present(pc) is not None), *[SETTINGS] * pc.has_past]
        has_days = pc.has_past and any(game.days for game in self._games)
        return [*[TODAY] * has_days, *owners, PROMPT, *[_MORE] * (len(self._pairs) > 1), QUIT]

    def _items(self, game: About) -> list[Item]:
        """Lists the big button, then the caption's if that is another, and then the rest."""
        report = self.news.reports[game.name]
        items = [_captioned(game), *(_item(game, each) for each in report.actions)]
        big = next((one for one in items[1:] if one.action and one.action.prominent), items[0])
        text = "Continue" if report.is_waiting else big.text if big.action else "Play"
        key, label = big.choice.key, f"{text} {game.title}"
        choice = Choice(key, label, "main" if game is self._likeliest else "command")
        return [big._replace(choice=choice, text=text), *(one for one in items if one is not big)]

    def _draw_buttons(self, game: About, left: int) -> None:
        def draw(row: int, items: list[Item], widths: list[int]) -> None:
            column, felt = left + 2, cards.poster_of(game).felt
            for (choice, text, _, _), width in zip(items, widths, strict=True):
                text, quiet = text.upper()[:width], choice != big
                button(self._pc, choice, row, column, width, text, ground=felt, quiet=quiet)
                column += width + 1

        items = self._items(game)
        big = items[0].choice
        widths = [_BIG_WIDTH, _INSIDE - _BIG_WIDTH - 1] if items[0].action else [_INSIDE]
        upper, small = items[: len(widths)], items[len(widths) :][:_MOST_SMALL]
        draw(_BIG_ROW, upper, widths)
        draw(_SMALL_ROW, small, _shared_out(_INSIDE, [len(item.text) for item in small]))
        whole = _whole(game).choice
        self._pc.offer(big if big.key == whole.key else whole, cards.picture_area(left))


def _whole(game: About) -> Item:
    """The game's letter and its picture start it from the beginning."""
    poster = cards.poster_of(game)
    choice = Choice(game.letter or f"play {game.name}", f"{game.title}: {poster.caption}")
    if poster.set_up:  # It has no button, and a phone lets a move be touched on its picture.
        choice = Choice(choice.key, f"{game.title}: Whole game", "move")
    return Item(choice, poster.caption, game)


def _captioned(game: About) -> Item:
    *_, caption, set_up = cards.poster_of(game)
    if set_up is None:
        return _whole(game)
    return _item(game, Action(caption, f"{game.title}: {caption}", set_up, prominent=True))


def _item(game: About, action: Action) -> Item:
    """An action without a letter gets a longer key, which only a click sends."""
    key = letter_of(action.label) or f"{action.label} {game.name}"
    return Item(Choice(key, words_of(action.purpose)), words_of(action.label), game, action)


def _shared_out(room: int, lengths: list[int]) -> list[int]:
    """Widths for buttons that fill the room, a column apart. The first takes what is left over."""
    margins = (room + 1 - sum(lengths) - len(lengths)) // max(2 * len(lengths), 1) * 2
    others = [length + margins for length in lengths[1:]]
    return [room - sum(others) - len(others), *others][: len(lengths)]
