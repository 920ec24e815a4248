"""The pages on which the settings are changed. Each change is made and saved at once."""

from collections.abc import Sequence

from retrotoys.pc import PC, Choice, DiskError
from retrotoys.pc.guest import machine_of
from retrotoys.pc.settings import PC_SETTINGS, Setting, Value
from retrotoys.toys.common import look
from retrotoys.toys.common.about import About
from retrotoys.toys.common.asking import answer_to
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.keys import is_pads_back
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.text import Ink
from retrotoys.toys.launcher import subjects
from retrotoys.toys.launcher.letters import letter_of, words_of

_DONE = Choice("Esc", "Done", "main")
_TURNS = {"M": 1, look.NEXT.key: 1, look.PREVIOUS.key: -1}
_FIRST_ROW, _PURPOSE_ROW = 5, 21
_VALUES, _VALUE_WIDTH = 22, 14
_IN_FORCE, _ON_OFFER = Ink(0xB0, 0x70), Ink(0x07, 0x07)
_NOT_SAVED = "* for this run only"
_REFRESH_SECONDS = 0.5  # F11 changes a setting without sending a key, so the page looks this often.


async def show_settings(pc: PC, games: Sequence[About], choices: dict[str, Value]) -> None:
    """Changes the PC's settings, and in `choices` the games' own."""
    absent = subjects.NOT_IN_A_BROWSER if machine_of(pc).in_browser else ()
    declared = PC_SETTINGS | {row.key: row for game in games for row in game.settings}
    settings = [row for row in declared.values() if row.label and row.key not in absent]
    pages = _Pages(pc, settings, choices)
    while True:
        pages.draw()
        drawn, key = (pc.settings, pages.saved), None
        while key is None and (pc.settings, machine_of(pc).saved_settings()) == drawn:
            key = await pc.key(_REFRESH_SECONDS)
        if key is not None:
            name = await answer_to(pc, key, [*_TURNS, *pages.letters])
            if name == _DONE.key or is_pads_back(key):
                return
            await pages.take(name)


