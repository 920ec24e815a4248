"""What the game asks of a board. Both boards keep their messages on rows 21 to 25."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, wrap
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES, SQUARES, Grid, Line
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.painting import Painting
from retrotoys.toys.cribbage.screens.style import ALARM, CYAN, WHITE, YELLOW

HELP, QUIT, HALT = "F5=HELP", "F7=QUIT", "ESC=HALT"
LEAVE = "ESC=LEAVE"
_PANEL_WIDTH = 14


class Panel(NamedTuple):
    """Where the figures stand to the right of the grid: their column, and the row of each."""

    column: int
    points: int
    penalties: int
    warning: int
    helped: int


class Note(NamedTuple):
    """A place for a few lines of advice, which is free until the first card is turned."""

    row: int
    column: int
    width: int


class Board(ABC):
    """The grid, the deck and the messages. Columns are those of the 40-column board.

    An aid is something that the original did not show, and `--purist` hides it.
    """

    margin: int  # The messages stand this many columns from the left.
    prompt_room: int  # This many characters fit to the left of the clock.
    card_room: int  # This many characters fit to the right of a score line.
    _legend_inks: tuple[Ink, Ink]
    _panel: Panel
    _about_help: Note
    _about_lesson: Note

    def __init__(self, pc: PC, *, unattended: bool = False) -> None:
        self._pc, self._unattended = pc, unattended
        self.has_aids = not pc.settings.purist

    @abstractmethod
    def lay_out(self) -> Painting:
        """Sets the video mode and draws the empty board."""

    @abstractmethod
    def turn_up(self, card: Card) -> Painting: ...

    @abstractmethod
    def place(self, square: int, card: Card) -> Painting: ...

    @abstractmethod
    def show_free(self, square: int, *, advised: bool = False) -> None: ...

    @abstractmethod
    def _show_gain(self, square: int, points: int | None) -> None:
        """Writes the points on a free square, or with None wipes them."""

    @abstractmethod
    def show_clock(self, seconds: int, *, urgent: bool) -> None: ...

    @abstractmethod
    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None: ...

    @abstractmethod
    def say_under_deck(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None: ...

    @abstractmethod
    def _show_card(self, square: int | None, card: Card, *, picked: bool) -> None:
        """Draws a card on a square or, with no square, as the turned-up card."""

    @abstractmethod
    def _show_total(self, line: Line, points: int, *, picked: bool) -> None: ...

    @abstractmethod
    def _write_aid(self, row: int, column: int, text: str, ink: Ink) -> None:
        """Writes at a column of the real screen, not of the 40-column board."""

    @abstractmethod
    def _cells(self, square: int) -> tuple[int, int, int, int]:
        """Returns the row, column, width and height of a square's cells."""

    def locate(self, row: int, column: int) -> None:
        self._pc.locate(row, self.margin + column)

    def wipe(self, top: int = 21, bottom: int = 25) -> None:
        self._pc.cls(top, bottom)

    def aid(self, row: int, column: int, text: str, ink: Ink = CYAN) -> None:
        if self.has_aids:
            self._write_aid(row, self.margin + column, text, ink)

    def aid_under_deck(self, row: int, text: str) -> None:
        """Writes an aid that ends in the same column as the panel."""
        if self.has_aids:
            self._write_aid(row, self._panel.column + _PANEL_WIDTH - len(text), text, CYAN)

    def legend(
        self, *patches: str, row: int = 25, height: int = 2, first: str | None = None
    ) -> None:
        """Draws a row of keys. Its spots reach into the row above, so write that row first."""
        if self.has_aids and not self._unattended:
            if self._pc.columns > 40 and row == 25:
                patches = (*patches, "F1=SOUND")
            inks, left = self._legend_inks, self.margin + 1
            legend(self._pc, row, patches, inks, height=height, first=first, left=left)

    def watching_legend(self) -> None:
        """Draws the keys for a wait that any click ends. Its spots keep to their own row."""
        self.legend(HALT, HELP, QUIT, height=1)

    def footnote(self, text: str) -> None:
        """Writes an aid in place of the legend."""
        if not self._unattended:
            self.wipe(25, 25)
            self.aid(25, 1, text)

    def offer(self, squares: Collection[int], first: int | None = None) -> None:
        """Lets only these squares be clicked. A pad's highlight starts on `first`."""
        for square in SQUARES:
            key = LETTERS[square] if square in squares else None
            self._pc.spot(key, *self._cells(square), first=square == first)

    def show_grid(self, grid: Grid) -> None:
        for square, card in enumerate(grid.squares):
            if card is None:
                self.show_free(square)
            else:
                self._show_card(square, card, picked=False)

    def show_gains(self, gains: Mapping[int, int | None]) -> None:
        """Shows what the face-up card would make on each of these squares. None wipes a figure."""
        if self.has_aids:
            for square, points in gains.items():
                self._show_gain(square, points)

    @contextmanager
    def advising(self, *, is_newcomer: bool) -> Iterator[None]:
        """Shows the advice that goes with a player's call, for as long as the call lasts."""
        notes = {self._about_help: "A TIP OR F2 KEEPS A GAME OUT OF THE TOP TEN"}
        if is_newcomer:
            notes[self._about_lesson] = "NEW? L AT THE TITLE IS A LESSON"
        lines = [
            (row, note.column, line)
            for note, text in (notes.items() if self.has_aids else ())
            for row, line in enumerate(wrap(text, note.width), note.row)
        ]
        for row, column, line in lines:
            self._write_aid(row, column, line, CYAN)
        yield
        for row, column, line in lines:
            self._write_aid(row, column, " " * len(line), CYAN)

    def teach(self, text: str) -> None:
        """Shows up to three lines of the lesson."""
        self.wipe(22, 25)
        for row, line in enumerate(text.splitlines(), 22):
            self.say(row, 1, line)

    def lesson_keys(self, prompt: str) -> None:
        """Esc goes at the left, where a second click on the launcher's button cannot hit it."""
        legend(self._pc, 25, [LEAVE], self._legend_inks, left=self.margin + 1)
        self._pc.guard("Esc")
        self._write_aid(25, self.margin + 41 - len(prompt), prompt, YELLOW)

    def pick_out(self, grid: Grid, starter: Card, line: Line | None) -> None:
        """Lights the cards of the hand that is being scored, or of none."""
        if self.has_aids:
            for square, card in enumerate(grid.cards()):
                self._show_card(square, card, picked=line is not None and square in line.squares)
            self._show_card(None, starter, picked=line is not None)

    def show_points(self, points: Sequence[int], penalty: int, picked: Line | None = None) -> None:
        """Shows the points of each of LINES beside the grid, and their sum in the panel."""
        if self.has_aids:
            for line, total in zip(LINES, points, strict=True):
                self._show_total(line, total, picked=line == picked)
        self._in_panel(self._panel.points, f"SO FAR {sum(points):7}")
        self._in_panel(self._panel.penalties, f"PENALTIES{-penalty:5}", ALARM if penalty else CYAN)

    def show_helped(self) -> None:
        self._in_panel(self._panel.helped, "NOT FOR TOP 10", ALARM)

    def show_saving(self, *, is_behind: bool) -> None:
        self._in_panel(self._panel.warning, "NOT SAVED" if is_behind else "", ALARM)

    def _in_panel(self, row: int, text: str, ink: Ink = CYAN) -> None:
        if self.has_aids:
            self._write_aid(row, self._panel.column, text.ljust(_PANEL_WIDTH), ink)
