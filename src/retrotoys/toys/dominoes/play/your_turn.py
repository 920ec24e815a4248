"""The prompt for your move, with its hints."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from retrotoys.pc import PC, SECOND, Choice, Key
from retrotoys.toys.common.menu import Trap
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.entry import KeysSoFar, Made, WrongKey, choose, lettered, press
from retrotoys.toys.dominoes.play.ui import HINT, UI
from retrotoys.toys.dominoes.rules.bones import Bone, Bones
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position, View
from retrotoys.toys.dominoes.rules.table import Play
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Marks, Question, Tag, Words, plainly

_HABIT_TIME = 3 * SECOND // 2
_STEPS = {"Left": -1, "Right": 1}
_DRAW, _CANCEL = Choice("D", "Draw"), Choice("Esc", "Cancel")

Adviser = Callable[[Position], Awaitable[Move | None]]


class _Choosing(NamedTuple):
    """Your progress towards a move."""

    entry: KeysSoFar = KeysSoFar()
    picked: Bone | None = None  # Left and Right pick this bone.
    advised: Move | None = None


class YourTurn:
    def __init__(
        self, ui: UI, adviser: Adviser, *, for_newcomer: bool, exits: Mapping[str, Trap] = {}
    ) -> None:
        """A key of `exits` calls its function, unless there is a half-made move for it to drop."""
        self._ui, self._adviser, self._exits = ui, adviser, exits
        self.lit: Move | None = None  # This move is lit as a hint is, but no key works differently.
        self.task = ""  # The lesson keeps these words above the prompt.
        self._both_digits = for_newcomer or bool(ui.choices.get("both_digits"))
        # The last play did not need this digit, so it may still be typed out of habit.
        self._habit: int | None = None
        self._habit_ends = 0

    async def ask(
        self, position: Position, news: Words, *, drawn: Bones = (), complaint: bool = False
    ) -> Move | None:
        """Asks for your move. Returns None if the demo takes your seat."""
        ui = self._ui
        # There is no taking back, so what was typed before the prompt must not play.
        for early in ui.pc.flush_keys():
            self._is_habit(early)
        ui.sound(sounds.YOUR_TURN)
        view, state = position.view(), _Choosing()
        while True:
            self._show(view, state, drawn, news, complaint)
            if (key := await self._key()) is None:
                ui.show(marks=Marks(), question=None)
                return None
            if key == "F4":
                ui.show(marks=ui.stage.scene.marks._replace(is_open=False), question=None)
                state, news = _Choosing(advised=await self._adviser(position)), Words()
                continue
            if key in self._exits and not (state.entry.is_begun or state.picked):
                self._exits[key]()
                continue
            try:
                outcome = self._after(view, state, key)
            except WrongKey as wrong:
                ui.buzz()
                state = _Choosing(wrong.entry, None, state.advised)
                news, complaint = plainly(f"{wrong}."), True
                continue
            if isinstance(outcome, Made):
                self._habit, self._habit_ends = outcome.spare, ui.pc.timer + _HABIT_TIME
                return outcome.move
            # The reason why a bone fits nowhere must outlast its spare digit.
            is_spare = state.entry.spare is not None and not outcome.entry.is_begun
            if not is_spare and (complaint or outcome.entry != state.entry):
                news, complaint = Words(), False
            state = outcome

    async def _key(self) -> Key | None:
        with self._ui.pc.on_keys(dict.fromkeys((*_STEPS, *self._exits))):
            while (key := await self._ui.key()) and self._is_habit(key):
                pass
        return key

    def _is_habit(self, key: Key) -> bool:
        """Only the first digit after a play can be the rest of that bone."""
        if key.digit is None:
            return False
        habit, self._habit = self._habit, None
        return key.digit == habit and self._ui.pc.timer <= self._habit_ends

    def _after(self, view: View, state: _Choosing, key: Key) -> _Choosing | Made:
        if key in _STEPS and (fitting := _fitting(view)):
            return state if state.entry.plays else state._replace(picked=_next(fitting, state, key))
        places = _lettered(view, state)
        if not state.entry.is_begun and (letter := key.choice(places)):
            return Made(places[letter])
        if key == "Enter" and state.picked is not None:
            outcome = choose(view, state.picked)
        else:
            outcome = press(view, state.entry, key, both_digits=self._both_digits)
        return outcome if isinstance(outcome, Made) else _Choosing(outcome, None, state.advised)

    def _show(
        self, view: View, state: _Choosing, drawn: Bones, news: Words, complaint: bool
    ) -> None:
        hinted = self.lit or state.advised
        tags = {
            play.end: Tag(letter, view.points(play), play == hinted)
            for letter, play in _lettered(view, state).items()
            if play.end
        }
        picked = state.entry.bones or ({state.picked} if state.picked else set())
        if not picked and isinstance(state.advised, Play):
            picked = {state.advised.bone.upright()}
        if state.entry.choices:
            question = _which_end(state.entry)
            start = max(tags.values(), key=lambda tag: (tag.hinted, tag.points)).name
        else:
            start = "D" if hinted == DRAW else str(max(picked or _fitting(view), default="D"))
            question = _which_bone(self._ui.pc, view, state)._replace(start=start)
        if not picked and isinstance(self.lit, Play):
            picked = {self.lit.bone.upright()}
        if self.task:
            lit = [tag.name for tag in tags.values() if tag.hinted and state.entry.choices]
            self._ui.prepare(note=plainly(f"Now choose the end {lit[0]}." if lit else self.task))
            choices = tuple(choice for choice in question.choices if choice != HINT)
            question = Question(Words(), choices, question.start)
        fitting = {bone: lettered(tuple(view.table.plays([bone]))) for bone in _fitting(view)}
        marks = Marks(picked or drawn, tags, fitting, True, bool(state.entry.choices), start)
        self._ui.show(marks=marks, question=question, news=news, complaint=complaint and any(news))


async def hint(ui: UI, position: Position, serial: int) -> Move:
    """Returns the expert's move in the hand of that number, and shows it with its reason."""
    pc = ui.pc
    ui.show(note=plainly("Looking for a hint..."))
    dice = computer.hint_dice(serial, len(position.moves))
    move, reason, play = await pc.think(computer.hint(position.view(), dice))
    places = lettered(tuple(position.table.plays([play.bone])))
    letter = next(letter for letter, place in places.items() if place == play)
    advice = f"the {play.bone.upright()}" + f" at {letter}" * (len(places) > 1)
    advice = f"draw, or else {advice}" if move == DRAW else advice
    ui.show(note=plainly(f"Hint: {advice}. {reason}"))
    ui.sound(sounds.QUESTION)
    return move


