"""The lesson: one fixed deal, with a word on each card. It leaves no record."""

from contextlib import suppress
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.cribbage.play import counting, sounds
from retrotoys.toys.cribbage.play.keys import Back, escape_goes_back
from retrotoys.toys.cribbage.play.visit import board_for, lay_out
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES
from retrotoys.toys.cribbage.rules.lesson import LESSON, right_squares
from retrotoys.toys.cribbage.rules.scoring import gain, gains, points_so_far
from retrotoys.toys.cribbage.rules.sitting import YOU, Attempt
from retrotoys.toys.cribbage.screens.board import LEAVE
from retrotoys.toys.cribbage.screens.hand_by_hand import draw_caption, draw_hand
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.score_lines import name_gain

_GO_ON = "PRESS A KEY, OR CLICK"
_BETWEEN_OUR_CARDS = 0.9


class _Task(NamedTuple):
    """`ask` and `praise` may have three lines of 39 characters, and `why` only one."""

    ask: str
    why: str = ""  # After a wrong try, this says why the right square is better.
    praise: str = ""
    shows_gains: bool = False


# The keys are indices into the deal. The player places these cards, and the lesson the rest.
_TASKS = {
    0: _Task(
        "SIXTEEN CARDS COME, ONE AT A TIME.\nEACH ROW AND EACH COLUMN IS A HAND.\n"
        "PICK ANY SQUARE FOR THIS 7♣."
    ),
    1: _Task(
        "TWO OF A RANK IN ONE ROW OR COLUMN\nARE A PAIR, WHICH SCORES 2.\nMAKE A PAIR OF SEVENS.",
        "IT IS IN LINE WITH THE 7♣.",
        "A PAIR: 2. THE FIGURES BESIDE THE GRID\nKEEP COUNT. THREE OF A KIND WOULD BE\n"
        "THREE PAIRS: 6. K AND 10 DO NOT PAIR.",
    ),
    2: _Task(
        "CARDS THAT ADD UP TO 15 SCORE 2.\n7+8 IS A FIFTEEN.\n"
        "MAKE AS MANY AS YOU CAN WITH THIS 8♥.",
        "IT MEETS BOTH SEVENS THERE.",
        "EACH 7 MAKES ITS OWN FIFTEEN WITH THE\n8, SO THAT IS 4. A CARD MAY BE USED\n"
        "AGAIN AND AGAIN.",
    ),
    3: _Task(
        "THREE OR MORE RANKS THAT FOLLOW ON ARE\nA RUN, IN ANY ORDER. IT SCORES 1 FOR\n"
        "EACH CARD. MAKE A RUN WITH THIS 6♠.",
        "6, 7 AND 8 FOLLOW ON.",
        "6 7 8 IS A RUN OF 3 WITH EITHER SEVEN,\nSO THAT IS 6. RANKS GO A 2 3 AND ON TO\n"
        "10 J Q K. AN ACE IS ONLY EVER LOW.",
    ),
    6: _Task(
        "FOUR CARDS OF ONE SUIT IN A LINE ARE\nA FLUSH, WHICH SCORES 4.\nMAKE A FLUSH OF HEARTS.",
        "ITS LINE HAS THREE HEARTS.",
        "A FLUSH: 4. IT TAKES ALL FOUR SQUARES;\nTHREE OF A SUIT SCORE NOTHING.",
    ),
    8: _Task(
        "A CARD SERVES A ROW AND A COLUMN AT\nONCE. FIND WHERE THIS 9♣ MAKES A PAIR\n"
        "ONE WAY, AND A FIFTEEN THE OTHER.",
        "IT MEETS THE 9♦ AND THE 6♠.",
        "TWO 9s ARE A PAIR, AND 9+6 IS FIFTEEN:\n4 FROM ONE CARD. SUCH CROSSINGS ARE\n"
        "HOW GAMES ARE WON.",
    ),
    11: _Task(
        "J, Q AND K COUNT 10, AND AN ACE 1.\nFREE SQUARES SHOW WHAT A CARD WOULD\n"
        "MAKE THERE. GIVE THE 5♦ ITS BEST.",
        "5+J, 5+Q AND 5+K ARE 15.",
        "THREE FIFTEENS: 6. A FIVE IS THE BEST\nCARD IN THE PACK, AS SO MANY COUNT 10.",
        shows_gains=True,
    ),
}
_BEFORE_THE_COUNT = (
    "THE GRID IS FULL, AND THE 5♠ IS THE\nSEVENTEENTH CARD. IT JOINS EVERY\n"
    "ROW AND COLUMN: EIGHT HANDS OF FIVE.",
    "THE JACK OF THE SEVENTEENTH'S SUIT\nSCORES 1, CALLED NIBS. HERE THAT IS\nTHE J♠.",
    "NOW THE COUNT. A LINE SUCH AS\n15 - 4  7+8 x2  MEANS 4 FOR FIFTEENS,\n"
    "BECAUSE 7+8 IS THERE TWICE.",
)
# Each caption is for the line through the two cards with these indices in the deal.
_CAPTIONS = {
    (0, 1): (
        "EVERY SET THAT SCORES HAS A ROW HERE, WITH ITS CARDS LIT.",
        "THE 5♠ MAKES EACH RUN ONE CARD LONGER. ONLY THE LONGEST RUNS COUNT.",
    ),
    (2, 4): (
        "A FIFTEEN MAY HAVE ANY NUMBER OF CARDS.",
        "THE FLUSH WOULD SCORE 5 IF THE SEVENTEENTH WERE A HEART TOO.",
    ),
    (9, 10): (
        "THE J♠ SCORES 1 FOR NIBS, AS THE SEVENTEENTH IS A SPADE.",
        "WHEN THE SEVENTEENTH IS ITSELF A JACK, EVERY HAND SCORES 2.",
    ),
}
_FAREWELL = (
    "THAT IS ALL THE SCORING. THE EIGHT HANDS MAKE YOUR {score}.",
    "NOW TRY TO BEAT PAR: THE COMPUTER'S SCORE WITH THE SAME CARDS.",
    "IF YOU ARE STUCK, F4 GIVES A TIP.",
)


