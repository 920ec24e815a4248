"""Playing on from a move of the review. Nothing of a retry is saved, logged or counted."""

from contextlib import suppress
from functools import partial

from retrotoys.pc import Choice
from retrotoys.toys.common.look import BACK
from retrotoys.toys.common.menu import Trap
from retrotoys.toys.dominoes.play.hand import (
    READING_SECONDS,
    is_your_choice,
    next_move,
    set_table,
    show_move,
)
from retrotoys.toys.dominoes.play.narration import outcome
from retrotoys.toys.dominoes.play.ui import UI, leave
from retrotoys.toys.dominoes.play.your_turn import YourTurn, hint
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Comparison, Question, Words

_UNDO = Choice("Backspace", "Undo")
_OVER = Question(Words(), (Choice("Enter", "Back to the review", "main"),))


class _TakenBack(Exception):
    pass


class Retry:
    """The computer has the same dice as before at each move, so a play meets the same reply."""

    def __init__(self, ui: UI, hand: Hand, start: Position) -> None:
        self._ui, self._hand, self._position = ui, hand, start
        self._choices: list[Position] = []  # These are the positions in which you chose a move.

    async def run(self) -> None:
        ui = self._ui
        exits: dict[str, Trap] = {"Backspace": self._take_back, "Esc": leave, "F6": leave}
        adviser = partial(hint, ui, serial=self._hand.serial)
        your_turn = YourTurn(ui, adviser, for_newcomer=self._hand.match.quick, exits=exits)
        news = Words("This is only a try. It will not count.")
        with ui.aside("Retry", BACK), ui.pc.on_keys(exits):
            ui.prepare(all_revealed=False)
            while True:
                with suppress(_TakenBack):
                    await self._play_out(your_turn, news)
                    await self._compare()
                    return
                news = Words("Taken back.")

    async def _play_out(self, your_turn: YourTurn, news: Words) -> None:
        ui = self._ui
        set_table(ui, self._hand._replace(position=self._position))
        ui.say(news)
        while not (position := self._position).is_over:
            ui.show(turn=position.turn, exits=(*[_UNDO] * bool(self._choices), BACK))
            if position.turn is Player.COMPUTER:
                await ui.pc.sleep(READING_SECONDS)
            move = await next_move(ui, your_turn, position, news, self._hand.serial)
            assert move is not None  # A retry has no demo that could take your seat.
            if is_your_choice(position):
                self._choices.append(position)
            self._position = position.after(move)
            news = await show_move(ui, position, move)

    async def _compare(self) -> None:
        ui = self._ui
        real = self._hand.counted().last
        retried = self._hand._replace(position=self._position).counted().last
        assert real is not None and retried is not None
        ui.show(revealed=True, scores=self._position.scores, note=outcome(self._position))
        await ui.pc.sleep(READING_SECONDS)
        ui.prepare(
            cover=Comparison(real, retried, is_retry=True), exits=(_UNDO,) * bool(self._choices)
        )
        await ui.choose(_OVER, " ")

    def _take_back(self) -> None:
        if not self._choices:
            self._ui.buzz()
            return
        self._position = self._choices.pop()
        self._ui.sound(sounds.PAGE)
        raise _TakenBack
