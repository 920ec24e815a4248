"""One seat puts sixteen cards on the grid."""

from collections.abc import Callable, Collection

from retrotoys.pc import PC, Choice, Key
from retrotoys.toys.common.asking import answer_to
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.play import sounds
from retrotoys.toys.cribbage.play.clock import Clock
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import begun, paint
from retrotoys.toys.cribbage.screens.scene import Scene, Step

TAKE_OVER, HINT = "F2", Choice("F4", "Hint")
_TAKE_BACK, _HURRY = Choice(TAKE_OVER, "Take the game back", "main"), Choice(" ", "Hurry", "main")
_ARROWS = ("Up", "Down", "Left", "Right")
# The computer goes slowly enough to be followed.
_BEFORE_CHOOSING, _BEFORE_PLACING = 0.6, 1.3
_BEFORE_THE_PROMPT = 0.08


async def square_for(pc: PC, key: Key, free: Collection[int]) -> int | None:
    """Returns the square that a key takes. A wrong key beeps, as an arrow did in 1987."""
    if letter := key.choice([LETTERS[square] for square in free]):
        return LETTERS.index(letter)
    if pc.aids and (key in _ARROWS or (pc.focus and key in ("Enter", " "))):
        await answer_to(pc, key)
    else:
        sounds.bell(pc)
    return None


class Placing:
    def __init__(
        self, pc: PC, board: Board, attempt: Attempt, keep: Callable[[Attempt], None], *more: Choice
    ) -> None:
        """Calls `keep` with the attempt whenever that changes, and when the program is stopped.

        The hint is offered, and the caller answers any `more` choices.
        """
        self._pc, self._board, self._attempt, self._keep = pc, board, attempt, keep
        self._players_choices = (HINT, *more)
        self._computer_plays = self._has_warned = False
        self._hint: tuple[int, str] | None = None
        self._clock = Clock(pc, NO_CLOCK)
        # This keeps F2 and F4, if they were pressed while the card was being turned.
        self._early: list[Key] = []

    async def play(self, *, by_computer: bool = False) -> Attempt:
        self._computer_plays = by_computer or self._attempt.seat.is_computer
        self._save()
        try:
            while not self._attempt.is_full:
                await self._turn_up()
                await self._place(await self._choose())
        finally:
            self._save()
        return self._attempt

    def note_pause(self) -> None:
        """Notes that the clock has not run throughout."""
        self._attempt = self._attempt._replace(paused=True)
        self._save()

    @property
    def _choices(self) -> tuple[Choice, ...]:
        if self._attempt.seat.is_computer:
            return (_HURRY,)
        return (_TAKE_BACK,) if self._computer_plays else self._players_choices

    def _show(self) -> None:
        step = Step.WATCH if self._computer_plays else Step.CHOOSE
        seconds = self._clock.left if self._clock.is_running and step is Step.CHOOSE else None
        scene = Scene(step, self._attempt, self._choices, seconds, self._hint, self._has_warned)
        self._board.show(scene)

    def _save(self) -> None:
        if self._clock.is_running:
            self._attempt = self._attempt._replace(spent=self._clock.spent)
        self._pc.refresh()  # The screen is brought up to date first, because the disk may be slow.
        self._keep(self._attempt)

    async def _turn_up(self) -> None:
        pc, kept = self._pc, (HINT.key, TAKE_OVER)
        await paint(pc, self._board.painting(Scene(Step.TURN, self._attempt)))
        # Letters are thrown away, because they were typed before this card could be seen.
        self._early = [key for key in pc.flush_keys() if key in kept and not key.held]
        self._clock = Clock(pc, self._attempt.seat.seconds, self._attempt.spent)
        await pc.pace(0 if self._early or pc.aids else _BEFORE_THE_PROMPT)

    async def _place(self, square: int) -> None:
        pc = self._pc
        pc.flush_keys()
        self._hint, self._has_warned, self._clock = None, False, Clock(pc, NO_CLOCK)
        self._attempt = self._attempt.placed(square)
        seconds = None if self._computer_plays else self._attempt.seat.seconds or None
        scene = Scene(Step.PLACE, self._attempt, self._choices, seconds)
        painting = begun(pc, self._board.painting(scene))
        self._save()
        await paint(pc, painting)

    async def _choose(self) -> int:
        if self._attempt.seat.is_computer:
            return await self._own_choice()
        while True:
            if self._computer_plays:
                with self._clock.stopped():
                    square = await self._choice_for_player()
            else:
                square = await self._players_choice()
            if square is not None:
                return square
            self._computer_plays, self._has_warned = not self._computer_plays, False

    async def _players_choice(self) -> int | None:
        """Returns the player's square, or None if they hand the game to the computer."""
        self._show()
        while (key := await self._key(self._clock.until_step)) != TAKE_OVER:
            if key is None:
                self._tick()
            elif key == HINT.key:
                await self._give_hint()
            elif (square := await square_for(self._pc, key, self._attempt.grid.free())) is not None:
                return square
        return None

    async def _choice_for_player(self) -> int | None:
        """Returns the computer's square for the player, or None if they take the game back."""
        self.note_pause()
        self._show()
        if not self._attempt.helped:
            # The first choice stays hidden until it is played, so that taking back costs nothing.
            is_taken_back = await self._key(_BEFORE_CHOOSING + _BEFORE_PLACING, [TAKE_OVER])
            return None if is_taken_back else await self._advise()
        if await self._key(_BEFORE_CHOOSING, [TAKE_OVER]):
            return None
        square = await self._advise()
        return None if await self._key(_BEFORE_PLACING, [TAKE_OVER]) else square

    async def _own_choice(self) -> int:
        """Returns the computer's square in a game of its own. Any key hurries it."""
        self._show()
        is_hurried = await fresh_key(self._pc, timeout=_BEFORE_CHOOSING) is not None
        square = await self._advise()
        await fresh_key(self._pc, timeout=0 if is_hurried else _BEFORE_PLACING)
        return square

    async def _key(self, timeout: float | None, among: list[str] | None = None) -> Key | None:
        while self._early:
            key = self._early.pop(0)
            if among is None or key in among:
                return key
        with self._pc.offering(*self._choices):  # The face of 1987 draws none of them.
            return await fresh_key(self._pc, among, timeout)

    async def _give_hint(self) -> None:
        """In a game that counts, only an F4 that follows a warning for this same card gives it."""
        if self._attempt.counts and self._pc.has_past and not self._has_warned:
            self._has_warned = True
            self._show()
            self._early.clear()
            self._pc.flush_keys()
        else:
            with self._clock.stopped():
                await self._advise()

    async def _advise(self) -> int:
        from retrotoys.toys.cribbage.computer import hint

        if self._hint is None:
            self._attempt = self._attempt._replace(helped=True)
            self._save()
            self._hint = await self._pc.think(hint(self._attempt.grid, self._attempt.card))
            self._show()
        return self._hint[0]

    def _tick(self) -> None:
        self._clock.step()
        if self._clock.is_out:
            self._attempt = self._attempt.penalised()
            sounds.time_out(self._pc)
        elif self._clock.is_urgent:
            sounds.bell(self._pc)
        self._show()
        self._save()