def _fitting(view: View) -> Bones:
    return tuple(bone for bone in view.bones if view.table.plays([bone]))


def _next(fitting: Bones, state: _Choosing, key: str) -> Bone:
    """The bone that Left or Right picks. After a hint, they start on its bone."""
    if state.picked is not None:
        return fitting[(fitting.index(state.picked) + _STEPS[key]) % len(fitting)]
    if isinstance(state.advised, Play):
        return state.advised.bone.upright()
    return fitting[0 if key == "Right" else -1]


def _lettered(view: View, state: _Choosing) -> dict[str, Play]:
    """Returns the ends that show a letter. Pressing the letter plays there."""
    if state.entry.is_begun:
        return state.entry.choices
    if state.picked is not None:
        return lettered(tuple(view.table.plays([state.picked])))
    if isinstance(state.advised, Play):
        places = lettered(tuple(view.table.plays([state.advised.bone])))
        return {k: play for k, play in places.items() if play == state.advised and len(places) > 1}
    return {}


def _which_end(entry: KeysSoFar) -> Question:
    bone, letters = min(entry.bones), ", ".join(entry.choices)
    then = f"THE {bone} ON WHICH END ({letters}, ENTER=A)?"
    return Question(Words(f"Which end for the {bone}?", then), (_CANCEL, HINT))


def _which_other(digit: int, fitting: set[Bone]) -> Question:
    """Lists the second digits that would make a play."""
    others = sorted(str(bone.pips - digit) for bone in fitting) or ["none fits"]
    keys = (*others, *[f"ENTER={bone}" for bone in fitting if len(fitting) == 1], "ESC=CANCEL")
    then = f"{digit} AND WHAT ({', '.join(keys).upper()})?"
    return Question(Words(f"{digit} and what? ({', '.join(others)})", then), (_CANCEL, HINT))


def _which_bone(pc: PC, view: View, state: _Choosing) -> Question:
    if (digit := state.entry.digit) is not None:
        return _which_other(digit, state.entry.bones)
    is_lead, fitting = not view.table.chains, _fitting(view)
    today = "Your lead: which bone?" if is_lead else "Your turn: which bone?"
    then = "YOUR LEAD: WHICH BONE? " if is_lead else "YOUR BONE: "
    if state.picked is not None:
        today, then = f"Enter plays the {state.picked}.", f"{then}ENTER PLAYS THE {state.picked}"
    elif not fitting:
        then += "NONE FITS"
    elif pc.pointing:
        then = "YOUR LEAD: WHICH BONE" if is_lead else "YOUR BONE: WHICH ONE"
    else:
        then += "TYPE ITS NUMBERS"
    if view.may_draw():
        then += f", {'OR' if fitting else 'SO'} DRAW (D)"
    return Question(Words(today, f"{then}?"), (*[_DRAW] * view.may_draw(), HINT))
