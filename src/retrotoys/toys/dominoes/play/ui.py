"""The player's side of the table: the function keys, the pace, questions, and the demo."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from retrotoys.pc import PC, SECOND, Key
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.effects import toggle_sound, tones
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.dominoes.saves.files import Saves
from retrotoys.toys.dominoes.saves.preferences import BORDERS, DELAYS, Remembered
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Answer, Patch, Prompt, Scene, SetUp
from retrotoys.toys.dominoes.screens.stage import Stage

Trap = Callable[[], object]

_TENTH = SECOND // 10
_ALARM_SECONDS = 10
_SCROLL_ROWS = 4
_ADDED_KEYS = {"F4": "HINT", "F6": "STEP", "F8": "RESIGN", "F9": "LEVEL"}
_GO_ON_KEYS = ("Enter", " ", "Y")
_YES_OR_NO = (Answer("Y", "(Y", "YES"), Answer("N", "N,", "NO"))


class Quit(Exception):
    """F7 was pressed."""


class Leave(Exception):
    """The player leaves the lesson or the review."""


def leave() -> None:
    raise Leave


class _Takeover(Exception):
    """F2 was pressed at a prompt."""


class UI:
    def __init__(self, pc: PC, saves: Saves, choices: Choices, *, demo: bool = False) -> None:
        self.pc, self.saves, self.choices = pc, saves, choices
        self._remembered = Remembered(pc, saves.keeper)
        liked = self._remembered.value
        scene = Scene(saves.ledger.pots[0], pc.settings.level, demo=demo, delay=liked.delay)
        self.stage = Stage(pc, scene._replace(real_table=liked.real_table))
        pc.border = self.stage.border = liked.border
        self.show, self.prepare = self.stage.show, self.stage.prepare
        # A game that starts as a demo is the kiosk's, and takes no keys.
        self._takes_keys = not demo
        self._offered: tuple[str, ...] = ()
        self._prompting = False
        self._alarm_left = 0
        saves.keeper.on_failure = self._cannot_save

    @property
    def demo(self) -> bool:
        return self.stage.scene.demo

    def say(self, news: str, **changes: Any) -> None:
        self.show(news=news, complaint=False, prompt=None, explains_delay=False, **changes)

    def sound(self, effect: sounds.Effect) -> None:
        tones(self.pc, *effect)

    def begin_question(self) -> None:
        """Sounds a new question, and drops the keys from before it, which must not answer it."""
        self.pc.flush_keys()
        self.sound(sounds.QUESTION)

    def buzz(self) -> None:
        self.sound(sounds.BUZZ)
        self.pc.bell()

    @contextmanager
    def attended(self) -> Iterator[None]:
        """Keeps the clock running and the function keys working."""
        pc = self.pc
        traps = {
            "F1": lambda: toggle_sound(pc, self._show_sound),
            "F2": self._toggle_demo,
            "F3": self.switch_view,
            "F5": self._instructions,
            "F7": self._quit,
            "F10": self._next_border,
            "Up": lambda: self._change_delay(-1),
            "Down": lambda: self._change_delay(1),
            "PgUp": lambda: self.stage.scroll(-_SCROLL_ROWS),
            "PgDn": lambda: self.stage.scroll(_SCROLL_ROWS),
            # These pick a bone on your turn, and must not wait in the type-ahead for it.
            "Left": lambda: None,
            "Right": lambda: None,
        }
        self.prepare(legend=self._legend(), unsaved=self.saves.keeper.trouble is not None)
        with pc.on_keys(traps), pc.every(1, self._tick):
            yield

    @contextmanager
    def offering(self, traps: Mapping[str, Trap | None]) -> Iterator[None]:
        """Adds function keys, and puts them on the legend. A prompt reads one that has no trap."""
        before, self._offered = self._offered, (*self._offered, *traps)
        self.prepare(legend=self._legend())
        try:
            with self.pc.on_keys(traps):
                yield
        finally:
            self._offered = before
            self.prepare(legend=self._legend())

    @contextmanager
    def aside(self, *keep: str) -> Iterator[None]:
        """Pauses the game for other scenes, without the demo. Only F1, F7 and `keep` stay on."""
        last = self.stage.scene
        with self.stage.aside("F1", "F7", *keep):
            self.prepare(demo=False, delay=0, explains_delay=False)
            with suppress(Leave):
                yield
            last = self.stage.scene
        self.show(real_table=last.real_table, legend=self._legend())

    async def pause(self, since: int | None = None, most: float = 10) -> None:
        """Waits until the delay has passed since that time. Up and Down may change it meanwhile."""
        start, longest = self.pc.timer if since is None else since, round(most * SECOND)
        while (left := start + min(self.stage.scene.delay * _TENTH, longest) - self.pc.timer) > 0:
            await self.pc.sleep(min(left, 2 * _TENTH) / SECOND)

    async def key(self, source: Callable[[], Awaitable[Key]] | None = None) -> Key | None:
        """Waits for a fresh key press. Returns None once the demo has your seat."""
        was_prompting, self._prompting = self._prompting, True
        try:
            while not self.demo:
                if not (key := await (source() if source else fresh_key(self.pc))).held:
                    return key
        except _Takeover:
            pass
        finally:
            self._prompting = was_prompting
        return None

    async def ask(
        self,
        question: str,
        default: bool,
        *,
        demo_answer: bool | None = None,
        esc: bool = False,
        harmful: str = "",
    ) -> bool:
        """Asks yes or no. With `esc`, Esc means no. The `harmful` key quits or resigns."""
        return await self.ask_or(question, default, demo_answer, ["Esc"] * esc, harmful) == "Y"

    async def ask_or(
        self,
        question: str,
        default: bool,
        demo_answer: bool | None = None,
        others: Collection[str] = (),
        harmful: str = "",
    ) -> str:
        """Returns Y, N or one of the other keys."""
        usual = "Y" if default else "N"
        text = f"{question} (Y/N, ENTER={usual})?"
        answers = (*_YES_OR_NO, Answer("Enter", f"ENTER={usual}"))
        prompt = Prompt(text, answers, usual, harmful, default=usual)
        demo_key = usual if demo_answer is None else "NY"[demo_answer]
        key = await self.choose(prompt, ("Y", "N", "Enter", *others), demo_key, "Y OR N, PLEASE.")
        key = usual if key == "Enter" else key
        self.say(f"{text} {'NO' if key in ('N', 'Esc') else 'YES'}")
        return key

    async def go_on(self, words: str) -> None:
        """Leaves the scene to be read, until Enter, Space or Y."""
        answers = [Answer("Enter", "(ENTER)", "NEXT")]
        if "F6" in self._offered and not self.pc.settings.purist:
            answers.append(Answer("F6", "", "REVIEW", "F6"))
        await self.choose(Prompt(f"{words} (ENTER)?", tuple(answers), "Enter"), _GO_ON_KEYS, "Y")
        self.say("")

    async def choose(
        self, prompt: Prompt, keys: tuple[str, ...], demo_key: str, complaint: str = ""
    ) -> str:
        """Waits for one of those keys. The demo presses `demo_key`."""
        self.show(news="", complaint=False, prompt=prompt)
        self.begin_question()
        choice = None
        while not choice:
            if (key := await self.key()) is None:
                await self.pause()
                choice = demo_key if self.demo else None
            elif not (choice := key.choice(keys)):
                self.buzz()
                if complaint:
                    self.show(news=complaint, complaint=True)
        self.sound(sounds.ANSWER)
        return choice

    def set_level(self, level: str) -> None:
        """Sets the computer's level for the rest of this run."""
        self.pc.change_settings(level=level)
        self.prepare(level=level)

    def switch_view(self) -> None:
        real_table = not self.stage.scene.real_table
        self.show(real_table=real_table, scroll=0)
        self._remembered.change(real_table=real_table)
        if isinstance(self.stage.scene.cover, SetUp):
            view = "AS IT WOULD LIE" if real_table else "BY TYPE AND CHAIN"
            self.show(note=f"THE TABLE {view}. F3 CHANGES IT BACK.", news="")

    def _legend(self) -> tuple[Patch, ...]:
        pc = self.pc
        actions = {
            "F1": "MUTE" if pc.settings.sound else "SOUND",
            "F2": "PLAY" if self.demo else "DEMO",
            "F5": "INSTRS",
            "F7": "QUIT",
        }
        if not pc.mono:
            actions["F10"] = "BORDER"
        if not pc.settings.purist:
            actions |= {"F3": "VIEW"} | {k: v for k, v in _ADDED_KEYS.items() if k in self._offered}
        keys = sorted(actions, key=lambda key: int(key[1:])) if self._takes_keys else []
        return tuple(Patch(key, actions[key]) for key in keys)

    async def _instructions(self) -> None:
        from retrotoys.toys.dominoes.play.instructions import instructions

        await instructions(self.pc, self.stage.border)

    def _tick(self) -> None:
        self.stage.tick()
        self._alarm_left = max(self._alarm_left - 1, 0)
        scene = self.stage.scene
        now = (scene.alarm if self._alarm_left else "", self.saves.keeper.trouble is not None)
        if now != (scene.alarm, scene.unsaved):
            self.show(alarm=now[0], unsaved=now[1])

    def _cannot_save(self, reason: str) -> None:
        self.show(alarm=f"I CANNOT SAVE: {reason.upper()[:44]}. I'LL KEEP TRYING.")
        self._alarm_left = _ALARM_SECONDS

    def _show_sound(self) -> None:
        now = {patch.key: patch for patch in self._legend()[:1]}  # Only F1's patch changes.
        self.show(legend=tuple(now.get(patch.key, patch) for patch in self.stage.scene.legend))

    def _toggle_demo(self) -> None:
        self.prepare(demo=not self.demo)
        self.show(legend=self._legend())
        self.sound(sounds.ANSWER)
        if self._prompting:
            raise _Takeover

    def _next_border(self) -> None:
        if not (self.pc.mono or self.stage.on_felt):
            self.pc.border = self.stage.border = (self.stage.border + 1) % len(BORDERS)
            self._remembered.change(border=self.stage.border)

    def _change_delay(self, step: int) -> None:
        if (delay := self.stage.scene.delay + step) in DELAYS:
            self.show(delay=delay, explains_delay=not self.pc.settings.purist)
            self._remembered.change(delay=delay)

    def _quit(self) -> None:
        raise Quit
