"""The prompt for your move, with its hints."""

from retrotoys.pc import Dice, Key
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.entry import Entry, Made, WrongKey, lettered, press
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.board import Scene
from retrotoys.toys.dominoes.screens.chrome import NOTE_ROW

_HABIT_TIME = 1_500_000


class YourTurn:
    def __init__(self, ui: UI) -> None:
        self._ui = ui
        self._habit: int | None = None  # the digit that the last play did not need
        self._habit_ends = 0

    async def ask(self, scene: Scene, news: str, dice: Dice) -> Move | None:
        """Your move, or None if the demo takes your seat. `dice` is for a hint."""
        ui, position = self._ui, scene.position
        # There is no taking back, so what was typed before the prompt must not play.
        for early in ui.pc.flush_keys():
            self._is_habit(early)
        view, entry, resting = position.view(), Entry(), scene
        ui.sound(sounds.YOUR_TURN)
        while True:
            ui.board.show(_entered(position, entry) if entry.plays else resting)
            ui.chrome.say(f"{news}  {_prompt(position, entry)}".strip())
            while (key := await ui.key()) and self._is_habit(key):
                pass
            if key is None:
                return None
            if key == "F4":
                entry, news, resting = Entry(), "", await self._hint(position, dice)
                continue
            if not entry.plays and (play := _hinted(resting, key)):
                return play
            try:
                outcome = press(view, entry, key)
            except WrongKey as wrong:
                ui.sound(sounds.BUZZ)
                entry, news = Entry(), f"{wrong}."
                continue
            if isinstance(outcome, Made):
                self._habit, self._habit_ends = outcome.spare, ui.pc.timer + _HABIT_TIME
                return outcome.move
            entry, news = outcome, news if outcome == entry else ""

    def _is_habit(self, key: Key) -> bool:
        if key.digit is None or key.digit != self._habit:
            return False
        self._habit = None
        return self._ui.pc.timer <= self._habit_ends

    async def _hint(self, position: Position, dice: Dice) -> Scene:
        ui = self._ui
        assert ui.saves.hand is not None
        ui.saves.keep(ui.saves.hand.marked(hinted=True))
        ui.chrome.line(NOTE_ROW, "LET ME LOOK...", ui.inks.text)
        move, reason, _ = await ui.pc.think(computer.hint(position.view(), dice))
        advice, scene = "DRAW", Scene(position)
        if move != DRAW:
            places = lettered(tuple(position.table.plays([move.bone])))
            letter = next(letter for letter, play in places.items() if play == move)
            advice = f"THE {move.bone}" + f" AT {letter}" * (len(places) > 1)
            ends = {move.end: letter} if move.end and len(places) > 1 else {}
            scene = Scene(position, {move.bone.upright()}, ends)
        ui.chrome.line(NOTE_ROW, f"HINT: {advice}. {reason}", ui.inks.letter)
        ui.sound(sounds.QUESTION)
        return scene


def _hinted(scene: Scene, key: Key) -> Move | None:
    """The play that a hint has lettered, if this key is that letter."""
    plays = scene.position.table.plays(scene.picked)
    return next((p for p in plays if p.end and scene.letters.get(p.end) == key.upper()), None)


def _entered(position: Position, entry: Entry) -> Scene:
    letters = {play.end: letter for letter, play in entry.choices.items() if play.end}
    return Scene(position, entry.bones, letters)


def _prompt(position: Position, entry: Entry) -> str:
    if entry.choices:
        return f"THE {min(entry.bones)} ON WHICH END ({', '.join(entry.choices)}, ENTER=A)?"
    if entry.digit is not None:
        others = sorted(bone.pips - entry.digit for bone in entry.bones)
        return f"{entry.digit} AND WHAT ({', '.join(map(str, others))}, ESC=CANCEL)?"
    wanted = "YOUR BONE (0-6)" if position.table.chains else "YOUR LEAD: WHICH BONE (0-6)"
    return f"{wanted}, OR DRAW (D)?" if position.view().may_draw() else f"{wanted}?"
