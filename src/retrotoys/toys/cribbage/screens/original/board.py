"""The original's board: its messages on rows 21 to 25, which both of its forms share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from retrotoys.pc import PC, Area, Choice
from retrotoys.toys.common.look import BLACK, button
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, SQUARES, Line
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY, score_hand
from retrotoys.toys.cribbage.rules.sitting import MOST_PLAYERS, SECONDS, Attempt
from retrotoys.toys.cribbage.screens.original.inks import ALARM, CYAN, GREY, WHITE, YELLOW, signed
from retrotoys.toys.cribbage.screens.painting import Painting, Text, moments
from retrotoys.toys.cribbage.screens.scene import (
    ASK_AGAIN,
    COUNTS,
    Question,
    Scene,
    Step,
    Topic,
    declare_cards,
)
from retrotoys.toys.cribbage.screens.style import line_name

UNDER_THE_DECK = _SHUFFLING, _ANY_KEY, _WARNING = (22, 23), (24, 24), (1, 24)
_ELEMENTS = ("15", "RUNS", "PAIRS", "FLUSH", "NIBS")
_ELEMENT_PLACES = ((21, 12), (22, 12), (23, 12), (24, 12), (21, 24))
_COUNTING_TIME = 0.2
_GO_ON, _GIVE_UP = "HALTED: ESC CONTINUES", "Q QUITS THIS GAME"


class OriginalBoard(ABC):
    """Its columns are those of the 40-column board."""

    _margin, _prompt_room = 0, 28  # The prompt has this much room to the left of the clock.
    _grid_area: Area
    _turned_area: Area

    def __init__(self, pc: PC) -> None:
        self._pc = pc

    @abstractmethod
    def lay_out(self) -> Painting:
        """Sets the video mode and draws the empty board."""

    @abstractmethod
    def _turn_up(self, card: Card) -> Painting: ...

    @abstractmethod
    def _place(self, square: int, card: Card) -> Painting: ...

    @abstractmethod
    def _show_square(self, square: int, card: Card | None, *, is_marked: bool = False) -> None: ...

    @abstractmethod
    def _show_clock(self, seconds: int) -> None: ...

    @abstractmethod
    def _write(self, text: Text) -> None: ...

    @abstractmethod
    def _area(self, square: int) -> Area: ...

    def _show_count(self, scene: Scene) -> None:  # noqa: B027
        """Marks the count on the grid, which the original did not do."""

    def painting(self, scene: Scene) -> Painting:
        pc, attempt = self._pc, scene.attempt
        pc.withdraw()
        pc.cls(21, 25)
        self._write(Text(*_WARNING, "NOT SAVED" if scene.is_unsaved else " " * 9, ALARM))
        if scene.step is Step.TURN:
            for square, card in enumerate(attempt.grid.squares):
                self._show_square(square, card)
            yield from self._turn_up(attempt.card)
        elif scene.step is Step.PLACE:
            squares = attempt.squares
            yield from self._place(squares[-1], attempt.stack.cards[len(squares) - 1])
        elif scene.counted:
            self._show_count(scene)
        elif scene.hint:
            self._show_square(scene.hint[0], None, is_marked=True)
        pc.panel("grid", self._grid_area)
        pc.panel("card", self._turned_area)
        declare_cards(pc, scene._replace(shows_gains=False), self._areas(), self._turned_area)
        if scene.line and scene.step is Step.COUNT:
            yield from self._count(attempt, scene.line)
        else:
            self._tell(list(self._messages(scene)))
        if scene.seconds is not None and scene.step is Step.CHOOSE:
            self._show_clock(scene.seconds)
            pc.say(25, f"TIME LEFT {scene.seconds}")

    def show_halt(self, scene: Scene) -> None:
        pc = self._pc
        pc.withdraw()
        pc.say(25, f"{_GO_ON}. {_GIVE_UP}.")
        if scene.counted:  # The score lines reach row 24, so the keys share the last.
            left = centre(pc, 25, f"{_GO_ON}  {_GIVE_UP}", GREY.on(pc))
            areas = (25, left, len(_GO_ON), 1), (25, left + len(_GO_ON) + 2, 8, 1)
        else:
            pc.write(23, 1, " " * (pc.columns - 8))  # The clock stays in view at the right.
            pc.cls(24, 24)
            areas = (
                (22, centre(pc, 23, _GO_ON, GREY.on(pc)), len(_GO_ON), 2),
                (24, centre(pc, 24, _GIVE_UP, GREY.on(pc)), len(_GIVE_UP), 2),
            )
        pc.offer(Choice("Esc", "Continue", "move"), areas[0], first=True)
        pc.offer(Choice("Q", "Give up", "move"), areas[1])

    def ask(self, question: Question) -> None:
        """Writes a question of the set-up, and puts the cursor where its answer goes."""
        self._pc.withdraw()
        self._pc.cls(21, 25)
        seats, at = question.seats, question.at
        if question.topic is Topic.PLAYERS:
            lines = [f"HOW MANY PLAYERS (1-{MOST_PLAYERS})? -->"]
            self._offer_counts()
        elif question.topic is Topic.NAME:
            lines = [f"NAME OF PLAYER {at + 1}? -->"]
        else:
            asking = f"SECONDS ({SECONDS[0]}-{SECONDS[-1]}) A CARD -->"
            lines = [f"{seat.name}: {asking}{seat.seconds}" for seat in seats[:at]]
            lines.append(f"{seats[at].name}: {asking}")
        self._tell([Text(row, 1, line, YELLOW) for row, line in enumerate(lines, 22)])
        self._pc.locate(21 + len(lines), self._margin + len(lines[-1]) + 1)
        self._pc.cursor(True)

    def _offer_counts(self) -> None:
        """The original has nothing to click here, so someone who is pointing gets buttons."""
        if not self._pc.pointing:
            self._pc.offer(Choice(ASK_AGAIN, "Show the answers", "move"))
            return
        for place, choice in enumerate(COUNTS):
            button(self._pc, choice, 23, self._margin + 1 + 7 * place, 6, choice.key, ground=BLACK)

    def _areas(self) -> list[Area]:
        return [self._area(square) for square in SQUARES]

    def _tell(self, texts: Sequence[Text]) -> None:
        self._pc.cursor(False)
        for text in texts:
            self._write(text)
        self._pc.say(21, *(text.text for text in texts))

    def _count(self, attempt: Attempt, line: Line) -> Painting:
        score = score_hand(attempt.grid.cards_in(line), attempt.card)
        elements = zip(_ELEMENTS, score, strict=True)
        lines = [f"{name:5}- {points}" for name, points in elements if points] or ["NOTHING"]
        texts = [Text(21, 1, f"{line_name(line).upper()}:", YELLOW)]
        texts += [Text(*at, text, CYAN) for at, text in zip(_ELEMENT_PLACES, lines, strict=False)]
        texts.append(Text(24, 1, f"TOTAL= {score.total}", WHITE))
        times = [*moments(0, _COUNTING_TIME, len(texts) - 1), _COUNTING_TIME]
        for count, moment in enumerate(times, 1):
            yield moment
            self._tell(texts[:count])

    def _messages(self, scene: Scene) -> Iterator[Text]:
        attempt, name = scene.attempt, scene.attempt.seat.name
        match scene.step:
            case Step.SHUFFLE:
                yield Text(*_SHUFFLING, "-> SHUFFLING <-", YELLOW)
                if scene.choices:
                    yield Text(*_ANY_KEY, "PRESS ANY KEY", WHITE)
            case Step.CALL:
                yield Text(22, 1, f"START OF PLAY FOR {name}", YELLOW)
                if not attempt.seat.is_computer:
                    purpose = "TO GO ON" if attempt.is_begun else "FOR YOUR FIRST CARD"
                    yield Text(24, 1, f"PRESS A KEY {purpose}", WHITE)
            case Step.CHOOSE if scene.seconds == 0:
                yield Text(22, 1, "THE CLOCK HAS RUN DOWN", ALARM)
                yield Text(23, 1, f"{TIME_PENALTY} PENALTY POINTS", ALARM)
            case Step.CHOOSE:
                prompt = f"{name}: WHICH SQUARE (A-P)?"
                fits = len(prompt) <= self._prompt_room
                yield Text(22, 1, prompt if fits else f"{name}: WHICH SQUARE, A-P?", YELLOW)
            case Step.WATCH if attempt.seat.is_computer:
                yield Text(22, 1, "THE COMPUTER IS PLAYING", YELLOW)
            case Step.WATCH:
                yield Text(22, 1, f"THE COMPUTER PLAYS FOR {name}", YELLOW)
                yield Text(23, 1, "F2 TAKES THE GAME BACK", WHITE)
            case Step.PENALTY:
                yield Text(22, 1, f"PENALTY POINTS ={signed(-attempt.penalty)}", YELLOW)
            case Step.SCORE:
                yield Text(22, 1, f"FINAL SCORE FOR {name} ={signed(attempt.score)}", YELLOW)
        if scene.hint:
            square, reason = scene.hint
            label = "PLAY" if scene.step is Step.WATCH else "HINT"
            yield Text(24, 1, f"{label}: {LETTERS[square]} - {reason}", CYAN)
        elif scene.is_warning:
            yield Text(24, 1, "F4 ONCE MORE: A HINT, BUT NO TOP TEN", ALARM)
