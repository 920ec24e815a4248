"""What lasts for one run of the program: its board, its files, and the count of its shuffles."""

from enum import Enum, auto

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere
from retrotoys.toys.cribbage.play.keys import escape_goes_back
from retrotoys.toys.cribbage.rules.cards import shuffle
from retrotoys.toys.cribbage.rules.deals import DEALS, Stack
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.screens.painting import begun, paint
from retrotoys.toys.cribbage.screens.style import is_wide
from retrotoys.toys.cribbage.screens.text_board import TextBoard


class Fresh(Enum):
    """The ways to begin, other than with a sitting from the shelf."""

    QUESTIONS = auto()
    QUICK = auto()
    LESSON = auto()


Beginning = Fresh | Sitting | int
"""A way to begin. A number stands for a quick game of that deal."""


class Visit:
    def __init__(self, pc: PC, saves: Saves, deal: int | None = None) -> None:
        self.pc, self.saves, self.board = pc, saves, board_for(pc)
        self.next_deal = deal  # With None, the next game gets a random deal.
        self.has_had_lesson = False
        self._shuffles = 0

    @property
    def finished_daily(self) -> Result | None:
        """The result of the deal that is wanted next, if that is a day's deal and is finished."""
        return self.saves.standings.dailies.get(self.next_deal or 0)

    async def lay_out(self) -> None:
        await lay_out(self.pc, self.board)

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


async def lay_out(pc: PC, board: Board) -> None:
    """Draws the empty board. A key or a click finishes it; the key is then read as usual."""
    painting = begun(pc, board.lay_out())
    # Trapping Esc here keeps an early one for the trap of the prompt that follows.
    with escape_goes_back(pc), click_anywhere(pc):
        await paint(pc, painting)
    if pc.pointing:
        pc.flush_keys()


def seeded_stack(pc: PC, shuffles: int) -> Stack:
    """Returns the cards that `--seed` deals. They have no number."""
    return Stack(shuffle(pc.dice("shuffle", shuffles)))


def board_for(pc: PC, *, unattended: bool = False) -> Board:
    return (TextBoard if is_wide(pc) else GraphicsBoard)(pc, unattended=unattended)
