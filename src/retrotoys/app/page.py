"""Connects a PC to a web page. The page's worker calls `Tab`."""

import json
import time
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from retrotoys.app import assembly, household, saves_zip
from retrotoys.app.address import link, read_address, to_go_on
from retrotoys.app.catalogue import GAMES
from retrotoys.app.warming import Warming
from retrotoys.host.errors import UserError
from retrotoys.host.live.loop import Live
from retrotoys.host.loading import FIRST_LOOK_SECONDS
from retrotoys.host.web import inputs
from retrotoys.host.web.disk import BrowserDisk, Files
from retrotoys.host.web.front import Update, WebFront
from retrotoys.host.web.taps import Taps
from retrotoys.pc.machine import SECOND, Event
from retrotoys.pc.players_disk import owner_and_name
from retrotoys.pc.program import Program

_A_LULL = 0.02  # A wait of this many seconds has room for some warming up.
_A_SHORT_STEP = 0.008  # After a longer one, a key must not wait for warming up as well.
_ENDS_OF_A_GAME = ("match_end", "game")  # These are events of the log.
_TROUBLES = {
    "full": "there is no room left",
    "refused": "the browser does not allow it",
    "cut off": "the browser's storage is out of reach",
}


class Tab:
    """All that one page holds. After each call, the worker stores the disk's changes."""

    def __init__(self, page: str, send: Callable[[Update], None]) -> None:
        """`page` is the page's address, without its query."""
        self._page, self._send, self.disk = page, send, BrowserDisk()
        self._program: Program | None = None
        self._offered: saves_zip.Saves | None = None
        self._outcome_of_load = ""
        self._query, self._game = "", ""
        self._has_had_input = self._has_moved = False
        self._games_finished, self._has_told_of_finish = 0, False
        self._notices: list[str] = []
        self._began = self._seconds_to_wait = 0.0
        self._is_lull = False
        self._taps = Taps()
        self._put_off: list[Callable[[], object]] = []
        self.warming = Warming()

    def switch_on(self, query: str) -> str:
        """Returns what is wrong with the address, if anything."""
        self.switch_off()
        try:
            address = read_address(query)
        except UserError as error:
            return str(error)
        self._query, self._game, self._has_had_input = query, address.game, False
        self.warming.finish(address.game)
        start = assembly.initial_state(
            self.disk,
            address.game,
            settings=address.settings,
            options=address.options,
            seed=address.seed,
            player=household.among_several(self.disk, address.player),  # A link adds nobody.
        )
        controls = assembly.assemble(start, self.disk)
        self._program, self._machine = controls.program, controls.program.machine
        self._machine.in_browser, self._machine.link = True, partial(link, self._page)
        self._machine.report, self._machine.log = traceback.print_exception, self._note_event
        self._machine.once_shown = self._put_off.append
        self._pass_on_notices()
        self._front = WebFront(self._machine, self._send)
        self._live = Live(controls, self._front, kiosk=False)
        return ""

    def switch_off(self) -> None:
        self._do_what_was_put_off()
        if self._program:
            self._program.stop()

    def step(self, inputs_as_json: str) -> bool:
        """Runs the PC up to now, and returns whether it is still on."""
        self._began = time.perf_counter()
        self._do_what_was_put_off()
        if events := json.loads(inputs_as_json):
            self._front.announcer.note_input()
            self._has_had_input = True
        if any(event["type"] == "edit" for event in events):
            self._front.note_edit()
        self._pass_on_notices()
        events = [one for one in events if one["type"] != "choice" or self._taps.is_meant(one)]
        each = (one for event in events for one in inputs.translate(event, self._machine.seen()))
        seconds = self._live.step(each)
        self._has_moved = self._has_had_input and self.disk.has_unshown_changes
        self._seconds_to_wait = seconds or 0
        is_settled = self._machine.now > FIRST_LOOK_SECONDS * SECOND
        self._is_lull = is_settled and not events and self._seconds_to_wait > _A_LULL
        return seconds is not None

    def prepare_picture(self) -> None:
        self._front.prepare_picture()

    def finish_step(self) -> float:
        """Returns the seconds from the end of `step` until the next is due."""
        self._front.finish_step()
        # A link is acted on once. After the first move, a reload goes on with the game.
        if self._has_moved and (query := self._to_go_on(self._game)) != self._query:
            self._query = query
            self._send({"query": query})
        # The first finished game has the page ask the browser to keep its storage for good.
        if self._games_finished and not self._has_told_of_finish:
            self._has_told_of_finish = True
            self._send({"finished": True})
        in_play = (owner_and_name(stem)[1].lower() for stem in self.disk.claims)
        may_warm = self._is_lull and time.perf_counter() < self._began + _A_SHORT_STEP
        if self._put_off or (may_warm and self.warming.go_on(in_play)):
            return 0
        if (due := self._front.due) is None:
            return self._seconds_to_wait
        return min(self._seconds_to_wait, (due - self._machine.now) / SECOND)

    def give_way(self) -> tuple[str, str]:
        """Stops for another tab. Returns what to say, and the query that takes the game over."""
        name, self.disk.contested = owner_and_name(self.disk.contested)[1].lower(), ""
        self.switch_off()
        self.disk.take_back_unshown()
        if name not in GAMES:
            return "Another tab was saving at the same moment.", self._query
        text = f"{GAMES[name].title} was opened in another tab. Only one tab at a time can play it."
        return text, self._query if name == self._game else self._to_go_on(name)

    def _to_go_on(self, game: str) -> str:
        """It names the player, since another tab may choose someone else before the reload."""
        return to_go_on(self._query, game, household.among_several(self.disk, self._player))

    @property
    def _player(self) -> str | None:
        return self._program.pc.player if self._program else None

    def in_words(self, trouble: str) -> str:
        return trouble and f"NOT SAVED: {_TROUBLES[trouble]}."

    def recall(self, files: Iterable[tuple[str, Any, Any]]) -> None:
        """Takes the disk's `state` from before a reload, in JavaScript's arrays of bytes."""
        for name, *both in files:
            self.disk.recall(name, *(None if data is None else data.to_bytes() for data in both))

    def see_files(self, files: Iterable[tuple[str, Any]]) -> None:
        """Takes all that the storage holds, in JavaScript's arrays of bytes."""
        if displaced := self.disk.follow({name: data.to_bytes() for name, data in files}):
            self._set_aside(displaced)

    def zipped(self, name: str) -> tuple[bytes | None, str]:
        """The kept zip of that name or, without a name, the present saves. Else it says why not."""
        try:
            return self.disk.read(name) if name else saves_zip.pack(self.disk), ""
        except UserError as error:
            return None, _sentence(error)

    def kept_zips(self) -> list[str]:
        return saves_zip.kept_names(self.disk)

    def offer(self, data: Any) -> tuple[bool, str]:
        """Checks a zip. Returns whether it can be loaded, with the question or else the reason."""
        try:
            self._offered = saves_zip.unpack(data.to_bytes())
            return True, saves_zip.question(self._offered, self.disk, self._player)
        except UserError as error:
            return False, _sentence(error)

    def load_offered(self) -> None:
        """Loads the zip that was last offered. The worker then tries to store it."""
        assert self._offered is not None
        try:
            self._outcome_of_load = saves_zip.load(self._offered, self.disk, self._player)
        except UserError as error:
            self._outcome_of_load = _sentence(error)

    def finish_load(self, trouble: str) -> str:
        """Says how the load has gone. One that was not stored is taken back."""
        if not (self.disk.contested or trouble):
            return self._outcome_of_load
        self.disk.take_back_unshown()
        if self.disk.contested:
            return "Nothing was loaded: a game is open in another tab. Close that first."
        return f"Nothing was loaded: {_TROUBLES[trouble]}."

    def _set_aside(self, files: Files) -> None:
        """Keeps, as zips, the files that were never stored and that another tab has replaced."""
        zips = [data for name, data in files.items() if name.endswith(".ZIP")]
        zips += saves_zip.of_displaced(files, self.disk)
        for data in zips:
            self.disk.keep(name := saves_zip.KEPT_AS.format(len(self.kept_zips()) + 1), data)
            self._notices.append(
                f"Another tab has saved since. What this one had is kept as {name}, under Saves."
            )

    def _do_what_was_put_off(self) -> None:
        while self._put_off:
            self._put_off.pop(0)()

    def _pass_on_notices(self) -> None:
        self._machine.notices += self._notices
        self._notices.clear()

    def _note_event(self, event: Event) -> None:
        self._games_finished += event["event"] in _ENDS_OF_A_GAME


def _sentence(error: UserError) -> str:
    text = str(error).rstrip(".")
    return f"{text[0].upper()}{text[1:]}."
