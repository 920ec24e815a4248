"""The screen as a phone and a screen reader have it, made only from what it declares.

    form    has                                 as in
    board   a panel, and a small one by words   a grid of cards, and the card to place
    table   a panel over one that is in pieces  laid bones, and a hand
    page    words, and perhaps a panel          a menu, a list, a result

Panels whose names start with the same word are shown one at a time. Any other panel that has
words under it is a card, with the buttons that are drawn below it.
"""

from collections.abc import Callable

from retrotoys.host.web.blocks import Block, flow, text_block
from retrotoys.host.web.buttons import Button, bar_of, belongs_in_bar, button_for, choices_of
from retrotoys.host.web.panels import crop_of, moves_on, paper_of, piece_of
from retrotoys.host.web.reading import sentence
from retrotoys.pc import raster
from retrotoys.pc.declared import ROWS, Line
from retrotoys.pc.spots import Area, Spot
from retrotoys.pc.video import Video

View = dict[str, object]  # This is the `View` type of web/src/messages.d.ts.

_TITLE_ROWS = 3  # A page's title is said no lower than this.
_WIDEST_LEGIBLE = 27  # A phone gives each of so many square cells 14 pixels.
_MOST_COMMANDS, _MOST_UNDER_A_HAND = 6, 3
_INKS = {"cga": (15, 14, 11), "mda": (-1, -1, -1)}  # These are for text, headings and notes.


def view_of(video: Video, phosphor: str, *, is_original: bool = False) -> View:
    return _Composer(video, phosphor).view(is_original)


def has_corner(memory: Video) -> bool:
    """Whether the screen has no bar of its own, as the originals' screens have none."""
    drawn = {spot.key for spot in memory.spots}
    return any(spot.row and spot.key not in drawn for spot in memory.standing)


def _is_in_title(area: Area) -> bool:
    return area[0] + area[3] - 1 <= _TITLE_ROWS


class _Composer:
    """Each part takes its own words and choices, and the body has what is left."""

    def __init__(self, video: Video, phosphor: str) -> None:
        self._video, self._colours = video, raster.colours(video, phosphor)
        self._choices, self._words = choices_of(video), dict(video.words)

    def view(self, is_original: bool) -> View:
        video, names = self._video, list(self._video.panels)
        banner = [name for name in names if _is_in_title(video.panels[name])]
        names = [name for name in names if name not in banner]
        hand = [name for name in names if name in video.pieces][:1]
        kinds = [name.partition(" ")[0] for name in names]
        alike = [name for name, kind in zip(names, kinds, strict=True) if kinds.count(kind) > 1]
        captioned = {
            tie.panel for row, tie in video.ties.items() if tie.is_under and self._said(row)
        }
        cards = [name for name in names if name in captioned and name not in alike + hand]
        rest = [name for name in names if name not in alike + hand + cards]
        rest.sort(key=lambda name: -video.panels[name][2] * video.panels[name][3])
        stage, aside = (alike, rest) if alike else (rest[:1], rest[1:])
        form = "table" if hand else "board" if aside else "page"
        parts = {
            "banner": [self._panel(name) for name in banner],
            "stage": [self._panel(name) for name in stage],
            "aside": [self._panel(name) for name in aside],
            "hand": [self._panel(name) for name in hand],
            "cards": [self._card(name) for name in cards],
        }
        bar = self._bar()
        is_bare = not (names or video.lines())
        inks = (paper_of(video), *_INKS[video.adapter])
        return {
            **parts,
            "form": form,
            "whole": "always" if is_bare else "sideways" if is_original else "never",
            "colours": [self._colour(ink) for ink in inks],
            "mono": video.adapter == "mda",
            "asks": any(button["role"] == "harmful" for button in bar),
            "field": self._field(),
            "head": self._head(form),
            "body": flow(self._words, self._choices, video.columns),
            "bar": bar_of(bar),
        }

    def _panel(self, name: str) -> dict[str, object]:
        video = self._video
        moves = self._take(moves_on(video, name, self._choices).__contains__)
        crops = [piece_of(video, piece, moves) for piece in video.pieces.get(name, ())]
        crops = crops or [crop_of(video, video.panels[name], moves)]
        # Where a panel's own text comes out too small to read, its words are shown as well.
        is_legible = crops[0]["size"][0] <= _WIDEST_LEGIBLE or _is_in_title(video.panels[name])
        unseen = self._tied(name, is_under=False) if is_legible else []
        return {
            "name": name,
            "crops": crops,
            "caption": list(map(sentence, self._tied(name, is_under=True))),
            "unseen": flow({1: unseen}, (), video.columns),
        }

    def _card(self, name: str) -> dict[str, object]:
        video, area = self._video, Spot("", *self._video.panels[name])
        panel = self._panel(name)
        below = self._take(
            lambda spot: (
                spot.column in area.columns and area.rows.stop <= spot.row < ROWS - _TITLE_ROWS
            )
        )
        return panel | {
            "paper": self._colour(paper_of(video, area.area)),
            "buttons": [button_for(spot, video.columns) for spot in below],
        }

    def _bar(self) -> list[Button]:
        """A long legend would crowd the game out, so it goes with the words, which scroll."""
        low = list(filter(belongs_in_bar, self._choices))
        legend = [spot for spot in low if spot.role == "command" and spot.key != "Tab"]
        is_long = len(legend) > (_MOST_UNDER_A_HAND if self._video.pieces else _MOST_COMMANDS)
        kept = [spot for spot in low if not is_long or spot not in legend]
        return [button_for(spot, self._video.columns) for spot in self._take(kept.__contains__)]

    def _head(self, form: str) -> list[Block]:
        """A page has its title at the top, and a table all that is said above its middle."""
        rows = sorted(row for row, lines in self._words.items() if lines)
        if form == "table":
            return flow({row: self._words.pop(row) for row in rows if row < ROWS // 2}, (), 0)
        if not rows or rows[0] > _TITLE_ROWS or self._is_prose(rows[0]):
            return []
        title, *notes = map(sentence, self._words.pop(rows[0]))
        return [{"kind": "title", "text": title}, *map(text_block, notes)]

    def _is_prose(self, row: int) -> bool:
        lines = self._words[row]
        is_prompt = self._video.cursor_visible and len(self._video.words) == 1
        return is_prompt or len(lines) > 3 or not all(isinstance(line, str) for line in lines)

    def _field(self) -> dict[str, object] | None:
        if (typed := self._video.typed) is None:
            return None
        for row, lines in self._words.items():  # The field shows the line, so no words need.
            self._words[row] = tuple(line for line in lines if line != typed.prompt + typed.line)
        return {"prompt": typed.prompt, "line": typed.line, "digits": typed.digits}

    def _take(self, is_wanted: Callable[[Spot], bool]) -> list[Spot]:
        taken = list(filter(is_wanted, self._choices))
        self._choices = [spot for spot in self._choices if spot not in taken]
        return taken

    def _tied(self, name: str, *, is_under: bool) -> list[Line]:
        rows = sorted(row for row, tie in self._video.ties.items() if tie == (name, is_under))
        return [line for row in rows for line in self._words.pop(row, ())]

    def _said(self, row: int) -> bool:
        return bool(self._words.get(row))

    def _colour(self, ink: int) -> str:
        return f"#{self._colours[ink]:06x}"
