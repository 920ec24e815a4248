"""What the board has to show at one moment. Each face draws that in its own way."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from retrotoys.pc import PC, Area, Choice, Drag
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES, SIDE, Grid, Line
from retrotoys.toys.cribbage.rules.scoring import gain
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt, Seat
from retrotoys.toys.cribbage.screens.style import card_in_words

URGENT_SECONDS = 3


class Step(Enum):
    SHUFFLE = auto()
    CALL = auto()
    TURN = auto()  # A card is being turned up.
    CHOOSE = auto()
    WATCH = auto()  # The computer is choosing.
    PLACE = auto()  # The latest card is going to its square.
    COUNT = auto()
    PENALTY = auto()
    SCORE = auto()


class Scene(NamedTuple):
    step: Step
    attempt: Attempt
    choices: Sequence[Choice] = ()  # These are all but the squares and the menu.
    seconds: int | None = None  # The clock shows this, if there is one.
    hint: tuple[int, str] | None = None  # This is a square, and the reason for it.
    is_warning: bool = False  # A hint has been asked for in a game that counts.
    is_unsaved: bool = False
    in_company: bool = False
    line: Line | None = None  # This hand is being counted.
    words: str = ""  # The lesson says this in place of the usual message.
    shows_gains: bool = True  # It has no effect with a clock, where finding them is the game.

    @property
    def is_face_up(self) -> bool:
        return self.step not in (Step.SHUFFLE, Step.CALL, Step.PLACE)

    @property
    def advised(self) -> int | None:
        return self.hint[0] if self.hint else None

    @property
    def counted(self) -> Sequence[Line]:
        """The hands whose count has been shown, or is showing."""
        if self.line:
            return LINES[: LINES.index(self.line) + 1]
        return LINES if self.step in (Step.PENALTY, Step.SCORE) else ()

    def gain_on(self, square: int) -> int:
        """Returns the points to show on a free square, which are 0 where none are shown."""
        is_shown = self.shows_gains and self.attempt.seat.seconds == NO_CLOCK
        if not (is_shown and self.step in (Step.CHOOSE, Step.WATCH)):
            return 0
        return gain(self.attempt.grid, self.attempt.card, square).total


class Topic(Enum):
    PLAYERS = auto()
    NAME = auto()
    SECONDS = auto()


class Question(NamedTuple):
    """A question of the set-up. One about a name or seconds is for the seat `at`."""

    topic: Topic
    seats: Sequence[Seat] = ()
    at: int = 0
    deal: int | None = None
    was_refused: bool = False


ASK_AGAIN = "Ask again"  # This key has a question put again, for a pointer or in another face.
COUNTS = (
    Choice("1", "One player", "move"),
    Choice("2", "Two players", "move"),
    Choice("3", "Three players", "move"),
    Choice("4", "Four players", "move"),
)


def say_grid(pc: PC, row: int, grid: Grid, panel: str = "grid") -> None:
    names = [card_in_words(card) if card else "free" for card in grid.squares]
    rows = [(line.number, *(names[at] for at in line.squares)) for line in LINES[:SIDE]]
    pc.say(row, ("Row", *(f"Column {line.number}" for line in LINES[SIDE:])), *rows, inside=panel)


def declare_cards(pc: PC, scene: Scene, areas: Sequence[Area], turned: Area) -> None:
    """Says which cards are in view, and offers the free squares if one is to be chosen."""
    attempt = scene.attempt
    for choice in scene.choices:
        if choice.key == " ":  # Where any key will do, so will a click anywhere.
            pc.offer(choice)
    if scene.is_face_up:
        which = "The seventeenth card" if attempt.is_full else "The card to place"
        pc.say(turned[0] + 1, f"{which} is the {card_in_words(attempt.card)}.", inside="card")
    if attempt.squares:
        say_grid(pc, areas[-1][0] + 3, attempt.grid)
    if scene.step is Step.PLACE and scene.hint:  # The lesson points to a better square.
        letter = LETTERS[scene.hint[0]]
        pc.offer(Choice(letter, f"Square {letter}", "move"), areas[scene.hint[0]], first=True)
    if scene.step is not Step.CHOOSE:
        return
    near = scene.hint[0] if scene.hint else [0, *attempt.squares][-1]
    first = attempt.grid.nearest_free(near)
    for square in attempt.grid.free():
        row, column = divmod(square, SIDE)
        label = f"Square {LETTERS[square]}, row {row + 1}, column {column + 1}"
        label += f", makes {points}" if (points := scene.gain_on(square)) else ""
        choice, area = Choice(LETTERS[square], label, "move"), areas[square]
        pc.offer(choice, area, first=square == first, drags=[Drag(turned, area)])
