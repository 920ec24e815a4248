"""The prompt's screen: text that scrolls at the pace of the day, and what it offers."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.declared import Line
from retrotoys.pc.keyboard import BREAK, TYPING
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.keys import click_anywhere, fresh_key, is_pads_back
from retrotoys.toys.common.text import displayable, wrap

PROMPT = "A>"
# A full screen moves a few rows at a time. Moving more often would flash beyond WCAG's limit.
SECONDS_A_SCROLL = 0.18

_LAST_ROW, _BUTTONS_ROW = 24, 25  # The row of the buttons does not scroll.
_BUTTONS = Choice("DIR", "Dir"), Choice("HELP", "Help"), Choice("MENU", "Menu")
_KEYBOARD, _CANCEL = Choice(TYPING, "Keyboard"), Choice(BREAK, "Cancel")
_ANSWERS = Choice("Y", "Yes, delete", "harmful"), Choice("N", "No, keep", "main")
_NAME_WIDTH = len("FILENAME EXT")
_MOST_WORDS = 1000  # A listing's last lines, up to this many, are also given as words.
_SECONDS_A_ROW, _SECONDS_A_CHARACTER = 0.02, 0.0005


class Stopped(Exception):
    """Esc or Ctrl+C has stopped a command's output."""


class Teletype:
    """Prints lines. A click on a button or a file's name enters a whole command."""

    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self.prompt = PROMPT
        self._row = self._column = 1
        self._names: dict[Choice, tuple[int, int]] = {}  # Each has its row and its column.
        self._words: deque[Line] = deque(maxlen=_MOST_WORDS)
        self._commands = {"F5": "HELP"} | {button.key: button.key for button in _BUTTONS}
        self._early_key: Key | None = None
        self.was_broken = False  # The latest key was Ctrl+C.
        self._pause = ""  # Unless it is empty, output stops with these words after each page.
        self._rows_on_page = 0
        self._seconds_owed = 0.0

    def reset(self, columns: int = 80) -> None:
        """Clears the screen, on the adapter that the settings name."""
        pc = self._pc
        pc.screen("40x25" if columns == 40 and not pc.settings.mono else "80x25")
        pc.cursor(True)
        self._row = self._column = 1
        self._names = {}

    def put(self, text: str) -> None:
        """Writes at the cursor, at once. A full row moves the cursor to the next."""
        while text:
            room = self._pc.columns + 1 - self._column
            self._pc.write(self._row, self._column, text[:room])
            self._column += len(text[:room])
            text = text[room:]
            if self._column > self._pc.columns:
                self.new_line()
        self._pc.locate(self._row, self._column)

    def new_line(self) -> None:
        self._pc.locate(self._row)
        self._pc.print()
        if self._row == _LAST_ROW:
            names = self._names.items()
            self._names = {name: (row - 1, column) for name, (row, column) in names if row > 1}
        self._row, self._column = min(self._row + 1, _LAST_ROW), 1

    def rub_out(self, count: int) -> None:
        for _ in range(count):
            if self._column == 1:
                self._row, self._column = self._row - 1, self._pc.columns + 1
            self._column -= 1
            self._pc.write(self._row, self._column, " ")
        self._pc.locate(self._row, self._column)

    async def say(self, text: str = "", words: Sequence[Line] | None = None) -> None:
        """Prints one line of output. A phone shows its `words` instead, if it has any."""
        text, columns = displayable(text), self._pc.columns
        for start in range(0, max(len(text), 1), columns):
            await self._turn_full_page()
            if not start:
                self._words += [text.strip()] if words is None else words
            await self._print_row(text[start : start + columns])

    async def explain(self, sentence: str) -> None:
        """Prints as `say` does, but breaks a long line between words."""
        for number, line in enumerate(wrap(sentence, self._pc.columns)):
            await self.say(line, [] if number else [sentence])

    async def offer(self, names: Mapping[int, tuple[Choice, str]]) -> None:
        """Makes choices of the next row. `names` gives, by column, a choice and its command."""
        await self._turn_full_page()
        for column, (choice, command) in names.items():
            self._commands[choice.key], self._names[choice] = command, (self._row, column)

    @contextmanager
    def paged(self, pause: str) -> Iterator[None]:
        """Shows `pause` after each screenful, until a key is pressed."""
        outer, self._pause, self._rows_on_page = self._pause, pause, 0
        try:
            yield
        finally:
            self._pause = outer

    @contextmanager
    def declared(self, line: str | None = None, *, breaks: bool = True) -> Iterator[None]:
        """Declares the screen for one wait, since scrolling forgets all that was declared.

        `line` is the one that is being typed, if any.
        """
        buttons = _BUTTONS if line is None else (*_BUTTONS, _KEYBOARD)
        self._pc.say(1, *self._words, "" if line is None else self.prompt + line)
        self._pc.withdraw()
        for choice, place in self._names.items():
            self._pc.offer(choice, (*place, _NAME_WIDTH, 1))
        with (
            self._pc.offering(*buttons, corner=_BUTTONS_ROW),
            self._pc.offering(*[_CANCEL] * breaks),
        ):
            yield

    async def linger(self, seconds: float) -> None:
        """Waits, if screens are drawn at the pace of the day. A key cuts it short, and is kept."""
        if self._pc.settings.drawing == "period" and not self.is_hurried:
            with self.declared(), click_anywhere(self._pc):
                self._early_key = await fresh_key(self._pc, timeout=seconds)

    @property
    def is_hurried(self) -> bool:
        return self._early_key is not None

    def take_early_key(self) -> Key | None:
        """Returns the key that cut `linger` short, if one did."""
        key, self._early_key = self._early_key, None
        return key

    def announce(self, *lines: str) -> None:
        """Prints at once, whatever the pace."""
        for line in lines:
            self.put(line)
            self.new_line()
        self._words += lines

    def begin_output(self, line: str) -> None:
        """Ends the line that was typed. The screen's words start afresh from it."""
        self.new_line()
        self._words.clear()
        self._words.append(self.prompt + line)

    def command_for(self, key: Key) -> str | None:
        return "EXIT" if is_pads_back(key) else self._commands.get(key)

    def stop_at(self, key: str | None) -> None:
        """Raises Stopped if the key is Esc or Ctrl+C."""
        if key == BREAK:
            self.was_broken = True
            self.announce("^C")
        if key in ("Esc", BREAK):
            self.take_early_key()
            raise Stopped

    async def is_sure(self, *sentences: str) -> bool:
        """Asks for Y or N. A key that came before the question does not answer it."""
        for sentence in sentences:
            await self.explain(sentence)
        self.take_early_key()
        self._pc.flush_keys()
        self.put(question := "Are you sure (Y/N)? ")
        self._pc.withdraw()
        self._pc.say(1, *self._words, question.strip())
        with self._pc.offering(*_ANSWERS, corner=_BUTTONS_ROW), self._pc.offering(_CANCEL):
            if (answer := await ask(self._pc, also=["Esc"])) == BREAK:
                self.stop_at(answer)
        self.announce("Y" if answer == "Y" else "N")
        return answer == "Y"

    async def _print_row(self, text: str) -> None:
        self._rows_on_page += 1
        self._pc.write(self._row, 1, text)
        self.new_line()
        self._seconds_owed += _SECONDS_A_ROW + _SECONDS_A_CHARACTER * len(text)
        if self._row < _LAST_ROW or self._seconds_owed >= SECONDS_A_SCROLL:
            seconds, self._seconds_owed = self._seconds_owed, 0
            await self.linger(seconds)
        self.stop_at(self._early_key)

    async def _turn_full_page(self) -> None:
        if not self._pause or self._rows_on_page < _LAST_ROW - 1:
            return
        self.take_early_key()  # A key that hurried this page must not turn it too.
        self.put(self._pause)
        with self.declared(), click_anywhere(self._pc):
            key = await fresh_key(self._pc)
        self.rub_out(len(self._pause))
        self._words.clear()
        self._rows_on_page = 0
        self.stop_at(key)
        if self.command_for(key):
            self._early_key = key
            raise Stopped
