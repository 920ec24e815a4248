"""The A> prompt: it reads a line, and carries it out."""

import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress

from retrotoys.pc import PC
from retrotoys.pc.guest import machine_of
from retrotoys.pc.keyboard import BREAK
from retrotoys.toys import switches
from retrotoys.toys.common import players
from retrotoys.toys.common.about import About
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.players_page import choose_player
from retrotoys.toys.common.text import shipped_text, wrap
from retrotoys.toys.dos import file_commands, saved_hands
from retrotoys.toys.dos.diskette import Diskette
from retrotoys.toys.dos.file_commands import VOLUME, Refused, on_drive_a
from retrotoys.toys.dos.line_editor import LineEditor
from retrotoys.toys.dos.power_on import SYSTEM, load_a_file
from retrotoys.toys.dos.teletype import PROMPT, Stopped, Teletype
from retrotoys.toys.library import Library

Menu = Callable[[], Awaitable[None]]

_DISCLAIMER = "This is an imitation. It runs no DOS and no x86 code."
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MODES = {"MONO": (True, 80), "CO80": (False, 80), "CO40": (False, 40), "40": (False, 40)}
_WRITERS = re.compile(
    "X?COPY|DISKCOPY|FORMAT|MD|MKDIR|RD|RMDIR|LABEL|SYS|EDLIN|BACKUP|RESTORE|RECOVER"
)
_REAL_CLOCK = "The date and the time are the real clock's, and cannot be set here."
_MORE = "-- More --"
_INTO_MORE = re.compile(r"\s*\|\s*MORE\s*$", re.IGNORECASE)
_COMMAND = re.compile(r"\s*(CD(?=\\)|[^\s/<>|]*)(.*)", re.IGNORECASE)  # CD\ needs no space.


