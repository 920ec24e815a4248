"""The object that a toy is handed."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from datetime import datetime
from typing import Any, SupportsFloat

from retrotoys.pc.checks import string
from retrotoys.pc.codepage import displayable
from retrotoys.pc.console import Console
from retrotoys.pc.dice import Dice
from retrotoys.pc.disk import Disk
from retrotoys.pc.keyboard import Key
from retrotoys.pc.machine import Machine
from retrotoys.pc.offers import Offers
from retrotoys.pc.pictures import Pictures
from retrotoys.pc.players_disk import UNNAMED, PlayersDisk
from retrotoys.pc.settings import Settings
from retrotoys.pc.sound import Sound
from retrotoys.pc.video import GRAPHICS_MODES, ROWS, NeedsWindow, VideoMode


class PC(Console, Offers, Pictures, Sound):
    """One program's use of the machine: its own keys, traps, timer, disk and seed."""

    def __init__(self, machine: Machine, disk: Disk, seed: int) -> None:
        super().__init__(machine)
        self._video = machine.video
        self._seed = seed
        self._wants_aids = False
        self.disk = disk

    @property
    def player(self) -> str:
        """The name of the player whose disk this is."""
        return self.disk.player if isinstance(self.disk, PlayersDisk) else UNNAMED

    @property
    def settings(self) -> Settings:
        return self._machine.settings

    def change_settings(self, **changes: Any) -> None:
        """Changes settings for this run, as in `change_settings(sound=False)`."""
        self._machine.change_settings(**changes)

    @property
    def aids(self) -> bool:
        """Whether to show today's face, and not 1987's."""
        return not self.settings.purist and (self.settings.aids or self._wants_aids)

    def want_aids(self) -> None:
        """Asks for today's face from now on, as a quick game does. A purist's wish outranks it."""
        self._wants_aids = True

    @property
    def notices(self) -> list[str]:
        """What the user has yet to be told, such as a mistake in the settings file."""
        return self._machine.notices

    @property
    def seed_given(self) -> bool:
        return self._machine.seed_given

    @property
    def remembering(self) -> bool:
        """False for a script or a kiosk, which must not read or store a player's preferences."""
        return self._machine.remembering

    @property
    def has_past(self) -> bool:
        """False for a kiosk's visitor, whose disk starts empty and is not kept."""
        return not self._machine.is_kiosk

    @property
    def pointing(self) -> bool:
        """Whether the latest input came from a mouse, a finger or a gamepad."""
        return self._machine.pointing

    def screen(self, mode: VideoMode = "80x25") -> None:
        """Sets the video mode, which clears the screen and resets colours, border and cursor."""
        if mode in GRAPHICS_MODES and self._machine.text_only:
            raise NeedsWindow(f"a terminal cannot show {mode} graphics; run this toy in a window")
        self._video.set_mode("mda" if self.settings.mono else "cga", mode)

    def refresh(self) -> None:
        """Shows the screen now, before something slow. Every wait does so by itself."""
        self._machine.refresh()

    def clock(self) -> datetime:
        return self._machine.clock()

    def dice(self, *purpose: int | str) -> Dice:
        """A generator fixed by the seed and the purpose, as in `dice("deal", hand_number)`."""
        return Dice(self._seed, *purpose)

    def log(self, event: str, **fields: object) -> None:
        self._machine.log({"event": event, **fields})

    def copy(self, text: str, *, again: Mapping[str, object] | None = None) -> bool:
        """Puts text on the clipboard. Returns False if there is none, as in a kiosk or a replay.

        `again` names the game and the options that give the same game. They make a link, if
        the site's address is known.
        """
        text = string(text, "the text")
        if again and (link := self._machine.link(again)):
            text += f"\n{link}"
        return not self._machine.is_kiosk and self._machine.copy(text)

    async def input(
        self,
        prompt: str = "",
        *,
        limit: int = 255,
        accept: Callable[[Key, str], str] | None = None,
        keys: Callable[[], Awaitable[Key]] | None = None,
        digits: bool = False,
    ) -> str:
        """Reads a line at the cursor, and leaves the cursor after it.

        `accept` is asked about each key but Enter and Backspace, along with the text so far. It
        returns what the key should type: nothing, to refuse it. `keys` stands in for `key`.
        With `digits`, a phone shows its keyboard for numbers.
        """
        _check_input(limit, accept=accept, keys=keys)
        self.print(prompt, end="")
        if self._video.row == ROWS:  # The bottom row does not wrap.
            limit = min(limit, self.columns + 1 - self._video.column)
        was_visible, self._video.cursor_visible = self._video.cursor_visible, True
        typed = ""

        async def read() -> Key:
            with self.typing(typed, str(prompt), digits=digits):
                return await (keys or self.key)()

        try:
            while (key := await read()) != "Enter":
                if key != "Backspace":
                    text = accept(key, typed) if accept else key.char
                    text = displayable(string(text, "what accept returns"))
                    if text.isprintable() and len(typed + text) <= limit:
                        typed += text
                        self.print(text, end="")
                elif typed:
                    typed = typed[:-1]
                    self._rub_out()
        finally:
            self._video.cursor_visible = was_visible
        return typed


def _check_input(limit: object, **functions: object) -> None:
    """Checks the arguments now, since a mistake would otherwise show only at the first key."""
    if not isinstance(limit, SupportsFloat):
        raise TypeError(f"the limit must be a number, not {limit!r}")
    for name, function in functions.items():
        if function and not callable(function):
            raise TypeError(f"{name} must be a function, not {function!r}")


Toy = Callable[[PC], Coroutine[Any, Any, object]]
