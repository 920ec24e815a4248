"""Unattended running: an attract loop, and a clean machine for each visitor."""

from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from itertools import count, cycle
from math import ceil
from typing import Any, NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.computer import Toy
from retrotoys.pc.guest import Guest, guest, key_or_nudge, machine_of
from retrotoys.pc.machine import SECOND, Event
from retrotoys.toys.common.about import About, Choices
from retrotoys.toys.launcher import program as launcher
from retrotoys.toys.launcher.cards import NEWS_ROW, draw_card, pairs, placed
from retrotoys.toys.launcher.logo import front_page
from retrotoys.toys.launcher.placard import countdown, invitation
from retrotoys.toys.launcher.visitors_disk import VisitorsDisk
from retrotoys.toys.library import Library

_COUNTDOWN_SECONDS = 20
_LONGEST_REEL = 600 * SECOND
_LINGER = 2 * SECOND  # A reel's last picture stays this long, even if the reel fails at once.
_BILLBOARD_SECONDS = 6
_PLACARD_STAYS = 8 * SECOND
_BEAT = SECOND // 2
_SEEDS_A_GUEST = 1_000_000  # Guests' seeds lie far apart, as the menu adds one for each game.


class _Exhibit(NamedTuple):
    reels: Sequence[Toy]
    with_placard: Sequence[Toy]  # These reels begin under the placard.
    library: Library
    visit: Callable[[Library, PC], Coroutine[Any, Any, object]]


def kiosk(
    game: About | None,
    own_toy: Toy | None,
    choices: Choices | None = None,
    *,
    games: Sequence[About] = (),
    at_prompt: bool = False,
    on_visit: Callable[[Event], None] = lambda visit: None,
) -> Toy:
    """Returns a kiosk for the one game or, with none, for all the games, at the menu or the prompt.

    With `own_toy`, that is all that it shows and offers, and `game` only names it.
    """
    library = Library([game] if game else games, choices)
    with_demos = [each for each in library.games if each.demo]
    reels: list[Toy]
    if own_toy:
        reels = [own_toy]
    elif at_prompt:
        from retrotoys.toys.dos.program import demo

        reels = [partial(demo, library, each) for each in with_demos]
    else:
        posters = [each for each in library.games if each.poster] or library.games
        reels = [partial(_billboard, posters), *(each.demo for each in with_demos if each.demo)]

    async def visit(visitors: Library, pc: PC) -> None:
        # A touch opens the menu even for one game, because the menu has its quick game's button.
        if own_toy or (game and not pc.pointing):
            visitors.started += [game.name] if game else []
            await (own_toy or visitors.games[0].load(choices))(pc)
        elif at_prompt:
            await launcher.run_prompt(pc, visitors)
        else:
            await launcher.run_menu(pc, visitors)

    # Power on and the posters leave the bottom rows free, and a demo does not.
    with_placard = reels if at_prompt else reels[:1]
    exhibit = _Exhibit(reels, with_placard, library, visit)
    return lambda pc: _Kiosk(pc, [*games, *library.games], on_visit).run(exhibit)


async def _billboard(games: Sequence[About], pc: PC) -> None:
    for pair in pairs(games):
        front_page(pc)
        for game, left in placed(pair):
            draw_card(pc, game, left, NEWS_ROW + 2)
        await pc.sleep(_BILLBOARD_SECONDS)


class _Kiosk:
    def __init__(self, pc: PC, games: Sequence[About], on_visit: Callable[[Event], None]) -> None:
        self._games = games
        self._pc, self._machine, self._on_visit = pc, machine_of(pc), on_visit
        self._machine.is_kiosk = True
        self._last_sign_of_life = self._placard_until = 0
        self._owners_settings = pc.settings
        self._reels_seeds = count(0, 2 * _SEEDS_A_GUEST)
        self._visitors_seeds = count(_SEEDS_A_GUEST, 2 * _SEEDS_A_GUEST)

    async def run(self, exhibit: _Exhibit) -> None:
        while True:
            for reel in cycle(exhibit.reels):
                stays = _PLACARD_STAYS if reel in exhibit.with_placard else 0
                self._placard_until = self._machine.now + stays
                if await self._attract(reel):
                    break
            library = Library(exhibit.library.games, exhibit.library.choices)
            with (
                self._afresh(sound=True),
                self._counted(library),
                self._guest(partial(exhibit.visit, library), self._visitors_seeds) as visit,
            ):
                await self._serve(visit)

    async def _attract(self, reel: Toy) -> bool:
        """Shows one reel, and says whether a visitor has come."""
        sound = self._owners_settings.attract_sound
        with self._afresh(sound=sound), self._guest(reel, self._reels_seeds) as show:
            return await self._invite(show, _LONGEST_REEL) or await self._invite(None, _LINGER)
        # This is reached only if the reel raised an error, which `_afresh` has swallowed.
        return await self._invite(None, _LINGER)

    async def _invite(self, show: Guest | None, length: int) -> bool:
        machine = self._machine
        end = machine.now + length
        while machine.now < end and (show is None or show.program.running):
            beat, into_beat = divmod(machine.now, _BEAT)
            with_placard = machine.now < self._placard_until
            machine.banner = invitation(self._pc, beat, with_placard=with_placard)
            wait = (_BEAT - into_beat) / SECOND
            # A lost focus would halt a game that nobody is there to restart.
            key = await (show.attend(wait, blur=False) if show else key_or_nudge(self._pc, wait))
            if key and not key.held:
                return True
        return False

    async def _serve(self, visit: Guest) -> None:
        """Passes keys on until the visitor has left. A stuck key does not count as a visitor."""
        machine, allowed = self._machine, self._owners_settings.reset_seconds
        counts_from, has_pressed = min(_COUNTDOWN_SECONDS, allowed // 2), False
        while visit.program.running:
            if (left := self._last_sign_of_life + allowed * SECOND - machine.now) <= 0:
                return
            seconds = ceil(left / SECOND)
            is_late = seconds <= counts_from
            machine.banner = countdown(seconds, self._pc.pointing) if is_late else None
            next_figure = min(seconds - 1, counts_from)
            key = await visit.attend(left / SECOND - next_figure)
            if key and not key.held:
                self._last_sign_of_life, has_pressed = machine.now, True
            # The game gets no repeat of the key that woke the kiosk, and no key in the countdown.
            if key and has_pressed and not machine.banner:
                visit.program.press(key)

    @contextmanager
    def _counted(self, library: Library) -> Iterator[None]:
        """Reports the visit however it ends. It lasted until the last sign of life."""
        start = self._pc.clock().isoformat(timespec="seconds")
        came = self._last_sign_of_life = self._machine.now
        try:
            yield
        finally:
            seconds = round((self._last_sign_of_life - came) / SECOND)
            games = list(dict.fromkeys(library.started))
            self._on_visit({"start": start, "seconds": seconds, "games": games})

    @contextmanager
    def _afresh(self, *, sound: bool) -> Iterator[None]:
        """Undoes what the last guest left on the machine, and survives an error in the next one."""
        owners = self._owners_settings
        self._pc.change_settings(**owners._replace(sound=sound and owners.sound)._asdict())
        self._pc.notices.clear()
        self._machine.banner = None
        try:
            with suppress(SystemExit):
                yield
        except Exception as error:
            self._machine.report(error)

    def _guest(self, toy: Toy, seeds: Iterator[int]) -> AbstractContextManager[Guest]:
        return guest(self._pc, toy, VisitorsDisk(self._pc.disk, self._games), next(seeds))