class Prompt:
    def __init__(self, pc: PC, screen: Teletype, library: Library, menu: Menu | None) -> None:
        """With no `menu`, the prompt was started from the menu, and MENU goes back to it."""
        self._pc, self._screen, self._library, self._menu = pc, screen, library, menu
        self._is_over = False
        # Each is given the rest of the line.
        self._commands: dict[str, Callable[[str], Awaitable[None]]] = {
            "CD": self._cd,
            "CHDIR": self._cd,
            "CLS": self._cls,
            "DATE": self._date,
            "DEL": self._del,
            "DIR": self._dir,
            "ECHO": self._echo,
            "ERASE": self._del,
            "EXIT": self._exit,
            "HELP": self._help,
            "MENU": self._to_menu,
            "MODE": self._mode,
            "MORE": self._more,
            "PLAYER": self._player,
            "REM": self._rem,
            "REN": self._ren,
            "RENAME": self._ren,
            "TIME": self._time,
            "TYPE": self._type,
            "VER": self._ver,
            "VOL": self._vol,
        }
        self.diskette = Diskette(pc, library.games, self._commands)

    async def run(self) -> None:
        editor = LineEditor(self._pc, self._screen)
        while not self._is_over:
            await show_notices(self._pc)
            await self.obey(await editor.read())

    async def obey(self, line: str) -> None:
        if not line.strip():
            return
        line, is_paged = _INTO_MORE.subn("", line)
        with suppress(Stopped), self._screen.paged(_MORE) if is_paged else nullcontext():
            try:
                await self._carry_out(line)
            except Refused as refusal:
                await self._screen.explain(str(refusal))
        self._screen.new_line()

    async def _carry_out(self, line: str) -> None:
        typed, rest = _COMMAND.findall(line)[0]
        word = on_drive_a(typed)
        if (built_in := word.partition(".")[0]) in self._commands:
            word, rest = built_in, typed[len(typed) - len(word) + len(built_in) :] + rest
        if ">" in rest and word not in ("ECHO", "REM"):
            raise Refused("Access denied")
        if command := self._commands.get(word):
            await command(rest)
        elif game := self.diskette.program(word):
            await self._play(game, rest)
        elif _WRITERS.fullmatch(built_in):
            raise Refused("Access denied")
        elif typed.upper() != "A:":
            raise Refused("Bad command or file name")

    async def _play(self, game: About, rest: str) -> None:
        pc = self._pc
        try:
            changes = switches.settings_from(rest.split())
        except switches.NoSwitch as mistake:
            raise Refused(str(mistake)) from None
        before = {name: getattr(pc.settings, name) for name in switches.SWITCHED}
        pc.change_settings(**changes)
        try:
            await load_a_file(pc, self._screen)
            # The game never gets a key that hurried the drive, since it could answer a question.
            if (early := self._screen.take_early_key()) == "Enter":
                pc.change_settings(show=False)
            elif early == BREAK:
                self._screen.stop_at(early)
            pc.refresh()  # The host takes Ctrl+C back now, in case the toy never waits.
            await self._library.run(pc, game)
        finally:
            # The switches end with the game, but what F1 chose in it lasts.
            is_off_in_settings = machine_of(pc).saved_settings().get("sound") is False
            if pc.settings.sound or "sound" not in changes or is_off_in_settings:
                del before["sound"]
            pc.change_settings(**before)

    async def _dir(self, rest: str) -> None:
        await file_commands.list_files(self._screen, self.diskette, self._pc.columns, rest)

    async def _type(self, rest: str) -> None:
        await file_commands.type_file(self._pc, self._screen, self.diskette, rest)

    async def _more(self, rest: str) -> None:
        with self._screen.paged(_MORE):
            await self._type(rest.strip().removeprefix("<"))

    async def _del(self, rest: str) -> None:
        await saved_hands.delete(self._pc, self._screen, self.diskette, self._library, rest)

    async def _ren(self, rest: str) -> None:
        saved_hands.rename(self._pc, self.diskette, self._library, rest)

    async def _player(self, rest: str) -> None:
        pc, is_new = self._pc, False
        if players.present(pc) is None:
            raise Refused("A kiosk has no players.")
        try:
            if rest.strip():
                is_new = players.household(pc).number_of(rest) is None
                players.choose(pc, rest)
            else:
                with pc.modal():
                    await choose_player(pc)
        except players.NotAllowed as why:
            raise Refused(why.sentence) from None
        await self._screen.explain(f"Current player is {pc.player}{', who is new' * is_new}")

    async def _cls(self, rest: str) -> None:
        self._screen.reset(self._pc.columns)

    async def _echo(self, rest: str) -> None:
        screen, word = self._screen, rest.strip().upper()
        if word in ("ON", "OFF"):
            screen.prompt = PROMPT if word == "ON" else ""
        elif word:
            await screen.say(rest[1:] if rest[0] in " ." else rest)
        else:
            await screen.say(f"ECHO is {'on' if screen.prompt else 'off'}")

    async def _rem(self, rest: str) -> None:
        """A remark does nothing."""

    async def _cd(self, rest: str) -> None:
        if rest.strip().upper() in ("", "A:"):
            await self._screen.say("A:\\")
        elif on_drive_a(rest.strip()) not in ("", "."):
            raise Refused("Invalid directory")

    async def _ver(self, rest: str) -> None:
        for line in ("", SYSTEM, _DISCLAIMER):
            await self._screen.explain(line)

    async def _vol(self, rest: str) -> None:
        on_drive_a(rest.strip())
        await self._screen.say()
        await self._screen.say(VOLUME)

    async def _date(self, rest: str) -> None:
        now = self._pc.clock()
        day = _WEEKDAYS[now.weekday()]
        await self._screen.say(f"Current date is {day} {now.month:2}-{now.day:02}-{now.year}")
        if rest.strip():
            raise Refused(_REAL_CLOCK)

    async def _time(self, rest: str) -> None:
        now = self._pc.clock()
        hundredths = now.microsecond // 10_000
        await self._screen.say(f"Current time is {now.hour:2}:{now:%M:%S}.{hundredths:02}")
        if rest.strip():
            raise Refused(_REAL_CLOCK)

    async def _mode(self, rest: str) -> None:
        modes = _MODES | {"80": (self._pc.mono, 80)}
        if (mode := modes.get(rest.strip().upper())) is None:
            raise Refused("Invalid parameter; use MODE MONO, MODE CO80 or MODE CO40")
        mono, columns = mode
        self._pc.change_settings(mono=mono)
        self._screen.reset(columns)

    async def _help(self, rest: str) -> None:
        """Each row of the page is a command and, after a tab, what it does."""
        screen = self._screen
        with screen.paged(_MORE):
            await screen.say("", [("Command", "What it does")])
            for row in shipped_text("dos/help.txt").splitlines():
                command, _, does = row.partition("\t")
                if not does:
                    await screen.explain(row)
                elif self._pc.columns == 80:
                    await screen.say(f"{command:20}{does}", [(command, does)])
                else:
                    await screen.say(command, [(command, does)])
                    for part in wrap(does, 38):
                        await screen.say(f"  {part}", [])

    async def _to_menu(self, rest: str) -> None:
        if self._menu is None:
            self._is_over = True
            return
        with self._pc.modal():
            await self._menu()
        if self._pc.mono != self._pc.settings.mono:
            self._screen.reset()

    async def _exit(self, rest: str) -> None:
        self._is_over = True
