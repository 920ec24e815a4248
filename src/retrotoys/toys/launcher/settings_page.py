"""The pages on which the settings are changed. Each change is made and saved at once."""

from collections.abc import Sequence
from typing import TypeVar

from retrotoys.pc import PC, DiskError, Key
from retrotoys.pc.guest import machine_of
from retrotoys.pc.settings import PC_SETTINGS, Setting, Value
from retrotoys.toys.common.about import About
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.keys import is_pads_back
from retrotoys.toys.common.text import Ink, centre, wrap
from retrotoys.toys.launcher.look import (
    ALERT,
    BACKDROP,
    CHOSEN,
    PANEL,
    Button,
    Inks,
    button_row,
    letter_of,
    page,
    panel,
    say,
    say_centred,
)

T = TypeVar("T")

_NOT_IN_A_BROWSER = ("crt", "fullscreen", "attract_sound")
VOLUME, _CRT, _TUBE = PC_SETTINGS["volume"], PC_SETTINGS["crt"], PC_SETTINGS["tube"]

_NOT_SAVED = " * this run only "
_FOOTER = "{↑ ↓} choose      {← →} change      {Esc} back to the menu"
_FOOTER_FOR_POINTING = "Pick a value to change it, or a name to read what it does"
# The Menu button keeps clear of the front page's Quit, so a second click cannot close retrotoys.
_BUTTONS = (
    Button("{Esc} Menu", "Esc"),
    Button("{PgUp} Previous", "PgUp"),
    Button("{M}ore settings", "PgDn"),
)
_TOP, _LEFT, _WIDTH = 6, 11, 60
_LABELS, _VALUES, _VALUES_WIDTH = _LEFT + 3, _LEFT + 25, 33
_ROWS_A_PAGE = 7
_LABEL = PANEL._replace(key=Ink(0x0E, 0x09))
_IN_FORCE, _LOUDNESS = Ink(0x2F, 0x70), Ink(0x0A, 0x0F)
_FOR_THIS_RUN = Ink(0x6F, 0x70)
_SLIDES = {"Quieter": -1, "Louder": 1}
_TURNS = {"M": 1, "PgDn": 1, "PgUp": -1}
_REFRESH_SECONDS = 0.5  # F11 changes a setting without sending a key, so the page looks this often.


async def show_settings(pc: PC, games: Sequence[About], choices: dict[str, Value]) -> None:
    """Changes the PC's settings, and in `choices` the games' own."""
    absent = _NOT_IN_A_BROWSER if machine_of(pc).in_browser else ()
    pages = _Pages(pc, [row for row in rows_for(games) if row.key not in absent], choices)
    while True:
        pages.draw()
        drawn, key = pc.settings, None
        while key is None and pc.settings == drawn:
            key = await pc.key(_REFRESH_SECONDS)
        if key is None:
            continue
        if key == "Esc" or is_pads_back(key):
            return
        pages.take(key)


def rows_for(games: Sequence[About]) -> list[Setting]:
    """Lists the settings that have a row. The tube has none, as it shares the CRT's row."""
    declared = PC_SETTINGS | {row.key: row for game in games for row in game.settings}
    del declared[_TUBE.key]
    return [row for row in declared.values() if row.label]


