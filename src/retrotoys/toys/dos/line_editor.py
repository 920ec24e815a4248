"""Typing a line at the prompt, with the last one as its template."""

from contextlib import ExitStack

from retrotoys.pc import PC, Key
from retrotoys.pc.guest import machine_of
from retrotoys.pc.keyboard import BREAK, TYPING
from retrotoys.toys.common.keypad import Keypad
from retrotoys.toys.common.text import displayable
from retrotoys.toys.dos.teletype import Teletype

_LONGEST_LINE = 127


class LineEditor:
    def __init__(self, pc: PC, screen: Teletype) -> None:
        self._pc, self._screen = pc, screen
        self._line = self._template = ""
        self._has_keypad = False

    async def read(self) -> str:
        """Shows the prompt, and returns the line that is typed or picked."""
        screen = self._screen
        screen.put(screen.prompt)
        self._line, self._has_keypad = "", False
        while True:
            key = screen.take_early_key() or await self._next_key()
            screen.was_broken = key == BREAK
            if (key == "Enter" or screen.command_for(key)) and not key.held:
                break
            if key in ("Esc", BREAK) and not key.held:
                screen.put("\\" if key == "Esc" else "^C")
                screen.new_line()
                screen.put(" " * len(screen.prompt) if key == "Esc" else screen.prompt)
                self._line, self._has_keypad = "", False
            else:
                self._has_keypad ^= key == TYPING
                self._retype(self._after(key))
        self._retype(screen.command_for(key) or self._line)
        screen.begin_output(self._line)
        self._template = self._line if self._line.strip() else self._template
        return self._line

    async def _next_key(self) -> Key:
        pc, screen = self._pc, self._screen
        # In a terminal, a second Ctrl+C is left to the host, which closes retrotoys.
        breaks = not (screen.was_broken and machine_of(pc).text_only)
        with screen.declared(self._line, breaks=breaks), ExitStack() as stack:
            stack.enter_context(pc.typing(self._line, screen.prompt))
            return await (stack.enter_context(Keypad(pc)) if self._has_keypad else pc).key()

    def _after(self, key: Key) -> str:
        line, rest = self._line, self._template[len(self._line) :]
        match key:
            case "Up":
                return self._template
            case "F3":
                return line + rest
            case "F1" | "Right":
                return line + rest[:1]
            case "Backspace" | "Left":
                return line[:-1]
            case " " if key.pointed and not self._has_keypad:  # This click hurried the output.
                return line
        # Commands are in Latin letters, so a Greek or a Cyrillic key types the one in its place.
        typed = key.place.lower() if key.char >= "\u0370" and key.place else key.char
        return (line + displayable(typed))[:_LONGEST_LINE] if typed.isprintable() else line

    def _retype(self, new: str) -> None:
        old, self._line = self._line, new
        kept = len(old) if new.startswith(old) else len(new) if old.startswith(new) else 0
        self._screen.rub_out(len(old) - kept)
        self._screen.put(new[kept:])
