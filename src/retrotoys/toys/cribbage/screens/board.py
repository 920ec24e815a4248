"""What the game asks of a board. Both boards keep their messages on rows 21 to 25."""

from abc import ABC, abstractmethod

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import Line
from retrotoys.toys.cribbage.screens.style import WHITE


class Board(ABC):
    prompt_room: int
    """How many characters fit to the left of the clock."""

    def __init__(self, pc: PC) -> None:
        self._pc = pc

    @abstractmethod
    def lay_out(self) -> None:
        """Sets the video mode and draws the empty board."""

    @abstractmethod
    def turn_up(self, card: Card) -> None: ...

    @abstractmethod
    def place(self, square: int, card: Card) -> None: ...

    @abstractmethod
    def show_free(self, square: int, *, advised: bool = False) -> None: ...

    @abstractmethod
    def pick_out(self, line: Line, total: int) -> None:
        """This hand is being scored."""

    @abstractmethod
    def put_back(self, line: Line) -> None:
        """This hand has been scored."""

    @abstractmethod
    def show_clock(self, seconds: int, *, urgent: bool) -> None: ...

    @abstractmethod
    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        """The column is that of the 40-column board."""

    @abstractmethod
    def say_under_deck(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None: ...

    @abstractmethod
    def locate(self, row: int, column: int) -> None:
        """Puts the cursor there, for an answer."""

    def wipe(self, top: int = 21, bottom: int = 25) -> None:
        self._pc.cls(top, bottom)
