"""The players who share a disk.

HOUSEHOLD.CFG, with its copy HOUSEHOLD.BAK, is a JSON object whose `format` is "retrotoys players",
at `version` 1. Its `players` each have a `number` and a `name`. `last` is the number of the one who
was chosen last, and `issued` is the highest that was ever given out, since none is used twice.
A household of one who has no name has no such file.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from retrotoys.pc import PC, DiskError
from retrotoys.pc.codepage import displayable
from retrotoys.pc.guest import machine_of
from retrotoys.pc.players_disk import FIRST, UNNAMED, PlayersDisk, owner_and_name
from retrotoys.toys.common.saving import Field, Format, Invalid, Keeper

FILE, SPARE = "HOUSEHOLD.CFG", "HOUSEHOLD.BAK"
MOST_PLAYERS, LONGEST_NAME = 12, 8
_NUMBERS = range(FIRST, 10**9)


class NotAllowed(Invalid):
    """The players cannot be changed so. The text says why."""

    @property
    def sentence(self) -> str:
        return f"{str(self)[0].upper()}{str(self)[1:]}."


def checked_name(typed: str) -> str:
    """The name as the PC shows it. What it cannot show would make two names look alike."""
    name = " ".join(displayable(typed[:100]).split())
    if "?" in name or not name.isprintable():
        raise NotAllowed("a name can have only the PC's own letters and signs, and no ?")
    if not 0 < len(name) <= LONGEST_NAME:
        raise NotAllowed(f"a name has from 1 to {LONGEST_NAME} characters")
    return name


class Household(SimpleNamespace):
    def __init__(
        self, names: Mapping[int, str] = {FIRST: UNNAMED}, last: int = FIRST, issued: int = FIRST
    ) -> None:
        self.names, self.last, self.issued = dict(names), last, issued

    def number_of(self, typed: str) -> int | None:
        """Names that look alike in the PC's capitals, as on a button, are one name."""
        numbers = {displayable(name.upper()): number for number, name in self.names.items()}
        return numbers.get(displayable(checked_name(typed).upper()))

    def add(self, typed: str) -> int:
        if len(self.names) >= MOST_PLAYERS:
            raise NotAllowed(f"there is room for only {MOST_PLAYERS} players")
        self.name(self.issued + 1, typed)
        return self.issued

    def name(self, number: int, typed: str) -> None:
        if (taken_by := self.number_of(typed) or number) != number:
            raise NotAllowed(f"there is already a player named {self.names[taken_by]}")
        self.names[number], self.issued = checked_name(typed), max(self.issued, number)


def _read(document: Field) -> Household:
    found = Household({}, issued=document["issued"].number(_NUMBERS))
    for player in document["players"].items(range(1, 1000)):
        found.name(player["number"].number(_NUMBERS), player["name"].text())
    if FIRST not in found.names:
        raise Invalid(f"it has no player number {FIRST}")
    found.last = document["last"].number(found.names)
    return found


def _write(home: Household) -> dict[str, object]:
    players = [{"number": number, "name": name} for number, name in home.names.items()]
    return {"players": players, "last": home.last, "issued": home.issued}


FORMAT = Format("retrotoys players", 1, _read, _write)


def household(pc: PC) -> Household:
    """Looks at the list, and changes nothing."""
    machine_of(pc).note_reading(None)
    return _with_strays(pc, _keeper(pc).open(FILE, FORMAT, spare=SPARE).value or Household())


def check(pc: PC) -> None:
    """Opens the list as a change would, which leaves each complaint in `pc.notices`."""
    with _keeper(pc) as keeper:
        keeper.open(FILE, FORMAT, spare=SPARE)


def is_saved(pc: PC, home: Household) -> bool:
    """Whether the disk holds just that list, so that there is nothing to mend."""
    with suppress(DiskError):
        data = pc.disk.read(FILE)
        return data == FORMAT.encode(home) or (data is None and home == Household())
    return False


@contextmanager
def changing(pc: PC) -> Iterator[Household]:
    """Holds the list, and saves what the block does to it. It may raise NotAllowed."""
    machine_of(pc).note_reading(None)
    with _keeper(pc) as keeper:
        keeper.on_failure = lambda reason: None  # A failure is raised below instead.
        file = keeper.open(FILE, FORMAT, spare=SPARE)
        home = _with_strays(pc, listed := file.value or Household())
        if not keeper.trouble:
            if strays := [home.names[n] for n in home.names if n not in listed.names]:
                pc.notices.append(
                    f"Some players' saves were not on the list. They are back, as"
                    f" {', '.join(strays)}, and can be renamed in the launcher."
                )
            yield home
            if home != listed:
                file.put(home)
        elif keeper.claimed:  # Its last line says that nothing will be saved, but games still are.
            pc.notices[-1] = pc.notices[-1].partition("\n")[0]
    if keeper.trouble:
        raise NotAllowed(f"the list of players cannot be saved: {keeper.trouble}")


def choose(pc: PC, name: str) -> Household:
    """Gives `pc` the disk of that player, who is added if they are new."""
    home = household(pc)
    if (number := home.number_of(name)) is None:
        with changing(pc) as home:
            home.last = number = home.number_of(name) or home.add(name)
    elif number != home.last:
        with suppress(NotAllowed), changing(pc) as saved:  # A read-only disk can still be played.
            saved.last = number if number in saved.names else saved.last
    pc.disk = disk_of(pc, number, home.names[number])
    return Household(home.names, number, home.issued)


def present(pc: PC) -> int | None:
    """The number of who is playing, or None where there are no players, as in a kiosk."""
    return pc.disk.number if isinstance(pc.disk, PlayersDisk) else None


def has_been_removed(pc: PC) -> bool:
    """Whether another copy has removed the present player."""
    return present(pc) not in (None, FIRST) and present(pc) not in household(pc).names


def everybody(pc: PC) -> list[PC]:
    """A `pc` for each player, to look at their files through. The present player's is `pc`."""
    if not isinstance(disk := pc.disk, PlayersDisk):
        return [pc]
    machine_of(pc).note_reading(disk)
    names = household(pc).names | {disk.number: disk.player}
    return [
        pc if number == disk.number else PC(machine_of(pc), disk_of(pc, number, name), 0)
        for number, name in names.items()
    ]


def disk_of(pc: PC, number: int, name: str) -> PlayersDisk:
    assert isinstance(pc.disk, PlayersDisk)
    machine_of(pc).note_reading(disk := pc.disk._replace(number=number, player=name))
    return disk


def _keeper(pc: PC) -> Keeper:
    return Keeper(pc, "HOUSEHOLD", "The list of players", quiet=True)


def _with_strays(pc: PC, listed: Household) -> Household:
    """Whoever has files is a player, even if the list has been lost."""
    home = Household(listed.names, listed.last, listed.issued)
    if isinstance(disk := pc.disk, PlayersDisk):
        with suppress(DiskError):
            files = map(owner_and_name, disk.shared.names())
            owners = {number for number, name in files if disk.is_own(name)}
            spare_names = (f"Player{place}" for place in range(2, 100))
            free_names = (name for name in spare_names if not home.number_of(name))
            for number, name in zip(sorted(owners - {*home.names}), free_names, strict=False):
                home.name(number, name)
    return home