class _Pages:
    def __init__(self, pc: PC, settings: list[Setting], choices: dict[str, Value]) -> None:
        self._pc, self._choices = pc, choices
        self._pages = subjects.pages_of(settings)
        self._rows = {row.key: row for rows in self._pages.values() for row in rows}
        self.letters = {key: one for one in reversed(settings) if (key := letter_of(one.label))}
        self.saved: dict[str, Value] = {}
        self._chosen = next(iter(self._rows.values()))  # Its page and its purpose are shown.
        self._pressed = ""  # A pad's highlight stays on this spot.
        self._spots: dict[str, tuple[Setting, Value]] = {}

    async def take(self, name: str | None) -> None:
        self._pressed, titles = name or self._pressed, list(self._pages)
        if name in _TURNS:
            name = titles[(titles.index(self._subject) + _TURNS[name]) % len(titles)]
        if name in self._pages:
            self._chosen = self._pages[name][0]
        elif name in self._spots:
            self._chosen, value = self._spots[name]
            await self._change(self._chosen, value)
        elif name in self.letters:
            setting = self.letters[name]
            self._chosen, values = self._rows[subjects.row_key(setting)], setting.values
            place = values.index(subjects.value_of(setting, self._in_force))
            await self._change(setting, values[(place + 1) % len(values)])
        elif self._pc.focus in self._spots:
            self._chosen = self._spots[self._pc.focus][0]

    @property
    def _subject(self) -> str:
        return next(title for title, rows in self._pages.items() if self._chosen in rows)

    @property
    def _in_force(self) -> dict[str, Value]:
        return self._choices | self._pc.settings._asdict()

    async def _change(self, row: Setting, value: Value) -> None:
        pc, changes = self._pc, subjects.changes_for(row, value)
        if row.key in PC_SETTINGS or len(changes) > 1:
            pc.change_settings(**changes)
        else:
            self._choices |= changes
        if row.key in ("sound", "volume", "speaker"):
            tones(pc, (523, 0.07), (784, 0.1))
        try:
            if subjects.value_of(row, self.saved) != value:
                for key, each in changes.items():
                    machine_of(pc).save_setting(key, each)
        except DiskError as why:
            pc.notices.append(f"Cannot save the settings: {why}. The change lasts until you quit.")
            await show_notices(pc)

    def draw(self) -> None:
        pc, focus, rows = self._pc, self._pc.focus, self._pages[self._subject]
        self.saved, self._spots = machine_of(pc).saved_settings(), {}
        look.page(pc, "Settings")
        self._draw_subjects()
        for place, row in enumerate(rows):
            self._draw_row(_FIRST_ROW + 2 * place, row)
        look.rule(pc, _PURPOSE_ROW - 1)
        look.tell(pc, _PURPOSE_ROW, self._chosen.purpose, look.QUIET, width=78)
        look.bar(pc, _DONE, look.PREVIOUS, look.NEXT, first=self._pressed)
        if not all(map(self._is_saved, rows)):
            look.tell(pc, look.BAR_ROW + 1, _NOT_SAVED, look.HEADING, 78 - len(_NOT_SAVED), 80)
        pc.focus = focus if focus in pc.choices else None

    def _is_saved(self, row: Setting) -> bool:
        return subjects.value_of(row, self._in_force) == subjects.value_of(row, self.saved)

    def _draw_subjects(self) -> None:
        pc, width = self._pc, min(_VALUE_WIDTH, (78 - _VALUES) // len(self._pages))
        for place, title in enumerate(self._pages):
            left = _VALUES + width * place
            if title == self._subject:
                pc.write(2, left, title.upper().center(width - 1), look.HEADING.on(pc))
                pc.write(3, left, "▀" * (width - 1), look.HEADING.on(pc))
                pc.say(3, title)
            else:
                look.button(
                    pc, Choice(title, f"{title} settings"), 1, left, width - 1, title.upper()
                )

    def _draw_row(self, line: int, row: Setting) -> None:
        pc, label, now = self._pc, words_of(row.label), subjects.value_of(row, self._in_force)
        mark = "" if self._is_saved(row) else " *"
        ink = look.HEADING if row == self._chosen else look.TEXT
        pc.write(line, look.MARGIN, label + mark, ink.on(pc))
        pc.say(line, f"{label}: {_word_for(row, now)}{mark}")
        if isinstance(row.values, range):
            self._draw_slider(line, row, row.values.index(int(now)))
            return
        width = min(_VALUE_WIDTH, (78 - _VALUES) // len(row.values))
        for place, value in enumerate(row.values):
            word, left = _word_for(row, value), _VALUES + width * place
            ink = _IN_FORCE if value == now else _ON_OFFER
            pc.write(line, left, word.center(width - 1), ink.on(pc))
            choice = Choice(f"{row.key}={word}", f"{label}: {word}", "move")
            self._offer(choice, (line, left, width - 1, 2), row, value)

    def _draw_slider(self, line: int, row: Setting, place: int) -> None:
        pc, last, label = self._pc, len(row.values) - 1, words_of(row.label)
        pc.write(line, _VALUES, f"  ◄   {' · ' * 10}   ►  {row.values[place]:>2}", look.TEXT.on(pc))
        pc.write(line, _VALUES + 6, "██ " * (10 * place // max(last, 1)), look.QUIET.on(pc))
        for left, word, step in ((_VALUES, "less", -1), (_VALUES + 21, "more", 1)):
            choice = Choice(f"{row.key}={word}", f"{label}: {word}", "move")
            value = row.values[min(max(place + step, 0), last)]
            self._offer(choice, (line, left, 21, 2), row, value)

    def _offer(self, choice: Choice, area: Sequence[int], row: Setting, value: Value) -> None:
        first = choice.key == self._pressed or not (self._spots or self._pressed in _TURNS)
        is_slider, word = isinstance(row.values, range), choice.key.partition("=")[2]
        chosen = not is_slider and value == subjects.value_of(row, self._in_force)
        self._pc.offer(choice, area, first=first, rapid=is_slider, text=word, chosen=chosen)
        self._spots[choice.key] = row, value


def _word_for(row: Setting, value: Value) -> str:
    if row.words:
        return row.words[row.values.index(value)]
    return ("Off", "On")[value] if isinstance(value, bool) else str(value).capitalize()
