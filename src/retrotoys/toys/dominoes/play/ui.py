"""The player's side of the table: the function keys, the pace, questions, and the demo."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC, Key
from retrotoys.toys.common.effects import toggle_sound, tones
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.saves.files import Saves
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.board import Board
from retrotoys.toys.dominoes.screens.chrome import ALARM_ROW, Chrome
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.pages import instructions

_TENTH = 100_000
_DELAYS = range(1, 100)
_ALARM_SECONDS = 10


class Quit(Exception):
    """F7 was pressed."""


class _Takeover(Exception):
    """F2 was pressed at a prompt."""


class UI:
    def __init__(self, pc: PC, saves: Saves, *, demo: bool = False) -> None:
        self.pc, self.saves = pc, saves
        self.inks, self.chrome, self.board = inks_for(pc), Chrome(pc), Board(pc)
        self.demo = demo
        self._takes_keys = not demo  # one that starts by itself is the kiosk's
        self._delay = 10  # tenths of a second
        self._turn: Player | None = None
        self._prompting = False
        self._alarm_left = 0
        saves.keeper.on_failure = self._cannot_save

    @contextmanager
    def attended(self) -> Iterator[None]:
        """Keeps the clock running and the function keys working."""
        pc, board = self.pc, self.board
        traps = {
            "F1": self._toggle_sound,
            "F2": self._toggle_demo,
            "F3": self._switch_view,
            "F5": lambda: instructions(pc),
            "F7": self._quit,
            "F10": self._next_border,
            "Up": lambda: self._change_delay(-1),
            "Down": lambda: self._change_delay(1),
            "PgUp": lambda: board.scroll(0, -4),
            "PgDn": lambda: board.scroll(0, 4),
            "Left": lambda: board.scroll(-8, 0),
            "Right": lambda: board.scroll(8, 0),
        }
        self._tick()
        self._draw_legend()
        with pc.on_keys(traps), pc.every(1, self._tick):
            yield

    def sound(self, effect: sounds.Effect) -> None:
        tones(self.pc, *effect)

    def flag(self, turn: Player | None) -> None:
        self._turn = turn
        self.chrome.flag(turn, self.demo)

    async def pause(self, since: int | None = None, most: float = 10) -> None:
        """Waits out the delay, which Up and Down may change meanwhile, from that `pc.timer`."""
        start = self.pc.timer if since is None else since
        while (left := start + min(self._delay * _TENTH, round(most * 1e6)) - self.pc.timer) > 0:
            await self.pc.sleep(min(left, 2 * _TENTH) / 1e6)

    async def key(self) -> Key | None:
        """A fresh key press, or None once the demo has your seat."""
        self._prompting = True
        try:
            while not self.demo:
                if not (key := await self.pc.key()).held:
                    return key
        except _Takeover:
            pass
        finally:
            self._prompting = False
        return None

    async def ask(self, question: str, default: bool, *, demo_answer: bool | None = None) -> bool:
        prompt = f"{question} (Y/N, ENTER={'NY'[default]})?"
        self.chrome.say(prompt)
        self.sound(sounds.QUESTION)
        answers = {"Y": True, "N": False, "ENTER": default}
        while True:
            if (key := await self.key()) is None:
                await self.pause()
                if self.demo:
                    answer = default if demo_answer is None else demo_answer
                    break
            elif key.upper() in answers:
                answer = answers[key.upper()]
                break
            else:
                self.sound(sounds.BUZZ)
                self.chrome.say(f"Y OR N, PLEASE.  {prompt}")
        self.chrome.say(f"{prompt} {'YES' if answer else 'NO'}")
        self.sound(sounds.ANSWER)
        return answer

    def _tick(self) -> None:
        self.chrome.tick()
        self.chrome.unsaved(self.saves.keeper.trouble is not None)
        if self._alarm_left:
            self._alarm_left -= 1
            if not self._alarm_left:
                self.chrome.line(ALARM_ROW)

    def _alarm(self, text: str, ink: int, seconds: int) -> None:
        self.chrome.line(ALARM_ROW, text, ink)
        self._alarm_left = seconds

    def _cannot_save(self, reason: str) -> None:
        text = f" I CANNOT SAVE: {reason.upper()[:44]}. I'LL KEEP TRYING. "
        self._alarm(text, self.inks.alarm, _ALARM_SECONDS)

    def _draw_legend(self) -> None:
        if self._takes_keys:
            self.chrome.legend(self.demo, self._delay)
        self.chrome.flag(self._turn, self.demo)

    def _toggle_sound(self) -> None:
        toggle_sound(self.pc)
        self._draw_legend()

    def _toggle_demo(self) -> None:
        self.demo = not self.demo
        self.sound(sounds.ANSWER)
        self._draw_legend()
        if self._prompting:
            raise _Takeover

    def _switch_view(self) -> None:
        view = "AS IT WOULD LIE" if self.board.switch_view() else "BY TYPE AND CHAIN"
        self._alarm(f"THE TABLE {view}. F3 CHANGES IT BACK.", self.inks.text, 3)

    def _next_border(self) -> None:
        self.pc.border = (self.pc.border + 1) % 16

    def _change_delay(self, step: int) -> None:
        if self._delay + step in _DELAYS:
            self._delay += step
            self._draw_legend()

    def _quit(self) -> None:
        raise Quit
