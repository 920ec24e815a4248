"""The verbs by which a screen says what it offers: its choices, its words and its panels."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import get_args

from retrotoys.pc.checks import rounded, rounded_within, string
from retrotoys.pc.declared import Tie, Typed
from retrotoys.pc.spots import Area, Choice, Drag, Role, Spot
from retrotoys.pc.video import ROWS, Video

_ROLES = get_args(Role)
_PARTS_OF_AN_AREA = ("the row", "the column", "the width", "the height")


class Offers:
    _video: Video

    @property
    def spots(self) -> tuple[Spot, ...]:
        """The rectangles that can be clicked now."""
        return self._video.spots

    @property
    def choices(self) -> dict[str, Spot]:
        """All that is offered now, drawn or not, by its key."""
        return self._video.offered()

    @property
    def focus(self) -> str | None:
        """The key of the spot that the arrow keys have come to, which the host lights up."""
        return self._video.focus

    @focus.setter
    def focus(self, key: str | None) -> None:
        self._video.focus = key if key is None else string(key, "the focus")

    def offer(
        self,
        choice: Choice,
        area: Sequence[float] | None = None,
        *,
        first: bool = False,
        rapid: bool = False,
        drags: Sequence[Drag] = (),
        text: str = "",
        chosen: bool = False,
    ) -> None:
        """Offers a choice that is drawn in those cells, until text is written over one of them.

        Without an area it is for a click anywhere else. `text` is a short form of the label, for a
        button, and `chosen` marks the value that is in force.
        """
        key, label, role = choice = _checked(choice)
        if area is None:
            self._video.mark_anywhere(choice)
        else:
            manner = bool(first), bool(rapid), label, role, tuple(drags)
            row, column, width, height = _cells(area)
            text, chosen = string(text, "the text"), bool(chosen)
            self._video.mark(Spot(key, row, column, width, height, *manner, text, chosen))

    @contextmanager
    def offering(self, *choices: Choice, corner: int = 0) -> Iterator[None]:
        """Offers choices that are not drawn, for as long as the block lasts.

        With a `corner`, someone who is pointing sees buttons at the right end of that row.
        """
        row, outer = rounded_within(corner, "the corner", 0, ROWS), self._video.standing
        self._video.standing += tuple(
            Spot(key, row, 0, 0, 0, label=label, role=role)
            for key, label, role in map(_checked, choices)
        )
        try:
            yield
        finally:
            self._video.standing = outer

    @contextmanager
    def typing(self, line: str, prompt: str = "", *, digits: bool = False) -> Iterator[None]:
        """Says that the keys of this block add to a line, so a text field or a paste may too."""
        typed = Typed(string(line, "the line"), string(prompt, "the prompt"), bool(digits))
        outer, self._video.typed = self._video.typed, typed
        try:
            yield
        finally:
            self._video.typed = outer

    def withdraw(self, *, everything: bool = False) -> None:
        """Takes back every choice that is drawn, or the words and panels too. The picture stays."""
        if everything:
            self._video.forget(1, ROWS)
        self._video.unmark(1, 1, self._video.columns, ROWS)
        self._video.anywhere = self._video.focus = None

    def say(
        self, row: float, *lines: str | Sequence[object], inside: str = "", under: str = ""
    ) -> None:
        """Gives in plain words what the picture shows from that row, until the row is cleared.

        A line is a sentence, or the cells of a table's row. `inside` names a panel that shows
        all of it already, and `under` one whose caption it is.
        """
        said = (line if isinstance(line, str) else tuple(map(str, line)) for line in lines if line)
        row = rounded_within(row, "the row", 1, ROWS)
        self._video.words = {**self._video.words, row: tuple(said)}
        self._video.ties = {**self._video.ties, row: Tie(under or inside, bool(under))}

    def panel(
        self, name: str, area: Sequence[float], pieces: Iterable[Sequence[float]] = ()
    ) -> None:
        """Names a part of the picture that is the game itself, until its top row is cleared.

        `pieces` are areas in it, such as the cards of a hand, that may be set out in several lines.
        """
        self._video.panels = {**self._video.panels, string(name, "a panel's name"): _cells(area)}
        every = {**self._video.pieces, name: tuple(pieces)}
        self._video.pieces = {name: areas for name, areas in every.items() if areas}

    def spot(
        self,
        key: str | None,
        row: float | None = None,
        column: float = 1,
        width: float = 1,
        height: float = 1,
        *,
        first: bool = False,
        rapid: bool = False,
    ) -> None:
        """Offers a key under its own name. A key of None removes spots."""
        area = None if row is None else _cells((row, column, width, height))
        if key is not None:
            self.offer(Choice(key, "Space" if key == " " else key), area, first=first, rapid=rapid)
        elif area is None:
            self._video.mark_anywhere(None)
        else:
            self._video.unmark(*area)

    def guard(self, key: str) -> None:
        """Gives a key's spots the harmful role."""
        spots = self._video.spots
        self._video.spots = tuple(
            spot._replace(role="harmful") if spot.key == key else spot for spot in spots
        )


def _checked(choice: Choice) -> Choice:
    if not isinstance(choice, Choice):
        raise TypeError(f"a Choice is needed, not {choice!r}")
    if not string(choice.key, "a spot's key"):
        raise ValueError("a spot's key cannot be empty")
    if choice.role not in _ROLES:
        raise ValueError(f"{choice.role!r} is no role; use {', '.join(_ROLES)}")
    return Choice(str(choice.key), string(choice.label, "a label"), choice.role)


def _cells(area: Sequence[float]) -> Area:
    if len(area) != 4:
        raise ValueError(f"an area is a row, a column, a width and a height, not {area!r}")
    row, column, width, height = map(rounded, area, _PARTS_OF_AN_AREA)
    return row, column, width, height
