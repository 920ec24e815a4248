"""What lasts for one run of the program: its board, its files, and the screen that is up."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from retrotoys.pc import PC
from retrotoys.toys.common.about import About
from retrotoys.toys.common.deals import DEALS
from retrotoys.toys.common.keys import click_anywhere, raising
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.common.sharing import share
from retrotoys.toys.cribbage.rules.cards import shuffle
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.sitting import Round, Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import begun, paint

T = TypeVar("T")

_GAME = About("cribbage", title="Cribbage Squares")  # A shared line and its link name this.


class Fresh(Enum):
    """The ways to begin, other than with a sitting from the shelf."""

    QUESTIONS = auto()
    QUICK = auto()  # This goes on with a quick game, if one waits.
    NEW_QUICK = auto()
    LESSON = auto()


Beginning = Fresh | Sitting


class Begin(Exception):
    """Something else has been chosen: a way to begin, perhaps with a deal, or else the title."""

    def __init__(self, way: Beginning | None, deal: int | None = None) -> None:
        self.way, self.deal = way, deal


class Exit(Exception):
    """The program is to end."""


class Back(Exception):
    """Esc was pressed, to leave a question or a page."""


class Screen(NamedTuple):
    """What the menu needs to know of the screen beneath it."""

    has_aids: bool  # It was drawn in this face.
    redraw: Callable[[], object] | None = None  # It may be async. A page of ours needs none.
    extras: Sequence[Entry] = ()
    give_up: Entry | None = None


class Visit:
    def __init__(self, pc: PC, saves: Saves, deal: int | None = None, challenge: str = "") -> None:
        self.pc, self.saves, self.board, self.challenge = pc, saves, Board(pc), challenge
        self.next_deal = deal  # With None, the next game gets a random deal.
        self.screen = Screen(pc.aids)
        self._shuffles = 0

    @property
    def finished_daily(self) -> Result | None:
        """The result of the deal that is wanted next, if that is a day's deal and is finished."""
        return self.saves.standings.dailies.get(self.next_deal or 0)

    @property
    def is_newcomer(self) -> bool:
        return not (self.saves.standings.days or self.saves.standings.had_lesson)

    def put_up(
        self, redraw: Callable[[], object] | None, *extras: Entry, give_up: Entry | None = None
    ) -> None:
        self.screen = Screen(self.pc.aids, redraw, extras, give_up)

    async def follow_face(self) -> None:
        """Draws the screen again if the face has changed."""
        if self.screen.has_aids != self.pc.aids:
            self.screen = self.screen._replace(has_aids=self.pc.aids)
            if self.screen.redraw and isinstance(drawing := self.screen.redraw(), Awaitable):
                await drawing

    async def aside(self, page: Awaitable[T]) -> T:
        """Shows a page over the screen, which then comes back. Any clock halts meanwhile."""
        beneath = self.screen
        self.put_up(None)
        try:
            with self.pc.modal("F1", "F5", "F7", "Tab"):
                answer = await page
        finally:
            self.screen = beneath
        await self.follow_face()
        return answer

    async def share(self, game: Round, par: int) -> None:
        """In company, the winner's result is shared."""
        people = [own for own in game if not own.seat.is_computer] or game
        best, pc = max(people, key=lambda own: own.score), self.pc
        outcome = Result.of(best, par, pc.clock().date()).outcome(pc.player)
        if letter := await self.aside(share(pc, _GAME, best.stack.deal, outcome)):
            await pc.press(letter)

    async def lay_out(self) -> None:
        """Draws the empty board. A key or a click finishes it; the key is then read as usual."""
        pc = self.pc
        self.put_up(self.board.redraw)
        painting = begun(pc, self.board.lay_out())
        # Trapping Esc here keeps an early one for the trap of the prompt that follows.
        with key_raises(pc, "Esc", Back), click_anywhere(pc):
            await paint(pc, painting)
        if pc.pointing:
            pc.flush_keys()

    def deal(self, sitting: Sitting, stack: Stack | None = None) -> Sitting:
        """Starts the sitting's next game, with new cards unless a stack is given."""
        stack = stack or self._shuffle()
        serial, today = self.saves.next_serial, self.pc.clock().date()
        self.saves.keep(sitting := sitting.dealt(stack, serial, self._shuffles, today))
        return sitting

    def resume(self, sitting: Sitting) -> Sitting:
        if sitting.current and sitting.attempt.stack.deal == self.next_deal:
            self.next_deal = None
        self._shuffles = max(self._shuffles, sitting.shuffles)
        self.saves.keep(sitting := self.saves.standings.judged(sitting).resumed())
        return sitting

    def _shuffle(self) -> Stack:
        self._shuffles += 1
        seen, deal, self.next_deal = self.saves.standings.deals, self.next_deal, None
        if deal:
            return Stack.numbered(deal)._replace(is_repeat=deal in seen)
        if self.pc.seed_given:
            return seeded_stack(self.pc, self._shuffles)
        dice = self.pc.dice("deal", self._shuffles)
        while (drawn := dice.choice(DEALS)) in seen:
            pass
        return Stack.numbered(drawn)


def seeded_stack(pc: PC, shuffles: int) -> Stack:
    """Returns the cards that `--seed` deals. They have no number."""
    return Stack(shuffle(pc.dice("shuffle", shuffles)))


def key_raises(pc: PC, key: str, error: type[Exception]) -> AbstractContextManager[None]:
    return pc.on_keys({key: raising(error)})
