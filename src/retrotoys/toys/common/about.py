"""The record by which the command line, the launcher and the kiosk know a game.

Each game's about.py fills one in as `ABOUT`. It is read at every start, so its functions import
the rest of the game only when they are called.
"""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.computer import Toy as Toy
from retrotoys.pc.settings import Setting as Setting
from retrotoys.pc.settings import Value as Value
from retrotoys.toys.common.days import Days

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
    blurb: str  # It may have 34 characters, and is shown where there is no news.
    caption: str = "New game"  # Beside a big button, these 12 characters start the game itself.
    set_up: Launch | None = None  # With this, the caption's button runs it instead.


class Question(NamedTuple):
    """What DEL asks at the A> prompt, before an action that loses something."""

    text: str
    details: tuple[str, ...]
    no: str = ""
    yes: str = ""


class Action(NamedTuple):
    """A button on the game's card, which runs it as a program of its own.

    The first prominent one is the big button. Three more fit, if their words total 26 characters.
    """

    label: str  # Its letter is in braces, as in "{L}esson". That of "{H} Scores" is not shown.
    purpose: str  # This is read alone, as on a phone, so it names the game.
    run: Launch
    prominent: bool = False  # A prominent action starts a game, and so gets a new seed.
    shown: Callable[[PC], bool] | None = None  # With this, the button shows only while it is true.
    # One with a question has no button. DEL NAME.TMP runs the first such, at the A> prompt.
    question: Question | None = None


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
    purpose: str = ""
    poster: Poster | None = None  # Without one, the launcher shows the purpose on a diskette.
    play: Launch = _no_play
    # It plays itself for the kiosk, and must not use the keys, the log or row 25.
    demo: Toy | None = None
    # An owner may put a file of this name in the data folder. Without it, the A> prompt shows
    # assets/NAME/instructions.txt under this name.
    manual: str = ""
    keys: tuple[tuple[str, str], ...] = ()  # The launcher accepts these, and shows none.
    files: tuple[str, ...] = ()  # A recording copies these, so list every file that the game keeps.
    news: Callable[[PC], str] | None = None  # It says what is saved in a line, and changes no file.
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
    is_waiting: Callable[[PC], bool] | None = None  # While it is true, the big button is Continue.
    # A game with a deal a day has this, and `play` takes the options `quick` and `deal`.
    days: Callable[[PC], Days] | None = None

    def load(self, choices: Choices | None = None, start: Launch | None = None) -> Toy:
        """Returns the game or one of its actions as a toy, given only its own choices."""
        names = [option.name for option in self.options] + [row.key for row in self.settings]
        own = {name: value for name, value in (choices or {}).items() if name in names}
        return lambda pc: (start or self.play)(pc, own)
