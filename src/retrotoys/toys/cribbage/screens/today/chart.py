"""A name's latest games against par, as bars above and below a line."""

from collections.abc import Sequence
from math import ceil

from retrotoys.pc import PC
from retrotoys.toys.common.look import FAINT, HEADING, QUIET, tell
from retrotoys.toys.common.text import Ink

_AVERAGED = 5  # The trend is the average of this many games.
_LEFT, _WIDTH = 11, 67
_ABOVE, _BELOW = Ink(0x1A, 0x0F), Ink(0x1C, 0x07)
_TREND_ON_ABOVE, _TREND_ON_BELOW = Ink(0xA0, 0x70), Ink(0xC0, 0x70)


def draw_chart(pc: PC, leads: Sequence[int], top: int, height: int) -> None:
    """Draws each game's points above par, oldest first. The last two rows tell of the trend."""
    highest, lowest = max(*leads, 0), max(-min(leads), 0)
    step = max(ceil((highest + lowest) / (height - 4)), 1)  # Rounding up may cost one more row.
    above, below = ceil(highest / step), ceil(lowest / step)
    par_row = top + above + (height - 3 - above - below) // 2
    pc.write(par_row, _LEFT - 2, "─" * (_WIDTH + 2), FAINT.on(pc))
    pc.write(par_row, _LEFT - 6, "PAR", QUIET.on(pc))
    for rows in (above, -below):
        if abs(rows) > 1:
            pc.write(par_row - rows, _LEFT - 7, f"{rows * step:+4}", QUIET.on(pc))
    width = 3 if 4 * len(leads) <= _WIDTH else 1
    for game, lead in enumerate(leads):
        column = _LEFT + (width + 1) * game
        filled = _draw_bar(pc, par_row, column, width, lead / step)
        rows = round(_average(leads[: game + 1]) / step)
        on_bar = _TREND_ON_ABOVE if lead > 0 else _TREND_ON_BELOW
        ink = on_bar if rows in filled else HEADING
        pc.write(par_row - rows, column + width // 2, "•", ink.on(pc))
    pc.say(top, f"Points against par, the oldest game first: {', '.join(map(str, leads))}.")
    tell(pc, top + height - 1, _trend(leads), QUIET)


def _draw_bar(pc: PC, par_row: int, column: int, width: int, rows: float) -> list[int]:
    """Draws a bar to the nearest half row, and returns the heights of its whole rows."""
    sign, ink, tip = (1, _ABOVE, "▄") if rows > 0 else (-1, _BELOW, "▀")
    whole, half = divmod(max(round(2 * abs(rows)), bool(rows)), 2)
    for height, shape in enumerate("█" * whole + tip * half, 1):
        pc.write(par_row - sign * height, column, shape * width, ink.on(pc))
    return [sign * height for height in range(1, whole + 1)]


def _average(leads: Sequence[int]) -> float:
    latest = leads[-_AVERAGED:]
    return sum(latest) / len(latest)


def _trend(leads: Sequence[int]) -> str:
    text = f"A dot is the average of the last {_AVERAGED} games: now {_average(leads):+.1f}"
    change = round(_average(leads) - _average(leads[:_AVERAGED]), 1)
    return f"{text}, {'up' if change > 0 else 'down'} {abs(change)}." if change else f"{text}."
