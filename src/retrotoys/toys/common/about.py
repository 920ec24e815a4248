"""The record by which the command line, the launcher and the kiosk know a game.

Each game's about.py fills one in as `ABOUT`. It is read at every start, so its functions import
the rest of the game only when they are called. In its texts, {braces} pick out a key.
"""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.computer import Toy as Toy
from retrotoys.pc.settings import Setting as Setting
from retrotoys.pc.settings import Value as Value

# A game is given its command-line options and those of its own settings that are set, by name.
Choices = Mapping[str, Value]
Launch = Callable[[PC, Choices], Coroutine[Any, Any, object]]


class Piece(NamedTuple):
    """A part of a poster: a white bone or card with a shadow or, if flat, lines on the felt."""

    row: int  # Rows and columns count from 0, on a felt of 9 rows by 35 columns.
    column: int
    lines: tuple[str, ...]
    colour: int = 0
    flat: bool = False


class Poster(NamedTuple):
    felt: int  # The felt's colour must be one that a background can have.
    pieces: tuple[Piece, ...]
    blurb: str  # It may have 33 characters. A second line of news takes its place.


class Question(NamedTuple):
    """What the launcher asks before an action that loses something."""

    text: str
    details: tuple[str, ...]
    no: str  # The two buttons have these labels, each with its letter in braces.
    yes: str


class Action(NamedTuple):
    """A button in the launcher, which runs it as a program of its own."""

    label: str  # Its letter is in braces.
    purpose: str  # It is shown after "Enter: ", and may have 70 characters.
    run: Launch
    prominent: bool = False  # A prominent action starts a game. A poster has room for two.
    shown: Callable[[PC], bool] | None = None  # With this, the button shows only while it is true.
    # At the A> prompt, DEL NAME.TMP runs the game's first action that has a question.
    question: Question | None = None
    in_footer: bool = False  # It starts a game from the bottom bar, and moves no other button.


class Option(NamedTuple):
    """`--name` on the command line. A flag reaches the game as True, and a value as text."""

    name: str
    help: str
    metavar: str = ""  # An option with no metavar is a flag.
    # It raises a ValueError that says what is allowed.
    check: Callable[[str], object] | None = None


async def _no_play(pc: PC, choices: Choices) -> None:
    raise TypeError("its About has no play")


class About(NamedTuple):
    """A game must give `name`, `title` and `play`. The rest is optional."""

    name: str  # This names the game's folder, and starts it from the command line.
    letter: str = ""  # This key starts the game in the launcher. If it is taken, a free one does.
    title: str = "Untitled"
    year: int | None = None
    purpose: str = ""  # It is shown after "Enter: ", and may have 70 characters.
    poster: Poster | None = None  # Without one, the launcher shows the purpose on a diskette.
    play: Launch = _no_play
    # It plays itself for the kiosk, and must not use the keys, the log or row 25.
    demo: Toy | None = None
    # An owner may put a file of this name in the data folder. Without it, the A> prompt shows
    # assets/NAME/instructions.txt under this name.
    manual: str = ""
    keys: tuple[tuple[str, str], ...] = ()  # Up to 12 fit, each described in 28 characters.
    files: tuple[str, ...] = ()  # A recording copies these, so list every file that the game keeps.
    news: Callable[[PC], str] | None = None  # It says what is saved, and must change no file.
    actions: tuple[Action, ...] = ()
    options: tuple[Option, ...] = ()
    settings: tuple[Setting, ...] = ()
    size: int | None = None  # DIR shows this many bytes. Without it, a size is made up.
    # It yields after each slow thing that it loads. A browser runs it while the player thinks.
    warm_up: Callable[[], Iterable[object]] = tuple
    # It opens the saves as the game would, which leaves each complaint in `pc.notices`.
    check: Callable[[PC], object] | None = None
    holds: Mapping[str, str] = {}  # What a player calls the contents of each of the files.
    preferences: str = ""  # This one of the files stands alone. The others must agree.

    def load(self, choices: Choices | None = None, start: Launch | None = None) -> Toy:
        """Returns the game or one of its actions as a toy, given only its own choices."""
        names = [option.name for option in self.options] + [row.key for row in self.settings]
        own = {name: value for name, value in (choices or {}).items() if name in names}
        return lambda pc: (start or self.play)(pc, own)
