"""The record by which the command line, the launcher and the kiosk know a game.

Each game's about.py fills one in as `ABOUT`. It is read at every start, so its functions import
the rest of the game only when they are called. In its texts, {braces} pick out a key.
"""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.computer import Toy as Toy
from retrotoys.pc.settings import Setting as Setting
from retrotoys.pc.settings import Value as Value

# By name: the game's options that the command line gave, and its settings that have been set.
Choices = Mapping[str, Value]
Launch = Callable[[PC, Choices], Coroutine[Any, Any, object]]


class Piece(NamedTuple):
    """Part of a poster: a white bone or card with a shadow or, if flat, lines on the felt."""

    row: int  # from 0, on a felt of 9 rows by 35 columns
    column: int
    lines: tuple[str, ...]
    colour: int = 0
    flat: bool = False


class Poster(NamedTuple):
    felt: int  # a background colour
    pieces: tuple[Piece, ...]
    blurb: str  # at most 33 characters, as is the game's news


class Question(NamedTuple):
    """What the launcher asks before an action that loses something."""

    text: str
    details: tuple[str, ...]
    no: str  # the buttons' labels
    yes: str


class Action(NamedTuple):
    """A button in the launcher, which runs it as a program of its own."""

    label: str  # with its letter in braces
    purpose: str  # it follows "Enter: ", in at most 70 characters
    run: Launch
    prominent: bool = False  # it starts a game, and stands on the poster, which has room for two
    shown: Callable[[PC], bool] | None = None  # asked whenever the news is
    question: Question | None = None


class Option(NamedTuple):
    """`--name` on the command line. A flag reaches the game as True, and a value as text."""

    name: str
    help: str
    metavar: str = ""  # none for a flag
    check: Callable[[str], object] | None = None  # its ValueError says what is allowed


class About(NamedTuple):
    name: str  # its folder, and its word on the command line
    letter: str  # its key in the launcher
    title: str
    year: int
    purpose: str  # as an action's
    poster: Poster
    play: Launch
    demo: Toy  # plays itself for the kiosk, without a key, the log or row 25
    manual: str  # the file that an owner may put in the data folder
    keys: tuple[tuple[str, str], ...] = ()  # at most 12, each with what it does in 28 characters
    files: tuple[str, ...] = ()  # every file that it keeps; a recording copies them
    news: Callable[[PC], str] | None = None  # a line on what is saved; it changes no file
    actions: tuple[Action, ...] = ()
    options: tuple[Option, ...] = ()
    settings: tuple[Setting, ...] = ()

    def load(self, choices: Choices | None = None, start: Launch | None = None) -> Toy:
        """The game, or one of its actions, with those of the choices that are its own."""
        names = [option.name for option in self.options] + [row.key for row in self.settings]
        own = {name: value for name, value in (choices or {}).items() if name in names}
        return lambda pc: (start or self.play)(pc, own)
