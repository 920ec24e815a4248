"""The calendar: a month of days, with what became of their deals in one game or in two."""

from collections.abc import Mapping
from datetime import date, timedelta

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.days import Days, runs_in_words
from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.common.look import BACK, HEADING, QUIET, TEXT, bar, page, tell
from retrotoys.toys.common.sharing import share_button
from retrotoys.toys.common.text import Ink

MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September"]
MONTHS += ["October", "November", "December"]
_WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
_EARLIER, _LATER = Choice("PgUp", "Previous month", "move"), Choice("PgDn", "Next month", "move")
_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_EARLIEST = date(1986, 1, 1)  # A deal's number has two digits for the year, so dates would repeat.
_FIRST_ROW, _DAY_WIDTH = 7, 10
_CHOSEN, _GOOD, _MARKED = Ink(0xE0, 0x70), Ink(0xA0, 0x0F), Ink(0x30, 0x0F)
_TO_COME = Ink(0x17, 0x07)


async def pick_day(pc: PC, games: Mapping[Choice, Days], chosen: date) -> tuple[str, date]:
    """Returns a key and the chosen day. Each game has a choice, whose label names it.

    With one game, the key is Enter if the day was taken, or else Esc or that of SHARE. With two,
    a click only chooses a day, and the key is Esc or that of a game.
    """
    today = pc.clock().date()
    chosen = min(chosen, today)  # The clock may have been put back.
    while True:
        days = (chosen.replace(day=1) + timedelta(count) for count in range(31))
        month = [day for day in days if day.month == chosen.month]
        _draw_month(pc, games, month, chosen, today)
        bar(pc, _EARLIER, *[_LATER] * (month[-1] < today), *_choices(pc, games, chosen), BACK)
        moves = {key: chosen + timedelta(days) for key, days in _STEPS.items()}
        moves |= {"PgUp": month[0] - timedelta(1), "PgDn": month[-1] + timedelta(1)}
        moves |= {"Home": today, "End": today}
        picks = {f"Day {day.day}": day for day in month}
        key = await ask(pc, also=moves)
        if key in picks and len(games) == 1:
            return "Enter", picks[key]
        if key not in moves | picks:
            return key, chosen
        chosen = min(max((moves | picks)[key], _EARLIEST), today)


def _choices(pc: PC, games: Mapping[Choice, Days], day: date) -> list[Choice]:
    days, *others = games.values()
    if others:
        return list(games)
    if days.on(day):
        return [Choice("Enter", "Review", "main"), *share_button(pc)]
    return [Choice("Enter", "Continue" if deal_of_the_day(day) in days.begun else "Play", "main")]


def _draw_month(
    pc: PC, games: Mapping[Choice, Days], month: list[date], chosen: date, today: date
) -> None:
    month_name, width = MONTHS[chosen.month - 1], 6 if len(games) == 1 else 3
    page(pc, f"{month_name} {chosen.year}", "Calendar")
    for weekday, name in enumerate(_WEEKDAYS):
        pc.write(5, _column(weekday), name, QUIET.on(pc))
    cells = [""] * month[0].weekday()
    for place, day in enumerate(month, len(cells)):
        cells.append(str(day.day))
        row, column = _FIRST_ROW + 2 * (place // 7), _column(day.weekday())
        ink = _CHOSEN if day == chosen else _TO_COME if day > today else TEXT
        pc.write(row, column, f"{day.day:2}".ljust(_DAY_WIDTH), ink.on(pc))
        pc.write(row, column - 1, " " * (day == chosen), ink.on(pc))
        if day > today:
            continue
        label, left = f"{day.day} {month_name}.", column + 3
        for game, days in games.items():
            mark, words, mark_ink = _describe(days, day, today, game.label[0] * (len(games) > 1))
            mark_ink = ink if day == chosen else mark_ink
            pc.write(row, left, f"{mark:^{width}.{width}}", mark_ink.on(pc))
            label, left = f"{label} {game.label}: {words}.", left + width
            cells[-1] += f"\n{'…' if len(mark) > 4 else mark}" * bool(mark)
        area = row, column, _DAY_WIDTH, 2
        choice, is_chosen = Choice(f"Day {day.day}", label, "move"), day == chosen
        pc.offer(choice, area, first=is_chosen, text=cells[-1], chosen=is_chosen)
        if is_chosen:
            below = tell(pc, 19, label, HEADING)
    pc.say(5, _WEEKDAYS, *(cells[start : start + 7] for start in range(0, len(cells), 7)))
    (_, days), *others = games.items()
    if others:
        note = "By each game's initial: ▲ par or better, ▼ below par, ? begun."
    else:
        note = f"Figures are points against par. {runs_in_words(days.played, today)}"
    if below <= 21:  # A long sentence about the day takes the note's room.
        tell(pc, 21, note, QUIET)


def _describe(days: Days, day: date, today: date, initial: str) -> tuple[str, str, Ink]:
    """Returns the mark for a day's cell, the same in words, and the mark's ink.

    A game that shares the calendar has room only for its initial and a sign.
    """
    if outcome := days.on(day):
        words = f"{outcome.guest} {outcome.score}, par {outcome.par}".lstrip()
        words += f", {outcome.note} (*)" * bool(outcome.note)
        mark = f"{outcome.lead:+}{'*' * bool(outcome.note)}"
        if initial:
            mark = initial + ("*" if outcome.note else "▲" if outcome.lead >= 0 else "▼")
        return mark, words, _GOOD if outcome.lead >= 0 else _MARKED
    if deal_of_the_day(day) in days.begun:
        return f"{initial}?" if initial else "begun", "begun", _MARKED
    if not initial and day != today and day in days.played:
        return "played", "a game was finished, but this deal has no score", _MARKED
    return "", "not played", TEXT


def _column(weekday: int) -> int:
    return 3 + (_DAY_WIDTH + 1) * weekday
