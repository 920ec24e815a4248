"""One seat puts sixteen cards on the grid."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from retrotoys.pc import PC, Key
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.cribbage.play import sounds
from retrotoys.toys.cribbage.play.clock import Clock
from retrotoys.toys.cribbage.play.keys import HINT, TAKE_OVER
from retrotoys.toys.cribbage.rules.grid import LETTERS, Grid
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY, gain, gains, points_so_far
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt
from retrotoys.toys.cribbage.screens.board import HALT, HELP, QUIT, Board
from retrotoys.toys.cribbage.screens.painting import begun, paint
from retrotoys.toys.cribbage.screens.score_lines import name_gain
from retrotoys.toys.cribbage.screens.style import ALARM, CYAN, YELLOW, card_name

if TYPE_CHECKING:
    from retrotoys.toys.cribbage.computer import Hint

# The computer goes slowly enough to be followed.
_BEFORE_CHOOSING, _BEFORE_PLACING = 0.6, 1.3
_BEFORE_THE_PROMPT = 0.08
_LEGEND = ("F4=TIP", "F2=AUTO", HALT, HELP, QUIT)


class Placing:
    def __init__(
        self,
        pc: PC,
        board: Board,
        attempt: Attempt,
        keep: Callable[[Attempt], None],
        legend: Sequence[str] = _LEGEND,
    ) -> None:
        """Calls `keep` with the attempt whenever that changes, and when the program is stopped."""
        self._pc, self._board, self._attempt, self._keep = pc, board, attempt, keep
        self._legend = legend
        self._computer_plays = False
        self._hint: Hint | None = None
        self._clock = Clock(pc, NO_CLOCK)
        # This keeps F2 and F4, if they were pressed while the card was being turned.
        self._early: list[Key] = []

    async def play(self, *, by_computer: bool = False) -> Attempt:
        self._computer_plays = by_computer or self._attempt.seat.is_computer
        self._board.wipe()
        self._board.show_grid(self._attempt.grid)
        self._show_points()
        self._save()
        try:
            while not self._attempt.is_full:
                await self._turn_up()
                await self._place(await self._choose())
        finally:
            self._save()
        return self._attempt

    def note_pause(self) -> None:
        """Notes that the player can study the cards while the clock is stopped."""
        self._attempt = self._attempt._replace(paused=True)
        self._save()

    def _note_help(self) -> None:
        self._attempt = self._attempt._replace(helped=True)
        self._show_points()
        self._save()

    def _show_points(self) -> None:
        self._board.show_points(points_so_far(self._attempt.grid), self._attempt.penalty)
        if self._attempt.helped and not self._attempt.seat.is_computer:
            self._board.show_helped()

    def _show_gains(self) -> None:
        """With a clock, finding the points in time is the game, so they are not shown."""
        if self._attempt.seat.seconds == NO_CLOCK:
            self._board.show_gains(gains(self._attempt.grid, self._attempt.card))

    def _save(self) -> None:
        if self._clock.is_running:
            self._attempt = self._attempt._replace(spent=self._clock.spent)
        self._pc.refresh()  # The screen is brought up to date first, because the disk may be slow.
        self._keep(self._attempt)

    async def _turn_up(self) -> None:
        pc = self._pc
        await paint(pc, self._board.turn_up(self._attempt.card))
        self._show_gains()
        # Letters are thrown away, because they were typed before this card could be seen.
        self._early = [key for key in pc.flush_keys() if key in (HINT, TAKE_OVER) and not key.held]
        self._clock = Clock(pc, self._attempt.seat.seconds, self._attempt.spent)
        await pc.pace(0 if self._early else _BEFORE_THE_PROMPT)

    async def _place(self, square: int) -> None:
        pc, board = self._pc, self._board
        pc.flush_keys()
        if self._hint:
            board.show_free(self._hint.square)
        self._hint, self._clock = None, Clock(pc, NO_CLOCK)
        painting = begun(pc, board.place(square, self._attempt.card))
        pc.refresh()  # The card must move at once. The totals can follow.
        board.wipe(22, 24)
        board.offer([])
        self._attempt = self._attempt.placed(square)
        if self._attempt.seat.seconds == NO_CLOCK:
            board.show_gains(dict.fromkeys(self._attempt.grid.free()))
        self._say_what_was_made()
        self._show_points()
        self._save()
        await paint(pc, painting)

    def _say_what_was_made(self) -> None:
        """Says what the latest card made, in the fullest words that there is room for."""
        attempt = self._attempt
        if squares := attempt.squares:
            card = attempt.stack.cards[len(squares) - 1]
            before = Grid(tuple(None if one == card else one for one in attempt.grid.squares))
            made = gain(before, card, squares[-1])
            sentence = f"{card_name(card)} MADE {name_gain(made) or 0}"
            room = 39 if attempt.seat.seconds == NO_CLOCK else self._board.prompt_room
            forms = (sentence, name_gain(made), f"+{made.total}")
            self._board.aid(23, 1, next(words for words in forms if len(words) <= room))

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
            self._computer_plays = not self._computer_plays

    async def _players_choice(self) -> int | None:
        """Returns the player's square, or None if they hand the game to the computer."""
        free = [LETTERS[square] for square in self._attempt.grid.free()]
        must_warn = self._attempt.counts
        while True:
            self._prompt()
            key = await self._key(self._clock.until_step)
            if key is None:
                self._tick()
            elif key == TAKE_OVER:
                return None
            elif key == HINT and must_warn:
                self._warn_of_hint()
                must_warn = False
            elif key == HINT:
                with self._clock.stopped():
                    await self._advise()
            elif letter := key.choice(free):
                return LETTERS.index(letter)
            else:
                sounds.bell(self._pc)

    async def _choice_for_player(self) -> int | None:
        """Returns the computer's square for the player, or None if they take the game back."""
        board = self._board
        self.note_pause()
        board.wipe(22, 24 if self._hint is None else 23)
        board.offer([])
        board.say(22, 1, f"THE COMPUTER PLAYS FOR {self._attempt.seat.name}", YELLOW)
        board.say(23, 1, f"{TAKE_OVER} TAKES THE GAME BACK")
        legend = ("F2=TAKE BACK", HALT, HELP, QUIT)
        board.legend(*legend, first=TAKE_OVER)
        if not self._attempt.helped:
            # The first choice stays hidden until it is played, so that taking back costs nothing.
            is_taken_back = await self._key(_BEFORE_CHOOSING + _BEFORE_PLACING, [TAKE_OVER])
            return None if is_taken_back else await self._advise()
        if await self._key(_BEFORE_CHOOSING, [TAKE_OVER]):
            return None
        square = await self._advise()
        board.legend(*legend, first=TAKE_OVER)
        return None if await self._key(_BEFORE_PLACING, [TAKE_OVER]) else square

    async def _own_choice(self) -> int:
        """Returns the computer's square in a game of its own. Any key hurries it."""
        pc, board = self._pc, self._board
        board.say(22, 1, "THE COMPUTER IS PLAYING", YELLOW)
        board.watching_legend()
        with click_anywhere(pc):
            is_hurried = await fresh_key(pc, timeout=_BEFORE_CHOOSING) is not None
            square = await self._advise()
            await fresh_key(pc, timeout=0 if is_hurried else _BEFORE_PLACING)
        return square

    async def _key(self, timeout: float | None, among: list[str] | None = None) -> Key | None:
        while self._early:
            key = self._early.pop(0)
            if among is None or key in among:
                return key
        return await fresh_key(self._pc, among, timeout)

    def _warn_of_hint(self) -> None:
        """Only an F4 that comes after the warning, and for this same card, gives the hint."""
        self._board.say(24, 1, f"{HINT} ONCE MORE: A TIP, BUT NO TOP TEN", ALARM)
        self._early.clear()
        self._pc.flush_keys()

    async def _advise(self) -> int:
        from retrotoys.toys.cribbage.computer import hint

        if self._hint is None:
            self._note_help()
            label = "PLAY" if self._computer_plays else "HINT"
            self._hint = await self._pc.think(hint(self._attempt.grid, self._attempt.card))
            square, reason = self._hint
            self._board.show_free(square, advised=True)
            self._show_gains()
            self._board.wipe(24, 24)
            self._board.say(24, 1, f"{label}: {LETTERS[square]} - {reason}", CYAN)
        return self._hint.square

    def _tick(self) -> None:
        self._clock.step()
        if self._clock.is_out:
            self._attempt = self._attempt.penalised()
            self._show_points()
            sounds.time_out(self._pc)
        elif self._clock.is_urgent:
            sounds.bell(self._pc)
        self._prompt()
        self._save()

    def _prompt(self) -> None:
        board, clock, attempt = self._board, self._clock, self._attempt
        board.wipe(22, 23)
        if clock.is_running:
            board.show_clock(clock.left, urgent=clock.is_urgent)
        if clock.is_out:
            board.say(22, 1, "THE CLOCK HAS RUN DOWN", ALARM)
            board.say(23, 1, f"{TIME_PENALTY} PENALTY POINTS", ALARM)
        else:
            prompt = f"{attempt.seat.name}: WHICH SQUARE (A-P)?"
            if len(prompt) > board.prompt_room:
                prompt = f"{attempt.seat.name}: WHICH SQUARE, A-P?"
            board.say(22, 1, prompt, YELLOW)
            self._say_what_was_made()
        board.legend(*self._legend)
        latest = attempt.squares[-1] if attempt.squares else 0
        near = self._hint.square if self._hint else latest
        board.offer(attempt.grid.free(), attempt.grid.nearest_free(near))
