"""All that the play screen shows, as one value. The flow changes it, and each view draws it."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger
from retrotoys.toys.dominoes.rules.match import HandResult
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End


class Answer(NamedTuple):
    key: str
    words: str  # These words of the prompt can be clicked for it.
    label: str = ""  # An answer with a label has a button.
    detail: str = ""  # It stands in small letters under the label.


class Prompt(NamedTuple):
    text: str  # In the review it has two lines, as the note has: a play, and a comment on it.
    answers: tuple[Answer, ...] = ()
    start: str = ""  # A pad's highlight starts on this key.
    harmful: str = ""  # This key quits or resigns.
    default: str = "Enter"  # Enter stands for this key.
    hinted: str = ""  # A hint or the lesson asks for this key.


class Tag(NamedTuple):
    """A label on an open end."""

    name: str
    points: int | None = None  # A play there would score this.
    hinted: bool = False

    def __str__(self) -> str:
        return self.name if self.points is None else f"{self.name}={self.points}"


class Marks(NamedTuple):
    """What is highlighted, in your hand and on the table."""

    picked: Collection[Bone] = ()
    tags: Mapping[End, Tag] = {}
    fitting: Collection[Bone] = ()
    clickable: bool = False  # Your bones, the boneyard and the tags then have spots.
    start: str = ""  # A pad's highlight starts on this key.


class Patch(NamedTuple):
    """One key on the legend."""

    key: str
    action: str


class Shuffle(NamedTuple):
    places: tuple[int, ...]  # Each bone is in one of 96 places, which make 4 rows of 24.


class Marquee(NamedTuple):
    words: str
    step: int
    happy: bool


class Comparison(NamedTuple):
    before: HandResult
    now: HandResult
    is_retry: bool = False


class Rung(NamedTuple):
    """A level at which the next quick game can be had."""

    key: str
    word: str  # It is EASIER or HARDER.
    level: str
    suggested: bool


class History(NamedTuple):
    ledger: Ledger
    verdict: str
    ladder: tuple[Rung, ...] = ()
    advice: str = ""  # It says which level to take next.


class Asked(NamedTuple):
    """A question before a match."""

    text: str
    word: str  # This is the answer, or what Enter would give.
    typed: str = ""
    is_open: bool = False
    answers: tuple[Answer, ...] = ()


class SetUp(NamedTuple):
    questions: tuple[Asked, ...] = ()


class Scene(NamedTuple):
    pot: int
    level: str
    options: Options | None = None
    hand_number: int = 0
    replay: bool = False
    scores: tuple[int, int] = (0, 0)
    lit: Player | None = None  # This player's score flashes.
    unsaved: bool = False
    turn: Player | None = None
    title: str = ""  # A title stands in place of whose turn it is.
    demo: bool = False

    real_table: bool = False
    scroll: int = 0  # The text picture has been moved by this many rows.
    position: Position | None = None
    revealed: bool = False  # The computer's hand is face up.
    all_revealed: bool = False  # The boneyard is face up too.
    listed: bool = False  # TYPE and CHAIN stand beside the real table.
    flash: bool = False  # The bone just played is flashing.
    marks: Marks = Marks()
    cover: Shuffle | Marquee | Comparison | History | SetUp | None = None

    alarm: str = ""
    note: str = ""  # A hint, a count or advice may take two lines.
    news: str = ""
    complaint: bool = False  # The news is about a wrong key.
    prompt: Prompt | None = None

    legend: tuple[Patch, ...] = ()
    way_out: str = ""  # This key of the legend gives something up, and does not ask first.
    offer: Patch | None = None  # This key stands apart from the legend.
    delay: int = 10  # It is in tenths of a second, and 0 hides it.
    explains_delay: bool = False


class Part(NamedTuple):
    """A part of a view, which is redrawn only when what it `shows` of the scene has changed."""

    draw: Callable[[PC, Scene], None]
    shows: Callable[[Scene], object]
