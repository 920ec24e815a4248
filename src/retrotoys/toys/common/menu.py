"""The menu, which has one shape in every game."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.effects import silence, toggle_sound
from retrotoys.toys.common.keys import raising
from retrotoys.toys.common.look import FAINT, HEADING, MARGIN, MENU, TEXT, bar, page, rule

Trap = Callable[[], object]

_CONTINUE = Choice("Esc", "Continue", "main")
_COLUMNS, _WIDTH = (MARGIN, 45), 33
_FIRST_ROW, _LAST_ROW = 5, 21


class Entry(NamedTuple):
    """A line of the menu. Without `run`, the menu closes and the game is given the key."""

    key: str
    label: str
    run: Trap | None = None  # It may be async, and may raise to leave the screen beneath.
    value: str = ""  # An entry with a value and a `run` changes it, and leaves the menu open.


class Menu(NamedTuple):
    """What applies now. Sound, Aids and Quit are added to it."""

    title: str
    ways: Sequence[Entry]  # These are New game, Today's deal, Lesson, Scores and How to play.
    extras: Sequence[Entry] = ()  # Up to six are the game's own.
    give_up: Entry | None = None


class _Reopen(Exception):
    """The menu was asked for on a page that it had opened."""


@contextmanager
def game_menu(pc: PC, menu: Callable[[], Menu], redraw: Trap, *, corner: int) -> Iterator[None]:
    """Offers the menu while the block lasts. A `modal` that is to offer it too keeps "Tab".

    `redraw` is called once the screen is back, if a value or the face has changed. A screen with
    no bar shows a pointer the menu's button in the `corner` row.
    """
    trap = partial(_open, pc, menu, redraw)
    with pc.on_keys({MENU.key: trap}), pc.offering(MENU, corner=corner):
        yield


async def _open(pc: PC, menu: Callable[[], Menu], redraw: Trap) -> None:
    silence(pc)
    while True:
        with pc.modal(MENU.key):
            entry, has_changed = await _choose(pc, menu)
        if has_changed:
            await _call(redraw)
        if entry is None:
            return
        with suppress(_Reopen), pc.on_keys({MENU.key: raising(_Reopen)}):
            await _call(entry.run or partial(pc.press, entry.key))
            return


async def _choose(pc: PC, menu: Callable[[], Menu]) -> tuple[Entry | None, bool]:
    """Returns the entry that closes the menu, and whether anything was changed on the way."""
    has_changed = False
    while True:
        entries = _draw(pc, menu())
        entry = entries.get(await ask(pc))
        if not (entry and entry.value and entry.run):
            return entry, has_changed
        await _call(entry.run)
        has_changed = True


def _draw(pc: PC, menu: Menu) -> dict[str, Entry]:
    focus, toggle = pc.focus, partial(toggle_sound, pc, partial(_draw, pc, menu))
    sound = Entry("F1", "Sound", toggle, _on_or_off(pc.settings.sound))
    aids = Entry("A", "Aids", partial(_switch_aids, pc), _on_or_off(pc.aids))
    page(pc, menu.title, "Menu")
    placed = [(_LAST_ROW, _COLUMNS[1], Entry("F7", "Quit"))]
    placed += [(_LAST_ROW, _COLUMNS[0], menu.give_up)] if menu.give_up else []
    for column, entries in zip(_COLUMNS, (menu.ways, [*menu.extras, sound, aids]), strict=True):
        placed += [(_FIRST_ROW + 2 * place, column, one) for place, one in enumerate(entries)]
    for row, column, (key, label, _, value) in placed:
        text = f"{label}: {value}" if value else label
        pc.write(row, column, f"{text} ".ljust(_WIDTH - len(key) - 1, "·"), FAINT.on(pc))
        pc.write(row, column, text, TEXT.on(pc))
        pc.write(row, column + _WIDTH - len(key), key, HEADING.on(pc))
        pc.offer(Choice(key, text), (row, column - 1, _WIDTH + 2, 1))
    rule(pc, _LAST_ROW - 1)
    bar(pc, _CONTINUE)
    pc.focus = focus
    return {entry.key: entry for _, _, entry in placed}


def _on_or_off(is_on: bool) -> str:
    return "on" if is_on else "off"


def _switch_aids(pc: PC) -> None:
    pc.change_settings(aids=not pc.aids, purist=pc.aids)


async def _call(function: Trap) -> None:
    if isinstance(outcome := function(), Awaitable):
        await outcome
