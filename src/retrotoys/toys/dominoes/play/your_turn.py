"""The prompt for your move, with its hints."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from retrotoys.pc import PC, SECOND, Key
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.entry import KeysSoFar, Made, WrongKey, choose, lettered, press
from retrotoys.toys.dominoes.play.ui import UI, Trap
from retrotoys.toys.dominoes.rules.bones import Bone, Bones
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position, View
from retrotoys.toys.dominoes.rules.table import Play
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Answer, Marks, Prompt, Tag

_HABIT_TIME = 3 * SECOND // 2
_STEPS = {"Left": -1, "Right": 1}

Adviser = Callable[[Position], Awaitable[Move]]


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
        self, position: Position, news: str, *, drawn: Bones = (), complaint: bool = False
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
                ui.show(marks=Marks(), prompt=None)
                return None
            if key == "F4":
                ui.show(marks=ui.stage.scene.marks._replace(clickable=False))
                state, news = _Choosing(advised=await self._adviser(position)), ""
                continue
            if key in self._exits and not (state.entry.is_begun or state.picked):
                self._exits[key]()
                continue
            try:
                outcome = self._after(view, state, key)
            except WrongKey as wrong:
                ui.buzz()
                state = _Choosing(wrong.entry, None, state.advised)
                news, complaint = f"{wrong}.", True
                continue
            if isinstance(outcome, Made):
                self._habit, self._habit_ends = outcome.spare, ui.pc.timer + _HABIT_TIME
                return outcome.move
            # The reason why a bone fits nowhere must outlast its spare digit.
            is_spare = state.entry.spare is not None and not outcome.entry.is_begun
            if not is_spare and (complaint or outcome.entry != state.entry):
                news, complaint = "", False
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

    def _show(self, view: View, state: _Choosing, drawn: Bones, news: str, complaint: bool) -> None:
        pc = self._ui.pc
        aids = not pc.settings.purist
        scores = aids and view.options.game is not Game.PLAIN
        hinted = self.lit or state.advised
        tags = {
            play.end: Tag(letter, view.points(play) if scores else None, play == hinted)
            for letter, play in _lettered(view, state).items()
            if play.end
        }
        picked = state.entry.bones or ({state.picked} if state.picked else set())
        if not picked and isinstance(state.advised, Play):
            picked = {state.advised.bone.upright()}
        if state.entry.choices:
            prompt, start = _which_end(state.entry, list(tags.values())), ""
        else:
            start = str(max(picked or _fitting(view), default=""))
            if not start or state.advised == DRAW:
                start = "D"
            prompt = _which_bone(pc, view, state, start, self.lit)
            prompt = prompt._replace(hinted="D" * (hinted == DRAW))
        if not picked and isinstance(self.lit, Play):
            picked = {self.lit.bone.upright()}
        if self.task:
            warning = f"CHOOSE THE LIT END, {prompt.hinted}. ENTER WOULD TAKE THE WRONG ONE."
            warns = state.entry.choices and prompt.hinted not in ("", prompt.default)
            self._ui.prepare(note=warning if warns else self.task)
        marks = Marks(picked or drawn, tags, _fitting(view) if aids else (), True, start)
        self._ui.show(marks=marks, prompt=prompt, news=news, complaint=complaint and bool(news))


async def hint(ui: UI, position: Position, serial: int) -> Move:
    """Returns the expert's move in the hand of that number, and shows it with its reason."""
    pc = ui.pc
    ui.show(note="LET ME LOOK...")
    dice = computer.hint_dice(serial, len(position.moves))
    move, reason, play = await pc.think(computer.hint(position.view(), dice))
    places = lettered(tuple(position.table.plays([play.bone])))
    letter = next(letter for letter, place in places.items() if place == play)
    advice = f"THE {play.bone}" + f" AT {letter}" * (len(places) > 1)
    advice = f"DRAW, OR ELSE {advice}" if move == DRAW else advice
    ui.show(note=f"HINT: {advice}. {reason}")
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


def _which_end(entry: KeysSoFar, tags: list[Tag]) -> Prompt:
    ends = (Answer(n, f"{n},", n, "" if points is None else f"+{points}") for n, points, _ in tags)
    text = f"THE {min(entry.bones)} ON WHICH END ({', '.join(entry.choices)}, ENTER=A)?"
    start = max(tags, key=lambda tag: tag.points or 0).name
    answers = (*ends, Answer("Enter", "ENTER=A"), Answer("Esc", "", "ESC"))
    return Prompt(
        text, answers, start, default="A", hinted="".join(t.name for t in tags if t.hinted)
    )


def _which_other(digit: int, fitting: set[Bone]) -> Prompt:
    """Lists the second digits that would make a play."""
    answers = [Answer("Esc", "ESC=CANCEL", "ESC")]
    if len(fitting) == 1:
        answers.insert(0, Answer("Enter", f"ENTER={min(fitting)}"))
    others = sorted(str(bone.pips - digit) for bone in fitting) or ["NONE FITS"]
    keys = ", ".join((*others, *(answer.words for answer in answers)))
    return Prompt(f"{digit} AND WHAT ({keys})?", tuple(answers))


def _which_bone(pc: PC, view: View, state: _Choosing, start: str, lit: Move | None) -> Prompt:
    if (digit := state.entry.digit) is not None:
        return _which_other(digit, state.entry.bones)
    text = "YOUR BONE: " if view.table.chains else "YOUR LEAD: WHICH BONE? "
    fitting = _fitting(view)
    if state.picked is not None:
        text += f"ENTER PLAYS THE {state.picked}"
    elif not fitting:
        text += "NONE FITS"
    elif pc.pointing:
        text = "YOUR BONE: WHICH ONE" if view.table.chains else "YOUR LEAD: WHICH BONE"
    else:
        example = max(fitting, key=lambda bone: not bone.is_doublet)
        a, b = lit.bone.upright() if isinstance(lit, Play) else example
        text += "TYPE ITS NUMBERS" + ("" if pc.settings.purist else f" (LIKE {a}-{b})")
    if view.may_draw():
        text += f", {'OR' if fitting else 'SO'} DRAW (D)?"
        return Prompt(text, (Answer("D", "DRAW (D)", "DRAW"),), "D" * (start == "D"))
    return Prompt(f"{text}?")
