"""The player's side of the table: the function keys, the menu, the pace, questions and the demo."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import Any

from retrotoys.pc import PC, SECOND, Choice, Key
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.asking import answer_to
from retrotoys.toys.common.effects import toggle_sound, tones
from retrotoys.toys.common.keys import fresh_key, let_tapping_stop, raising
from retrotoys.toys.common.menu import Entry, Menu, game_menu
from retrotoys.toys.dominoes.rules.options import LEVELS
from retrotoys.toys.dominoes.saves.files import Saves
from retrotoys.toys.dominoes.saves.preferences import BORDERS, DELAYS, Remembered
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Question, Scene, Words
from retrotoys.toys.dominoes.screens.stage import Stage
from retrotoys.toys.dominoes.screens.today import LESSON

HINT = Choice("F4", "Hint")
_TITLE = "Tommy's Dominoes"
_TENTH = SECOND // 10
_ALARM_SECONDS = 10
_SCROLL_ROWS = 4
_PACES = (3, 10, 20, 30)  # The menu goes round these delays.
_SILENCE = Words()


class Quit(Exception):
    """F7 was pressed."""


class Leave(Exception):
    """The player leaves the lesson, the review or a page."""


leave = raising(Leave)


class _Takeover(Exception):
    """F2 was pressed at a prompt."""


class UI:
    def __init__(self, pc: PC, saves: Saves, choices: Choices, *, demo: bool = False) -> None:
        """A game that starts as a demo is the kiosk's, and takes no keys."""
        self.pc, self.saves, self.choices = pc, saves, choices
        self.remembered = Remembered(pc, saves.keeper)
        liked = self.remembered.value
        # A level that was given for this run outranks the player's own, and leaves it alone.
        self._has_own_level = pc.remembering and "level" not in choices
        self.level = self._first_level()  # A numbered deal is played at another, the scene's.
        scene = Scene(saves.ledger.pots[0], self.level, delay=liked.delay)
        scene = scene._replace(demo=demo, takes_keys=not demo)
        self.stage = Stage(pc, scene, real_table=not liked.listed, border=liked.border)
        self.show, self.prepare = self.stage.show, self.stage.prepare
        self._prompting = False
        self._alarm_left = 0
        saves.keeper.on_failure = self._cannot_save

    @property
    def demo(self) -> bool:
        return self.stage.scene.demo

    def say(self, news: Words = _SILENCE, **changes: Any) -> None:
        self.show(news=news, complaint=False, question=None, **changes)

    def sound(self, effect: sounds.Effect) -> None:
        tones(self.pc, *effect)

    def begin_question(self) -> None:
        """Sounds a new question, and drops the keys from before it, which must not answer it."""
        self.pc.flush_keys()
        self.pc.focus = None
        self.sound(sounds.QUESTION)

    def buzz(self) -> None:
        self.sound(sounds.BUZZ)
        self.pc.bell()

    @contextmanager
    def attended(self, entries: Callable[[], Sequence[Entry]] = list) -> Iterator[None]:
        """Keeps the clock, the function keys and the menu working. It adds `entries` to that."""
        pc, stage = self.pc, self.stage
        traps = {
            "F1": lambda: toggle_sound(pc, stage.redraw),
            "F2": self._toggle_demo,
            "F3": self._show_other_view,
            "F5": self._how_to_play,
            "F7": raising(Quit),
            "F10": self._next_border,
            "Up": lambda: self._change_delay(-1),
            "Down": lambda: self._change_delay(1),
            "PgUp": lambda: stage.scroll(-_SCROLL_ROWS),
            "PgDn": lambda: stage.scroll(_SCROLL_ROWS),
            # These pick a bone on your turn, and must not wait in the type-ahead for it.
            "Left": lambda: None,
            "Right": lambda: None,
        }
        menu = game_menu(pc, lambda: self._menu(entries()), stage.redraw, corner=24)
        self.prepare(unsaved=self.saves.keeper.trouble is not None)
        has_menu = stage.scene.takes_keys
        with pc.on_keys(traps), pc.every(1, self._tick), menu if has_menu else nullcontext():
            yield

    @contextmanager
    def aside(self, title: str, *exits: Choice) -> Iterator[None]:
        """Pauses the game for the lesson, the review or a retry, which have no demo."""
        with self.stage.aside("F1", "F3", "F5", "F7", "PgUp", "PgDn"), suppress(Leave):
            self.prepare(title=title, exits=exits, demo=False, turn=None, flash=False, lit=None)
            self.prepare(delay=0, question=None, news=Words())
            with game_menu(self.pc, self._menu, self.stage.redraw, corner=24):
                yield
        self.stage.redraw()

    async def visit(self, page: Callable[[], Awaitable[object]]) -> None:
        """Shows a page over the game. Asking for the menu there closes the page first."""
        try:
            with self.pc.modal("F7", "Tab"), self.pc.on_keys({"Tab": leave}):
                await page()
        except Leave:
            await self.pc.press("Tab")

    async def pause(self, since: int | None = None, most: float = 10) -> None:
        """Waits until the delay has passed since that time. Up and Down may change it meanwhile."""
        start, longest = self.pc.timer if since is None else since, round(most * SECOND)
        while (left := start + min(self.stage.scene.delay * _TENTH, longest) - self.pc.timer) > 0:
            await self.pc.sleep(min(left, 2 * _TENTH) / SECOND)

    async def let_it_be_read(self) -> None:
        """Shows today's result without its buttons, for as long as the player is still tapping."""
        if not self.stage.in_1987:
            self.show(question=None)
            await let_tapping_stop(self.pc)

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

    async def steered_key(self, source: Callable[[], Awaitable[Key]] | None = None) -> Key | None:
        """As `key`, but Left and Right go from button to button, and Enter then presses one."""
        pc = self.pc
        with pc.on_keys({"Left": None, "Right": None}):
            while key := await self.key(source):
                is_press = key == "Enter" and pc.focus in pc.choices and not key.pointed
                if not (is_press or key in ("Left", "Right")):
                    break
                await answer_to(pc, key)
        return key

    async def ask(
        self,
        words: Words,
        usual: Choice,
        *others: Choice,
        also: Collection[str] = (),
        demo_key: str = "",
    ) -> str:
        """Asks one of 1987's questions of yes or no, and returns the key that answers it."""
        text = f"{words.then} (Y/N, ENTER={usual.key})?"
        question = Question(Words(words.today, text), (usual._replace(role="main"), *others))
        key = await self.choose(question, ("Y", "N", *also), demo_key, "Y OR N, PLEASE.")
        self.say(Words("", f"{text} {'NO' if key == 'N' else 'YES'}"))
        return key

    async def choose(
        self, question: Question, also: Collection[str] = (), demo_key: str = "", wrong: str = ""
    ) -> str:
        """Waits for a choice or a key of `also`. Enter takes the first, and so does the demo."""
        keys = [choice.key for choice in question.choices]
        self.show(news=Words(), complaint=False, question=question)
        self.begin_question()
        choice = None
        while not choice:
            if (key := await self.steered_key()) is None:
                await self.pause()
                choice = (demo_key or keys[0]) if self.demo else None
            elif not (choice := keys[0] if key == "Enter" else key.choice([*keys, *also])):
                self.buzz()
                self.show(news=Words("", wrong), complaint=bool(wrong))
        self.pc.focus = None
        self.sound(sounds.ANSWER)
        return choice

    def set_level(self, level: str) -> None:
        self.level = level
        self.prepare(level=level)
        if self._has_own_level:
            self.remembered.change(level=level, level_setting=self.pc.settings.level)
        else:
            self.pc.change_settings(level=level)

    def next_level(self) -> None:
        self.set_level(LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)])

    def _first_level(self) -> str:
        """The player's own level lasts until the setting is changed."""
        liked, setting = self.remembered.value, self.pc.settings.level
        if self._has_own_level and liked.level:
            if liked.level_setting == setting:
                return liked.level
            self.remembered.change(level=None, level_setting=None)
        return setting

    def _menu(self, more: Sequence[Entry] = ()) -> Menu:
        scene, entries = self.stage.scene, [*more, Entry("F5", "How to play", self._how_to_play)]
        if scene.question and HINT in scene.question.choices:
            entries.append(Entry(*HINT[:2]))
        if scene.title != LESSON:
            view = "real table" if self.stage.real_table else "type and chain"
            entries.append(Entry("F3", "View", self._switch_view, view))
        if not scene.title:
            entries.append(Entry("F2", "Stop the demo" if scene.demo else "Demo"))
            entries.append(Entry("P", "Pace", self._next_pace, f"{scene.delay / 10:.1f} s a move"))
        ways = [entry for entry in entries if entry.key in ("N", "M", "T", "L", "S", "F5")]
        give_up = next((entry for entry in entries if entry.key == "F8"), None)
        return Menu(_TITLE, ways, [one for one in entries if one not in (*ways, give_up)], give_up)

    async def _how_to_play(self) -> None:
        from retrotoys.toys.dominoes.play import instructions

        page = instructions.in_full if self.stage.in_1987 else instructions.in_brief
        await self.visit(partial(page, self.pc, self.stage.border))

    def _show_other_view(self) -> None:
        self._switch_view()
        self.show()

    def _switch_view(self) -> None:
        self.stage.real_table = not self.stage.real_table
        self.prepare(scroll=0)
        if self.pc.aids:
            self.remembered.change(listed=not self.stage.real_table)

    def _tick(self) -> None:
        self.stage.tick()
        self._alarm_left = max(self._alarm_left - 1, 0)
        scene = self.stage.scene
        now = (scene.alarm if self._alarm_left else Words(), self.saves.keeper.trouble is not None)
        if now != (scene.alarm, scene.unsaved):
            self.show(alarm=now[0], unsaved=now[1])

    def _cannot_save(self, reason: str) -> None:
        then = f"I CANNOT SAVE: {reason.upper()[:44]}. I'LL KEEP TRYING."
        self.show(alarm=Words(f"The game cannot be saved: {reason[:44]}.", then))
        self._alarm_left = _ALARM_SECONDS

    def _toggle_demo(self) -> None:
        self.show(demo=not self.demo)
        self.sound(sounds.ANSWER)
        if self._prompting:
            raise _Takeover

    def _next_border(self) -> None:
        if self.stage.in_1987 and not self.pc.mono:
            self.pc.border = self.stage.border = (self.stage.border + 1) % len(BORDERS)
            self.remembered.change(border=self.stage.border)

    def _change_delay(self, step: int) -> None:
        if (delay := self.stage.scene.delay + step) in DELAYS:
            news = self.stage.scene.news._replace(today=f"Pace: {delay / 10:.1f} seconds a move.")
            self.show(delay=delay, news=news)
            self.remembered.change(delay=delay)

    def _next_pace(self) -> None:
        delay = next((pace for pace in _PACES if pace > self.stage.scene.delay), _PACES[0])
        self.prepare(delay=delay)
        self.remembered.change(delay=delay)
