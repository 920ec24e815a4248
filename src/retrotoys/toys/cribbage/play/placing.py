"""One player puts sixteen cards on the grid, against the clock."""

from typing import TYPE_CHECKING

from retrotoys.pc import PC
from retrotoys.toys.common.effects import tones
from retrotoys.toys.cribbage.play.clock import Clock
from retrotoys.toys.cribbage.play.keys import BELL, HINT, TAKE_OVER, bell, key_before, key_within
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.style import ALARM, CYAN, YELLOW

if TYPE_CHECKING:
    from retrotoys.toys.cribbage.computer import Hint

_SQUARE_OF = {key: at for at, letter in enumerate(LETTERS) for key in (letter, letter.lower())}
_GROAN = (40, 1.1)
# The computer goes slowly enough to be followed.
_LOOKING, _POINTING = 0.6, 1.3


class Placing:
    def __init__(self, pc: PC, board: Board, attempt: Attempt) -> None:
        self._pc, self._board, self._attempt = pc, board, attempt
        self._computer_plays = False
        self._hint: Hint | None = None

    async def play(self, *, by_computer: bool) -> Attempt:
        self._computer_plays = by_computer
        while not self._attempt.is_full:
            self._turn_up(card := self._attempt.card)
            self._place(await self._choose(card), card)
        return self._attempt

    async def demonstrate(self) -> Attempt:
        """The computer plays, and no key takes the game from it."""
        self._computer_plays = True
        while not self._attempt.is_full:
            self._turn_up(card := self._attempt.card)
            self._board.say(22, 1, "THE COMPUTER IS PLAYING", YELLOW)
            await self._pc.sleep(_LOOKING)
            square = await self._advise(card)
            await self._pc.sleep(_POINTING)
            self._place(square, card)
        return self._attempt

    def _turn_up(self, card: Card) -> None:
        # Whatever is waiting was typed before this card could be seen.
        self._pc.flush_keys()
        self._board.wipe()
        self._board.turn_up(card)

    def _place(self, square: int, card: Card) -> None:
        if self._hint:
            self._board.show_free(self._hint.square)
        self._hint = None
        self._attempt = self._attempt.placed(square)
        self._board.place(square, card)

    async def _choose(self, card: Card) -> int:
        clock = Clock(self._pc, self._attempt.seat.seconds)
        while True:
            if self._computer_plays:
                with clock.standing():
                    square = await self._computers_choice(card)
            else:
                square = await self._players_choice(card, clock)
            if square is not None:
                return square
            self._computer_plays = not self._computer_plays

    async def _players_choice(self, card: Card, clock: Clock) -> int | None:
        """None if the player hands the game to the computer."""
        while True:
            self._prompt(clock)
            key = await key_before(self._pc, clock.due)
            if key is None:
                self._tick(clock)
            elif key == TAKE_OVER:
                return None
            elif key == HINT:
                with clock.standing():
                    await self._advise(card)
            elif _SQUARE_OF.get(key) in self._attempt.grid.free():
                return _SQUARE_OF[key]
            else:
                bell(self._pc)

    async def _computers_choice(self, card: Card) -> int | None:
        """None if the player takes the game back."""
        self._attempt = self._attempt._replace(helped=True)
        self._board.wipe(22, 23)
        self._board.say(22, 1, f"THE COMPUTER PLAYS FOR {self._attempt.seat.name}", YELLOW)
        self._board.say(23, 1, f"{TAKE_OVER} TAKES THE GAME BACK")
        if await key_within(self._pc, _LOOKING, [TAKE_OVER]):
            return None
        square = await self._advise(card)
        return None if await key_within(self._pc, _POINTING, [TAKE_OVER]) else square

    async def _advise(self, card: Card) -> int:
        from retrotoys.toys.cribbage.computer import hint

        self._attempt = self._attempt._replace(helped=True)
        if self._hint is None:
            label = "PLAY" if self._computer_plays else "HINT"
            self._hint = await self._pc.think(hint(self._attempt.grid, card))
            square, reason = self._hint
            self._board.show_free(square, advised=True)
            self._board.say(24, 1, f"{label}: {LETTERS[square]} - {reason}", CYAN)
        return self._hint.square

    def _tick(self, clock: Clock) -> None:
        clock.step()
        if not clock.left:
            self._attempt = self._attempt.penalised()
            tones(self._pc, BELL, _GROAN)
        elif clock.urgent:
            bell(self._pc)

    def _prompt(self, clock: Clock) -> None:
        board = self._board
        board.wipe(22, 23)
        board.show_clock(clock.left, urgent=clock.urgent)
        if clock.left:
            prompt = f"{self._attempt.seat.name}: WHICH SQUARE (A-P)?"
            if len(prompt) > board.prompt_room:
                prompt = f"{self._attempt.seat.name}: WHICH SQUARE, A-P?"
            board.say(22, 1, prompt, YELLOW)
        else:
            board.say(22, 1, "THE CLOCK HAS RUN DOWN", ALARM)
            board.say(23, 1, f"{TIME_PENALTY} PENALTY POINTS", ALARM)
