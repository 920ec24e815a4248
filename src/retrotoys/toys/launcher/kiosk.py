"""Unattended running: an attract loop, and a clean machine for each visitor."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from itertools import count, cycle
from math import ceil

from retrotoys.pc import PC, DiskError
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.guest import Guest, guest, key_or_nudge, machine_of
from retrotoys.pc.machine import SECOND
from retrotoys.pc.video import Banner
from retrotoys.toys.common.about import About, Choices
from retrotoys.toys.launcher import program as launcher
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.look import page
from retrotoys.toys.launcher.posters import pairs, placed, poster

INVITATION = "PRESS ANY KEY TO PLAY"
_INVITATION_TO_TOUCH = "PRESS ANY KEY, OR TOUCH"
IDLE_SECONDS = 120
_COUNTDOWN_SECONDS = 20
_LONGEST_REEL = 600 * SECOND
_LINGER = 2 * SECOND  # A reel's last picture stays this long, even if the reel fails at once.
_BILLBOARD_SECONDS = 3
_BEAT = SECOND // 2
_SEEDS_A_GUEST = 1_000_000  # Guests' seeds lie far apart, as the menu adds one for each game.


def kiosk(game: About | None, own_toy: Toy | None, choices: Choices | None = None) -> Toy:
    """Returns a kiosk for the given toy or game or, with neither, for all the games."""
    games = [game] if game else list(GAMES.values())
    reels: list[Toy] = [*(each.demo for each in games), partial(_billboard, games)]
    menu = partial(launcher.main, choices=choices, games=games, for_visitor=True)

    async def visit(pc: PC) -> None:
        # Someone who points gets the menu even for one game, so a second touch starts its quick
        # game.
        await (menu if game is None or pc.pointing else game.load(choices))(pc)

    return lambda pc: _Kiosk(pc).run([own_toy] if own_toy else reels, own_toy or visit)


async def _billboard(games: list[About], pc: PC) -> None:
    for pair in pairs(games):
        page(pc)
        for game, left in placed(pair):
            poster(pc, left, game)
        await pc.sleep(_BILLBOARD_SECONDS)


class _Kiosk:
    def __init__(self, pc: PC) -> None:
        self._pc, self._machine = pc, machine_of(pc)
        self._owners_settings = pc.settings
        self._seed_offsets = count(0, _SEEDS_A_GUEST)

    async def run(self, reels: list[Toy], offered: Toy) -> None:
        while True:
            for reel in cycle(reels):
                if await self._attract(reel):
                    break
            with self._afresh(sound=True), self._guest(offered, self._visitors_disk()) as visit:
                await self._serve(visit)

    async def _attract(self, reel: Toy) -> bool:
        """Shows one reel, and says whether a visitor has come."""
        sound = self._owners_settings.attract_sound
        with self._afresh(sound=sound), self._guest(reel, MemoryDisk()) as show:
            return await self._invite(show, _LONGEST_REEL) or await self._invite(None, _LINGER)
        # The reel has failed.
        return await self._invite(None, _LINGER)

    async def _invite(self, show: Guest | None, length: int) -> bool:
        machine = self._machine
        end = machine.now + length
        while machine.now < end and (show is None or show.program.running):
            beat, into_beat = divmod(machine.now, _BEAT)
            gap = " " * (4 - beat % 4)
            words = _INVITATION_TO_TOUCH if self._pc.pointing else INVITATION
            machine.banner = Banner(25, (f"►►►{gap}{words}{gap}◄◄◄",))
            wait = (_BEAT - into_beat) / SECOND
            # A lost focus would halt a game that nobody is there to restart.
            key = await (show.attend(wait, blur=False) if show else key_or_nudge(self._pc, wait))
            if key and not key.held:
                return True
        return False

    async def _serve(self, visit: Guest) -> None:
        """Passes keys on until the visitor has left. A stuck key does not count as a visitor."""
        machine = self._machine
        end, pressed = machine.now + IDLE_SECONDS * SECOND, False
        while visit.program.running and (left := end - machine.now) > 0:
            seconds = ceil(left / SECOND)
            is_late = seconds <= _COUNTDOWN_SECONDS
            machine.banner = _countdown(seconds, self._pc.pointing) if is_late else None
            next_figure = min(seconds - 1, _COUNTDOWN_SECONDS)
            key = await visit.attend(left / SECOND - next_figure)
            if key and not key.held:
                end, pressed = machine.now + IDLE_SECONDS * SECOND, True
            # The key that woke the kiosk may still be repeating, and the countdown hides the game.
            if key and pressed and not machine.banner:
                visit.program.press(key)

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

    def _guest(self, toy: Toy, disk: Disk) -> AbstractContextManager[Guest]:
        return guest(self._pc, toy, disk, next(self._seed_offsets))

    def _visitors_disk(self) -> Disk:
        disk = MemoryDisk()
        for game in GAMES.values():
            with suppress(DiskError):
                if manual := self._pc.disk.read(game.manual):
                    disk.write(game.manual, manual)
        return disk


def _countdown(seconds: int, pointing: bool) -> Banner:
    question = f"STILL THERE?  {'TOUCH OR PRESS' if pointing else 'PRESS A KEY'} TO GO ON"
    return Banner(11, ("", question, "", f"STARTING OVER IN {seconds:>2}", ""))
