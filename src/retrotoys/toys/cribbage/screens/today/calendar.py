"""A month of days, each with what became of it. It knows no game."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import HEADING, QUIET, TEXT, page, tell
from retrotoys.toys.common.text import Ink

_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
_FIRST_ROW, _DAY_WIDTH = 7, 10
_CHOSEN, _GOOD, _MARKED = Ink(0xE0, 0x70), Ink(0xA0, 0x0F), Ink(0x30, 0x0F)
_TO_COME = Ink(0x17, 0x07)


class Day(NamedTuple):
    sentence: str
    action: str  # This is the label of the button that takes the day.
    mark: str = ""  # The day's cell has room for six characters.
    is_good: bool = False
    commands: tuple[Choice, ...] = ()


def day_key(day: date) -> str:
    return f"Day {day.day}"


def draw_month(pc: PC, days: Mapping[date, Day | None], chosen: date, note: str) -> None:
    """A day that has yet to come is None."""
    month = _MONTHS.split()[chosen.month - 1]
    page(pc, f"{month} {chosen.year}", "Calendar")
    for weekday, name in enumerate(_WEEKDAYS):
        pc.write(5, _column(weekday), name, QUIET.on(pc))
    for place, (when, day) in enumerate(days.items(), min(days).weekday()):
        row, column = _FIRST_ROW + 2 * (place // 7), _column(when.weekday())
        if day is None:
            pc.write(row, column, f"{when.day:3}", _TO_COME.on(pc))
            continue
        ink = _CHOSEN if when == chosen else _GOOD if day.is_good else _MARKED if day.mark else TEXT
        pc.write(row, column, f"{when.day:3} {day.mark:6.6}", ink.on(pc))
        label = f"{when.day} {month}: {day.sentence}"
        area = row, column, _DAY_WIDTH, 2
        pc.offer(Choice(day_key(when), label, "move"), area, first=when == chosen)
        if when == chosen:
            tell(pc, 19, label, HEADING)
    tell(pc, 21, note, QUIET)


def _column(weekday: int) -> int:
    return 3 + (_DAY_WIDTH + 1) * weekday
