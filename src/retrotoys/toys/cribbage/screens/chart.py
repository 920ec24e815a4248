"""A name's latest games against par, as bars above and below a line."""

from collections.abc import Sequence
from math import ceil

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.standings import CHARTED_GAMES
from retrotoys.toys.cribbage.screens.style import GREY, WHITE, YELLOW

_AVERAGED = 5  # The trend is the average of this many games.
_ABOVE, _BELOW = Ink(0x0A, 0x0F), Ink(0x04, 0x07)
_TREND_ON_ABOVE, _TREND_ON_BELOW = Ink(0x2E, 0x70), Ink(0x4E, 0x70)


def draw_chart(pc: PC, leads: Sequence[int], top: int, height: int) -> None:
    """Draws each game's points above par, oldest first. The last two rows tell of the trend."""
    wide = pc.columns // 40
    left = (pc.columns - wide * CHARTED_GAMES) // 2 + 4
    highest, lowest = max(*leads, 0), max(-min(leads), 0)
    step = max(ceil((highest + lowest) / (height - 4)), 1)  # Rounding up may cost one more row.
    above, below = ceil(highest / step), ceil(lowest / step)
    par_row = top + above + (height - 3 - above - below) // 2
    pc.write(par_row, left - 4, "PAR " + "─" * wide * CHARTED_GAMES, WHITE.on(pc))
    for rows in filter(None, (above, -below)):
        pc.write(par_row - rows, left - 5, f"{rows * step:+4}", GREY.on(pc))
    for game, lead in enumerate(leads):
        column = left + wide * game
        filled = _draw_bar(pc, par_row, column, lead / step)
        rows = round(_average(leads[: game + 1]) / step)
        on_bar = _TREND_ON_ABOVE if lead > 0 else _TREND_ON_BELOW
        pc.write(par_row - rows, column, "•", (on_bar if rows in filled else YELLOW).on(pc))
    centre(pc, top + height - 1, _trend(leads), YELLOW.on(pc))


def _draw_bar(pc: PC, par_row: int, column: int, rows: float) -> list[int]:
    """Draws a bar to the nearest half row, and returns the heights of its whole rows."""
    sign, ink, tip = (1, _ABOVE, "▄") if rows > 0 else (-1, _BELOW, "▀")
    whole, half = divmod(max(round(2 * abs(rows)), bool(rows)), 2)
    for height, shape in enumerate("█" * whole + tip * half, 1):
        pc.write(par_row - sign * height, column, shape, ink.on(pc))
    return [sign * height for height in range(1, whole + 1)]


def _average(leads: Sequence[int]) -> float:
    latest = leads[-_AVERAGED:]
    return sum(latest) / len(latest)


def _trend(leads: Sequence[int]) -> str:
    text = f"• AVERAGE OF LAST {min(len(leads), _AVERAGED)}: {_average(leads):+.1f}"
    if len(leads) <= _AVERAGED:
        return text
    change = round(_average(leads) - _average(leads[:_AVERAGED]), 1)
    return f"{text}, {'UP' if change > 0 else 'DOWN'} {abs(change)}" if change else f"{text}, LEVEL"