async def teach(pc: PC) -> bool:
    """Returns whether the player stayed to the end, and so wants a game."""
    with suppress(Back):
        await _Lesson(pc).run()
        return True
    return False


class _Lesson:
    def __init__(self, pc: PC) -> None:
        self._pc, self._board = pc, board_for(pc)
        self._board.has_aids = True  # The lesson needs them, even under --purist.
        self._attempt = Attempt(YOU, LESSON)

    async def run(self) -> None:
        pc, board = self._pc, self._board
        await lay_out(pc, board)
        with escape_goes_back(pc):
            self._show(self._attempt)
            while not self._attempt.is_full:
                await self._next_card()
            await paint(pc, board.turn_up(self._attempt.card))
            for text in _BEFORE_THE_COUNT:
                await self._tell(text)
            for line in LINES:
                await counting.show_hand(pc, board, self._attempt, line)
                board.lesson_keys(_GO_ON)
                await self._any_key()
            await self._look_at_hands()

    async def _next_card(self) -> None:
        pc, board, attempt = self._pc, self._board, self._attempt
        task, right = _TASKS.get(len(attempt.squares)), right_squares(attempt.squares)
        await paint(pc, board.turn_up(attempt.card))
        if task is None:
            board.teach("THE COMPUTER PLACES THIS ONE FOR YOU.")
            board.lesson_keys("")
            await pc.sleep(_BETWEEN_OUR_CARDS)
            self._attempt = await self._place(right[0])
            return
        square = await self._ask(task.ask, shows_gains=task.shows_gains)
        while square not in right:
            if await self._explain_wrong(square, right[0], task.why) == LETTERS[right[0]]:
                square = right[0]
            else:
                square = await self._ask(task.ask, shows_gains=task.shows_gains)
        self._attempt = await self._place(square)
        if task.praise:
            await self._tell(task.praise)

    async def _ask(self, text: str, *, shows_gains: bool) -> int:
        pc, board, attempt = self._pc, self._board, self._attempt
        free = attempt.grid.free()
        board.teach(text)
        board.lesson_keys("WHICH SQUARE (A-P)?")
        if shows_gains:
            board.show_gains(gains(attempt.grid, attempt.card))
        board.offer(free, free[0])
        pc.flush_keys()
        while not (letter := (await fresh_key(pc)).choice([LETTERS[square] for square in free])):
            sounds.bell(pc)
        board.offer([])
        return LETTERS.index(letter)

    async def _explain_wrong(self, square: int, better: int, why: str) -> str:
        """Lets the card lie there until a key, which it returns, and then takes the card back."""
        grid, card = self._attempt.grid, self._attempt.card
        made, best = gain(grid, card, square), gain(grid, card, better).total
        await self._place(square)
        self._board.show_free(better, advised=True)
        self._board.offer([better])
        key = await self._tell(
            f"THERE IT MAKES {name_gain(made) or 'NOTHING'}.\n"
            f"SQUARE {LETTERS[better]} IS BETTER, AND MAKES {best}:\n{why}"
        )
        self._board.offer([])
        self._show(self._attempt)
        await paint(self._pc, self._board.turn_up(card))
        return key.upper()

    async def _place(self, square: int) -> Attempt:
        await paint(self._pc, self._board.place(square, self._attempt.card))
        self._show(placed := self._attempt.placed(square))
        return placed

    def _show(self, attempt: Attempt) -> None:
        self._board.show_grid(attempt.grid)
        self._board.show_points(points_so_far(attempt.grid), 0)

    async def _tell(self, text: str) -> str:
        self._board.teach(text)
        self._board.lesson_keys(_GO_ON)
        return await self._any_key()

    async def _look_at_hands(self) -> None:
        pc, attempt = self._pc, self._attempt
        for places, caption in _CAPTIONS.items():
            squares = {attempt.squares[place] for place in places}
            [line] = [line for line in LINES if squares <= set(line.squares)]
            draw_hand(pc, attempt, line, "A CLOSER LOOK")
            draw_caption(pc, caption)
            legend(pc, 25, ("ENTER=GO ON", LEAVE), first="Enter")
            await self._any_key()
        pc.cls(21, 23)
        draw_caption(pc, [text.format(score=attempt.score) for text in _FAREWELL])
        legend(pc, 25, ("ENTER=PLAY A QUICK GAME", LEAVE), first="Enter")
        await self._any_key()

    async def _any_key(self) -> str:
        self._pc.guard("Esc")
        self._pc.flush_keys()
        with click_anywhere(self._pc):
            return await fresh_key(self._pc)
