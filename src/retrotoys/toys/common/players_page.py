"""The page on which a player is chosen, added, renamed or removed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.guest import machine_of
from retrotoys.pc.players_disk import FIRST
from retrotoys.toys.common import players
from retrotoys.toys.common.asking import ask, confirm
from retrotoys.toys.common.keypad import read_line
from retrotoys.toys.common.look import BACK, HEADING, MARGIN, QUIET, bar, button, page, tell
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.players import LONGEST_NAME, MOST_PLAYERS, NotAllowed

_NEW = Choice("N", "New player", "move")
_RENAME, _REMOVE = "R", "Del"
_ABREAST, _WIDTH = 4, 17
_FIELD_ROW, _KEYPAD_ROW = 7, 9


class _GoneBack(Exception):
    pass


async def choose_player(pc: PC) -> None:
    """Asks who is playing, and gives `pc` that player's disk."""
    while True:
        await show_notices(pc)
        home = players.household(pc)
        names = {f"Player {number}": name for number, name in home.names.items()}
        number = next((each for each in home.names if each == players.present(pc)), FIRST)
        name = home.names[number]
        _draw(pc, names, name, can_go=number != FIRST)
        try:
            if (key := await ask(pc, also=["Esc"])) == _RENAME:
                await _ask_name(pc, f"Rename {name}", partial(_rename, pc, number))
            elif key == _REMOVE:
                await _remove(pc, number, name)
            elif key != _NEW.key:
                players.choose(pc, names.get(key, name))
                return
            elif await _ask_name(pc, "New player", partial(_add, pc)):
                return
        except NotAllowed as why:
            pc.notices.append(why.sentence)


def _draw(pc: PC, names: dict[str, str], present: str, *, can_go: bool) -> None:
    page(pc, "Who is playing?")
    tell(pc, 5, "Each player has their own games and scores.", QUIET)
    choices = [Choice(key, name, "move") for key, name in names.items()]
    choices += [_NEW] * (len(choices) < MOST_PLAYERS)
    lines = [choices[first : first + _ABREAST] for first in range(0, len(choices), _ABREAST)]
    for index, line in enumerate(lines):
        row, left = 15 - 2 * len(lines) + 4 * index, (84 - (_WIDTH + 2) * len(line)) // 2
        for place, choice in enumerate(line):
            text = choice.label.upper() if choice == _NEW else choice.label
            button(pc, choice, row, left + (_WIDTH + 2) * place, _WIDTH, text, quiet=choice == _NEW)
    bar(
        pc,
        Choice("Enter", f"Play as {present}", "main"),
        *[Choice(_REMOVE, f"Remove {present}")] * can_go,
        Choice(_RENAME, f"Rename {present}"),
    )


def _add(pc: PC, name: str) -> None:
    with players.changing(pc) as home:
        home.add(name)
    players.choose(pc, name)


def _rename(pc: PC, number: int, name: str) -> None:
    with players.changing(pc) as home:
        home.name(number, name)


async def _remove(pc: PC, number: int, name: str) -> None:
    loss = "Their games and scores go too, but a copy is kept as a zip."
    if await confirm(pc, f"Remove {name}?", loss, keep=f"Keep {name}", lose="Remove"):
        with players.changing(pc) as home:
            if kept := machine_of(pc).put_away(players.disk_of(pc, number, name)):
                pc.notices.append(f"{name}'s saves are kept as {kept}. Load that to undo this.")
            home.names.pop(number, None)
            home.last = home.last if home.last in home.names else FIRST


async def _ask_name(pc: PC, title: str, take: Callable[[str], None]) -> bool:
    """Asks until `take` accepts a name, and returns False if none is given."""
    advice = f"What is the name? It may have {LONGEST_NAME} letters."
    with suppress(_GoneBack):
        while True:
            page(pc, title)
            tell(pc, 5, advice, HEADING)
            bar(pc, Choice("Enter", "Done", "main"), BACK)
            pc.color(0, 7)
            pc.write(_FIELD_ROW, MARGIN, " " * (LONGEST_NAME + 3))
            pc.locate(_FIELD_ROW, MARGIN + 1)
            name = await read_line(pc, limit=LONGEST_NAME, accept=_typed, top=_KEYPAD_ROW)
            if not name:
                break
            try:
                take(name)
                return True
            except NotAllowed as why:
                advice = why.sentence
    return False


def _typed(key: Key, so_far: str) -> str:
    if key == BACK.key:
        raise _GoneBack
    return key.char