class _Pages:
    def __init__(self, pc: PC, rows: list[Setting], choices: dict[str, Value]) -> None:
        self._pc, self._rows, self._choices = pc, rows, choices
        self._saved = machine_of(pc).saved_settings()
        self._trouble = ""  # This says why the latest change was not saved.
        self._pages = [rows[top : top + _ROWS_A_PAGE] for top in range(0, len(rows), _ROWS_A_PAGE)]
        tube = [_TUBE] if _CRT in rows else []
        self._letters = {letter_of(row.label): row for row in (*reversed(rows), *tube)}
        self._chosen = rows[0]
        self._pressed = ""  # A pad's highlight stays on this spot.
        self._spots: dict[str, tuple[Setting, Value | None]] = {}

    def take(self, key: Key) -> None:
        self._pressed, name = key, key.choice([*_TURNS, *self._letters])
        if key in ("Down", "Tab"):
            self._chosen = _along(self._rows, self._chosen_row, 1)
        elif key == "Up":
            # Up from the very first row goes to the bottom of the first page.
            ring = self._pages[0] if self._chosen == self._rows[0] else self._rows
            self._chosen = _along(ring, self._chosen_row, -1)
        elif key in ("Left", "Right") and self._chosen == VOLUME:
            self._slide(-1 if key == "Left" else 1)
        elif key.held:
            pass  # A held key would flick a switch to and fro.
        elif key in _SLIDES:
            self._slide(_SLIDES[key])
        elif key in self._spots:
            self._chosen, value = self._spots[key]
            if value is not None:
                self._change(self._chosen, value)
        elif name in _TURNS:
            self._chosen = self._pages[(self._page_index + _TURNS[name]) % len(self._pages)][0]
        elif name is not None or key in ("Left", "Right", "Enter", " "):
            row = self._chosen = self._letters.get(name or "", self._chosen)
            step = -1 if key == "Left" else 1
            self._change(row, _along(row.values, self._value(row), step))

    @property
    def _chosen_row(self) -> Setting:
        return _CRT if self._chosen == _TUBE else self._chosen

    @property
    def _page_index(self) -> int:
        return self._rows.index(self._chosen_row) // _ROWS_A_PAGE

    def _slide(self, step: int) -> None:
        self._chosen = VOLUME
        if (volume := self._pc.settings.volume + step) in VOLUME.values:
            self._change(VOLUME, volume)

    def _value(self, row: Setting) -> Value:
        in_force: dict[str, Value] = self._choices | self._pc.settings._asdict()
        return in_force.get(row.key, row.usual)

    def _is_saved(self, row: Setting) -> bool:
        return self._value(row) == self._saved.get(row.key, row.usual)

    def _change(self, row: Setting, value: Value) -> None:
        if value == self._value(row) and self._is_saved(row):
            return
        if row.key in PC_SETTINGS:
            self._pc.change_settings(**{row.key: value})
        else:
            self._choices[row.key] = value
        if row.key in ("sound", "volume", "speaker"):
            tones(self._pc, (523, 0.07), (784, 0.1))
        try:
            machine_of(self._pc).save_setting(row.key, value)
        except DiskError as why:
            self._trouble = f"Cannot save the settings: {why}. The change lasts until you quit."
        else:
            self._saved[row.key], self._trouble = value, ""

    def draw(self) -> None:
        pc, index = self._pc, self._page_index
        page(pc, _FOOTER_FOR_POINTING if pc.pointing else _FOOTER)
        panel(pc, _TOP, _LEFT, 16, _WIDTH, f"SETTINGS {index + 1} OF {len(self._pages)}")
        shown = self._pages[index]
        if not all(map(self._is_saved, [*shown, _TUBE] if _CRT in shown else shown)):
            pc.write(_TOP, _LEFT + _WIDTH - len(_NOT_SAVED) - 2, _NOT_SAVED, _FOR_THIS_RUN.on(pc))
        for number, row in enumerate(shown):
            self._draw_row(_TOP + 2 + 2 * number, row)
        button_row(pc, _TOP + 16, _BUTTONS)
        say_centred(pc, 24, self._chosen.purpose, BACKDROP)
        if self._trouble:
            for line, text in zip((24, 25), [*wrap(self._trouble, 78), ""], strict=False):
                say_centred(pc, line, "", ALERT)
                centre(pc, line, text, ALERT.plain.on(pc))

    def _draw_row(self, line: int, row: Setting) -> None:
        pc, is_chosen = self._pc, row == self._chosen_row
        label = f"{' ►'[is_chosen]} {row.label:<19}"
        say(pc, line, _LABELS, label, CHOSEN if is_chosen else _LABEL)
        self._spots[row.key] = row, None
        pc.spot(row.key, line, _LABELS, 19, 2, first=is_chosen)
        if row == VOLUME:
            self._draw_volume(line)
            return
        width = _VALUES_WIDTH // max(len(row.values), 3)
        for number, value in enumerate(row.values):
            word = row.words[number] if row.words else _word_for(value)
            name, column = f"{row.key}={word}", _VALUES + width * number
            if value != self._value(row):
                text, ink = f"  {word}", PANEL.plain
            elif self._is_saved(row):
                text, ink = f"√ {word}", _IN_FORCE
            else:
                text, ink = f"√ {word}*", _FOR_THIS_RUN
            pc.write(line, column, text.ljust(width - 1), ink.on(pc))
            self._spots[name] = row, value
            pc.spot(name, line, column, width - 1, 2, first=name == self._pressed)
        if row == _CRT:
            self._draw_tube(line, _VALUES + 2 * width, width - 1)

    def _draw_tube(self, line: int, column: int, width: int) -> None:
        pc, is_on, is_saved = self._pc, self._pc.settings.tube, self._is_saved(_TUBE)
        ink = (_IN_FORCE if is_saved else _FOR_THIS_RUN) if is_on else PANEL.plain
        text = f"[{' √'[is_on]}] {_TUBE.label}{' ' if is_saved else '*'}"
        say(pc, line, column, text, Inks(ink, ink if is_on else _LABEL.key))
        letter = letter_of(_TUBE.label)
        pc.spot(letter, line, column, width, 2, first=letter == self._pressed)

    def _draw_volume(self, line: int) -> None:
        pc, volume = self._pc, self._pc.settings.volume
        mark = "" if self._is_saved(VOLUME) else "*"
        say(pc, line, _VALUES, f"{{ ◄  }}{'· ' * 10}{{ ►  {volume:>2}{mark}}}", PANEL)
        pc.write(line, _VALUES + 4, "█▌" * volume, _LOUDNESS.on(pc))
        for number, name in enumerate(_SLIDES):
            left = _VALUES + 14 * number
            pc.spot(name, line, left, 14, 2, first=name == self._pressed, rapid=True)


def _along(items: Sequence[T], item: T, step: int) -> T:
    return items[(items.index(item) + step) % len(items)]


def _word_for(value: Value) -> str:
    return ("Off", "On")[value] if isinstance(value, bool) else str(value).title()
