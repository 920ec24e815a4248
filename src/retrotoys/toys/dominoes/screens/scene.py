"""All that the play screen shows, as one value. The flow changes it, and each view draws it."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.deals import Outcome
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger
from retrotoys.toys.dominoes.rules.match import HandResult
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Play


class Words(NamedTuple):
    """One message in both voices, since the face may change while it shows."""

    today: str = ""
    then: str = ""

    def followed_by(self, other: "Words") -> "Words":
        return Words(f"{self.today} {other.today}".strip(), f"{self.then}  {other.then}".strip())


def plainly(text: str) -> Words:
    """Words that 1987 gives in capitals, and otherwise as today does."""
    return Words(text, text.upper())


class Question(NamedTuple):
    words: Words = Words()
    choices: tuple[Choice, ...] = ()
    start: str = ""  # A pad's highlight starts on this key.


class Tag(NamedTuple):
    """A label on an open end."""

    name: str
    points: int = 0  # A play there would score this.
    hinted: bool = False

    def __str__(self) -> str:
        return self.name + f"+{self.points}" * bool(self.points)


class Marks(NamedTuple):
    """What is highlighted, in your hand and on the table."""

    picked: Collection[Bone] = ()
    tags: Mapping[End, Tag] = {}
    fitting: Mapping[Bone, Mapping[str, Play]] = {}  # Each bone that fits has its lettered plays.
    is_open: bool = False  # Your bones and the tags can be chosen.
    wants_end: bool = False  # A bone has been chosen, and its end has not.
    start: str = ""  # A pad's highlight starts on this key.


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


class Verdict(NamedTuple):
    """How a match ended."""

    ledger: Ledger
    words: Words
    you_won: bool
    ladder: tuple[Choice, ...] = ()  # The next quick game can be had at these levels.
    advice: str = ""  # It says which of them to take.


class Result(NamedTuple):
    """How a numbered deal came out."""

    outcome: Outcome
    challenge: str = ""  # It sets the result beside that of whoever sent the deal.
    run: int = 0  # So many days running have had a deal.


class Asked(NamedTuple):
    """A question before a match."""

    words: Words
    answer: Words  # If the question is still open, this is what Enter would give.
    choices: tuple[Choice, ...] = ()
    phrases: tuple[str, ...] = ()  # These are the choices' words in 1987's question.


class SetUp(NamedTuple):
    questions: tuple[Asked, ...] = ()  # The last one is open.
    typed: str = ""


class Scene(NamedTuple):
    pot: int
    level: str
    options: Options | None = None
    deal: int | None = None  # A numbered deal is being played.
    is_repeat: bool = False
    hand_number: int = 0
    replay: bool = False
    scores: tuple[int, int] = (0, 0)
    lit: Player | None = None  # This player's score flashes.
    unsaved: bool = False
    turn: Player | None = None
    title: str = ""  # The lesson, the review and a retry have one, and look alike in both faces.
    demo: bool = False
    takes_keys: bool = True  # The kiosk's demo does not.

    scroll: int = 0  # The text picture has been moved by this many rows.
    position: Position | None = None
    revealed: bool = False  # The computer's hand is face up.
    all_revealed: bool = False  # The boneyard is face up too.
    flash: bool = False  # The bone just played is flashing.
    marks: Marks = Marks()
    cover: Shuffle | Marquee | Comparison | Verdict | Result | SetUp | None = None

    alarm: Words = Words()
    note: Words = Words()  # A hint, a count or advice outlasts the news.
    news: Words = Words()
    complaint: bool = False  # The news is about a wrong key.
    question: Question | None = None
    exits: tuple[Choice, ...] = ()  # These stay in the bar from question to question.
    delay: int = 10  # It is in tenths of a second.


class Part(NamedTuple):
    """A part of a view, which is redrawn only when what it `shows` of the scene has changed."""

    draw: Callable[[PC, Scene], None]
    shows: Callable[[Scene], object] = lambda scene: scene
