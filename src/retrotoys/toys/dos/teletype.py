"""The prompt's screen: text that scrolls at the pace of the day, and a line to type on."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.declared import Line
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.keys import click_anywhere, fresh_key, is_pads_back
from retrotoys.toys.common.text import displayable, wrap

PROMPT = "A>"
# A full screen moves a few rows at a time. Moving more often would flash beyond WCAG's limit.
SECONDS_A_SCROLL = 0.18

_LAST_ROW, _BUTTONS_ROW = 24, 25  # The row of the buttons does not scroll.
_BUTTONS = Choice("DIR", "Dir"), Choice("HELP", "Help"), Choice("MENU", "Menu")
_ANSWERS = Choice("Y", "Yes, delete", "harmful"), Choice("N", "No, keep", "main")
_NAME_WIDTH = len("FILENAME EXT")
_MOST_WORDS = 1000  # A listing's last lines, up to this many, are also given as words.
_LONGEST_LINE = 127
_SECONDS_A_ROW, _SECONDS_A_CHARACTER = 0.02, 0.0005


class Stopped(Exception):
    """Esc has stopped a command's output."""


class Teletype:
    """Prints and reads lines. A click on a button or a file's name enters a whole command."""

    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self.prompt = PROMPT
        self._row = self._column = 1
        self._names: dict[Choice, tuple[int, int]] = {}  # Each has its row and its column.
        self._words: deque[Line] = deque(maxlen=_MOST_WORDS)
        self._commands = {"F5": "HELP"} | {button.key: button.key for button in _BUTTONS}
        self._early_key: Key | None = None
        self._last_line = ""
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
    def declared(self, line: str = "") -> Iterator[None]:
        """Declares the screen for one wait, since scrolling forgets all that was declared."""
        self._pc.say(1, *self._words, line)
        self._pc.withdraw()
        for choice, place in self._names.items():
            self._pc.offer(choice, (*place, _NAME_WIDTH, 1))
        with self._pc.offering(*_BUTTONS, corner=_BUTTONS_ROW):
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

    def greet(self, *lines: str) -> None:
        for line in lines:
            self.put(line)
            self.new_line()
        self._words += lines

    async def read_command(self) -> str:
        """Shows the prompt, and returns the line that is typed or picked."""
        self.put(self.prompt)
        line = ""
        while True:
            with self.declared(self.prompt + line):
                key = self.take_early_key() or await self._pc.key()
            if (key == "Enter" or self._command_for(key)) and not key.held:
                break
            if key == "Esc" and not key.held:
                self.put("\\")
                self.new_line()
                self.put(" " * len(self.prompt))
                line = ""
            elif key in ("F3", "Up"):
                line = self._retype(line, self._last_line)
            elif key in ("Backspace", "Left"):
                line = self._retype(line, line[:-1])
            else:
                line = self._retype(line, (line + _typed_by(key))[:_LONGEST_LINE])
        line = self._retype(line, self._command_for(key) or line)
        self.new_line()
        self._words.clear()
        self._words.append(self.prompt + line)
        self._last_line = line if line.strip() else self._last_line
        return line

    async def is_sure(self) -> bool:
        """Asks for Y or N. A key that came before the question does not answer it."""
        self.take_early_key()
        self._pc.flush_keys()
        self.put(question := "Are you sure (Y/N)? ")
        self._pc.withdraw()
        self._pc.say(1, *self._words, question.strip())
        with self._pc.offering(*_ANSWERS, corner=_BUTTONS_ROW):
            answer = await ask(self._pc, also=["Esc"])
        self.put("Y" if answer == "Y" else "N")
        self.new_line()
        return answer == "Y"

    async def _print_row(self, text: str) -> None:
        self._rows_on_page += 1
        self._pc.write(self._row, 1, text)
        self.new_line()
        self._seconds_owed += _SECONDS_A_ROW + _SECONDS_A_CHARACTER * len(text)
        if self._row < _LAST_ROW or self._seconds_owed >= SECONDS_A_SCROLL:
            seconds, self._seconds_owed = self._seconds_owed, 0
            await self.linger(seconds)
        if self._early_key == "Esc":
            self.take_early_key()
            raise Stopped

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
        if self._command_for(key):
            self._early_key = key
        if key == "Esc" or self.is_hurried:
            raise Stopped

    def _command_for(self, key: Key) -> str | None:
        return "EXIT" if is_pads_back(key) else self._commands.get(key)

    def _retype(self, old: str, new: str) -> str:
        kept = len(old) if new.startswith(old) else len(new) if old.startswith(new) else 0
        self.rub_out(len(old) - kept)
        self.put(new[kept:])
        return new


def _typed_by(key: Key) -> str:
    if key == " " and key.pointed:  # This was a click that only hurried the output.
        return ""
    # Commands are in Latin letters, so a Greek or a Cyrillic key types the one in its place.
    if key.char >= "\u0370" and key.place:
        return key.place.lower()
    return displayable(key.char) if key.char.isprintable() else ""
