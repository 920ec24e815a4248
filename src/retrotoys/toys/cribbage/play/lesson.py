"""The lesson: one fixed deal, with a word on each card. It leaves no score."""

from collections.abc import Collection
from contextlib import suppress

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.look import BACK, HEADING, bar, page, tell
from retrotoys.toys.cribbage.play import lesson_words as words
from retrotoys.toys.cribbage.play.counting import NEXT_HAND
from retrotoys.toys.cribbage.play.menu import todays_deal
from retrotoys.toys.cribbage.play.placing import square_for
from retrotoys.toys.cribbage.play.visit import Back, Begin, Fresh, Visit, key_raises
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES
from retrotoys.toys.cribbage.rules.lesson import LESSON, right_squares
from retrotoys.toys.cribbage.rules.scoring import gain
from retrotoys.toys.cribbage.rules.sitting import YOU, Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.scene import Scene, Step
from retrotoys.toys.cribbage.screens.today.hands import draw_hand

_GO_ON, _TRY_AGAIN = Choice(" ", "Go on", "main"), Choice(" ", "Try again", "main")
_LEAVE = Choice("Esc", "Leave")
_FIRST_GAME, _TODAY = Choice("Enter", "First game", "main"), Choice("T", "Today's deal")
_BETWEEN_OUR_CARDS = 0.9


async def teach(visit: Visit) -> None:
    """Returns if the player leaves, and else begins the game that they choose at the end."""
    pc = visit.pc
    visit.put_up(None)
    with suppress(Back), key_raises(pc, "Esc", Back):
        score = await _Lesson(pc).run()
        visit.saves.note_lesson()
        page(pc, "Lesson", "Finished")
        row = tell(pc, 6, f"That is all the scoring. Your eight hands made {score}.", HEADING)
        for paragraph in words.FAREWELL:
            row = tell(pc, row + 1, paragraph)
        bar(pc, _FIRST_GAME, _TODAY, BACK)
        pc.flush_keys()
        if await ask(pc, also=" ") == _TODAY.key:
            todays_deal(visit)
        raise Begin(Fresh.QUICK)


class _Lesson:
    def __init__(self, pc: PC) -> None:
        self._pc, self._board = pc, Board(pc, is_ours=True)

    async def run(self) -> int:
        """Returns the score."""
        attempt = Attempt(YOU, LESSON)
        while not attempt.is_full:
            attempt = await self._next_card(attempt)
        for text in words.BEFORE_THE_COUNT:
            await self._tell(Scene(Step.COUNT, attempt, [_GO_ON], words=text))
        for line in LINES:
            await self._tell(Scene(Step.COUNT, attempt, [NEXT_HAND], line=line))
        for places, caption in words.CAPTIONS.items():
            squares = {attempt.squares[place] for place in places}
            [line] = [line for line in LINES if squares <= set(line.squares)]
            draw_hand(self._pc, attempt, line)
            tell(self._pc, 19, caption, HEADING)
            bar(self._pc, _GO_ON, _LEAVE)
            await self._any_key()
        return attempt.score

    async def _next_card(self, attempt: Attempt) -> Attempt:
        task, right = words.TASKS.get(len(attempt.squares)), right_squares(attempt.squares)
        if task is None:
            self._show(Scene(Step.WATCH, attempt, words=words.FOR_YOU, shows_gains=False))
            await self._pc.sleep(_BETWEEN_OUR_CARDS)
            return attempt.placed(right[0])
        asking = Scene(Step.CHOOSE, attempt, words=task.ask, shows_gains=task.shows_gains)
        square = await self._ask(asking)
        while square not in right:
            is_taken = await self._explain(attempt, square, right[0], task.why)
            square = right[0] if is_taken else await self._ask(asking)
        attempt = attempt.placed(square)
        if task.praise:
            await self._tell(Scene(Step.PLACE, attempt, [_GO_ON], words=task.praise))
        return attempt

    async def _ask(self, scene: Scene) -> int:
        pc, free = self._pc, scene.attempt.grid.free()
        self._show(scene)
        pc.flush_keys()
        while (square := await square_for(pc, await fresh_key(pc), free)) is None:
            pass
        return square

    async def _explain(self, attempt: Attempt, square: int, better: int, why: str) -> bool:
        """Lets the card lie there until a key, and returns whether that takes the better square."""
        made, best = (gain(attempt.grid, attempt.card, at).total for at in (square, better))
        verdict = f"That is a good move, for {made}. But" if made else "That makes nothing. Square"
        text = f"{verdict} {LETTERS[better]} makes {best}: {why}"
        self._show(
            Scene(Step.PLACE, attempt.placed(square), [_TRY_AGAIN], hint=(better, why), words=text)
        )
        return await self._any_key([LETTERS[better]])

    async def _tell(self, scene: Scene) -> None:
        self._show(scene)
        await self._any_key()

    def _show(self, scene: Scene) -> None:
        self._board.show(scene._replace(choices=(*scene.choices, _LEAVE)))

    async def _any_key(self, among: Collection[str] = ()) -> bool:
        """Waits for any key, and returns whether it is one of those."""
        self._pc.flush_keys()
        with click_anywhere(self._pc):
            return bool((await fresh_key(self._pc)).choice(among))
