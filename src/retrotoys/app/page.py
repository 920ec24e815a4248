"""Connects a PC to a web page. The page's worker calls `Tab`."""

import json
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy.fft  # noqa: F401 (loaded later, it would hold up the first note)

from retrotoys.app import assembly, saves_zip
from retrotoys.app.address import link, read_address
from retrotoys.app.catalogue import GAMES
from retrotoys.host.errors import UserError
from retrotoys.host.live.loop import Live
from retrotoys.host.web import inputs
from retrotoys.host.web.disk import BrowserDisk
from retrotoys.host.web.front import Update, WebFront
from retrotoys.pc.machine import SECOND
from retrotoys.pc.program import Program

_A_LULL = 0.1  # A wait of this many seconds has room for one piece of warming up.


class Tab:
    """All that one page holds. After each call, the worker stores the disk's changes."""

    def __init__(self, page: str, send: Callable[[Update], None]) -> None:
        """`page` is the page's address, without its query."""
        self._page, self._send, self.disk = page, send, BrowserDisk()
        self._program: Program | None = None
        self._offered: saves_zip.Saves | None = None
        self._seconds_to_wait = 0.0
        self._is_lull = False
        self._warm_ups = {name.upper(): iter(game.warm_up()) for name, game in GAMES.items()}

    def switch_on(self, query: str) -> str:
        """Returns what is wrong with the address, if anything."""
        self.switch_off()
        try:
            address = read_address(query)
        except UserError as error:
            return str(error)
        start = assembly.initial_state(
            self.disk,
            address.game,
            settings=address.settings,
            options=address.options,
            seed=address.seed,
        )
        controls = assembly.assemble(start, self.disk)
        self._program, self._machine = controls.program, controls.program.machine
        self._machine.in_browser, self._machine.link = True, partial(link, self._page)
        self._machine.report = traceback.print_exception
        self._front = WebFront(self._machine, self._send)
        self._live = Live(controls, self._front, kiosk=False)
        return ""

    def switch_off(self) -> None:
        if self._program:
            self._program.stop()

    def step(self, inputs_as_json: str) -> bool:
        """Runs the PC up to now, and returns whether it is still on."""
        if events := json.loads(inputs_as_json):
            self._front.announcer.note_input()
        each = (one for event in events for one in inputs.translate(event, self._machine.seen()))
        seconds = self._live.step(each)
        self._seconds_to_wait = seconds or 0
        self._is_lull = (
            not events and self._seconds_to_wait > _A_LULL and self._machine.now > SECOND
        )
        return seconds is not None

    def finish_step(self) -> float:
        """Returns the seconds from the end of `step` until the next is due."""
        self._front.finish_step()
        if self._is_lull:
            for stem in self.disk.claims & self._warm_ups.keys():
                next(self._warm_ups[stem], None)
        if (due := self._front.due) is None:
            return self._seconds_to_wait
        return min(self._seconds_to_wait, (due - self._machine.now) / SECOND)

    def claims(self) -> list[str]:
        return sorted(self.disk.claims)

    def see_locks(self, stems: Iterable[str]) -> None:
        self.disk.claimed_elsewhere = set(stems)

    def see_files(self, files: Iterable[tuple[str, Any]]) -> None:
        """Each name comes with a JavaScript array of bytes."""
        self.disk.follow({name: data.to_bytes() for name, data in files})

    def zipped(self, name: str) -> bytes | None:
        """The kept zip of that name, or without a name, a new one of the present saves."""
        return self.disk.read(name) if name else saves_zip.pack(self.disk)

    def kept_zips(self) -> list[str]:
        return saves_zip.kept_names(self.disk)

    def offer(self, data: Any) -> tuple[bool, str]:
        """Checks a zip. Returns whether it can be loaded, with the question or else the reason."""
        try:
            self._offered = saves_zip.unpack(data.to_bytes())
            return True, saves_zip.question(self._offered, self.disk)
        except UserError as error:
            return False, _sentence(error)

    def load_offered(self) -> str:
        """Loads the zip that was last offered, and says how that went."""
        assert self._offered is not None
        try:
            return saves_zip.load(self._offered, self.disk)
        except UserError as error:
            return _sentence(error)


def _sentence(error: UserError) -> str:
    text = str(error).rstrip(".")
    return f"{text[0].upper()}{text[1:]}."
