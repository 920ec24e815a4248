"""The top ten, and the lasting figures."""

from collections.abc import Collection, Sequence
from datetime import date

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.standings import PLACES, Figures, HighScore, Standings
from retrotoys.toys.cribbage.screens.chart import draw_chart
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.style import (
    BLUE_BAR,
    CYAN,
    GREY,
    RED_BAR,
    WHITE,
    YELLOW,
    bar,
    key_in_title,
    new_page,
    plural,
)

NAMES_ON_A_PAGE = 6
_UNFILLED = GREY._replace(colour=0x08)
_TOP_TEN_FORMAT = (">3", "8", ">5", ">3", ">4", ">10")
_FIGURE_FORMAT = ("8", ">7", ">9", ">9")


def draw_top_ten(pc: PC, entries: Sequence[HighScore], earlier: Collection[HighScore]) -> None:
    """Draws the top ten, and picks out the scores that are not among the `earlier` ones."""
    _draw_head(pc, "T O P   T E N", _TOP_TEN_FORMAT, ("", "NAME", "SCORE", "PAR", "SECS", "DATE"))
    for place in range(PLACES):
        ink, cells = _UNFILLED, ["-"] * len(HighScore._fields)
        if place < len(entries):
            ink = CYAN if entries[place] in earlier else YELLOW
            cells = _score_cells(entries[place])
        _draw_row(pc, 5 + 2 * place, ink, _TOP_TEN_FORMAT, (f"{place + 1}.", *cells))
    bar(pc, 25, "UNHELPED GAMES ONLY.  PRESS A KEY", BLUE_BAR)


def draw_figures(pc: PC, standings: Standings, today: date, page: int) -> None:
    _draw_head(pc, "F I G U R E S", _FIGURE_FORMAT, ("NAME", "GAMES", "AVERAGE", "VS. PAR"))
    names = standings.figures[page * NAMES_ON_A_PAGE :][:NAMES_ON_A_PAGE]
    for place, own in enumerate(names):
        _draw_row(pc, 6 + 2 * place, CYAN, _FIGURE_FORMAT, _figure_cells(own))
    if not names:
        centre(pc, 10, "NO GAME HAS COUNTED YET", CYAN.on(pc))
    elif len(standings.figures) > 1:
        _draw_row(pc, 6 + 2 * len(names), WHITE, _FIGURE_FORMAT, _figure_cells(standings.everybody))
    elif names[0].leads and not pc.settings.purist:
        draw_chart(pc, names[0].leads, 8, 11)
    centre(pc, 20, runs_of_days(standings, today), YELLOW.on(pc))
    centre(pc, 22, "PAR IS THE COMPUTER'S SCORE. HELPED", GREY.on(pc))
    centre(pc, 23, "GAMES AND REPEATED DEALS STAY OUT.", GREY.on(pc))
    turning = ["SPACE=NEXT", "PGUP=BACK"] if len(standings.figures) > NAMES_ON_A_PAGE else []
    legend(pc, 25, [*turning, "ESC=RETURN"], height=2, first="PgDn" if turning else "Esc")
    if names:
        key_in_title(pc, "C=CHART", at_left=True)
    if standings.latest:
        key_in_title(pc, "L=LATEST")


def draw_progress(pc: PC, own: Figures, *, has_others: bool) -> None:
    pc.screen("80x25")
    bar(pc, 1, "P R O G R E S S", RED_BAR)
    if own.leads:
        centre(
            pc, 3, f"{own.name}: LAST {plural(len(own.leads), 'GAME')} AGAINST PAR", WHITE.on(pc)
        )
        draw_chart(pc, own.leads, 5, 19)
    else:
        centre(pc, 10, f"{own.name}: NO GAME IS CHARTED YET.", WHITE.on(pc))
        centre(pc, 12, "EARLIER RELEASES KEPT ONLY THE SUMS.", GREY.on(pc))
    legend(pc, 25, [*(["SPACE=NEXT NAME", "PGUP=BACK"] if has_others else []), "ESC=RETURN"])


def runs_of_days(standings: Standings, today: date) -> str:
    run, longest = standings.run_of_days(today), standings.longest_run()
    return f"RUN: {plural(run, 'DAY')}   LONGEST: {plural(longest, 'DAY')}"


def _score_cells(entry: HighScore) -> list[str]:
    par = "" if entry.par is None else str(entry.par)
    return [entry.name, str(entry.score), par, str(entry.seconds or ""), str(entry.day)]


def _figure_cells(own: Figures) -> tuple[str, ...]:
    lead = (own.points - own.par) / own.games
    return own.name, str(own.games), f"{own.points / own.games:.1f}", f"{lead:+.1f}"


def _draw_head(pc: PC, title: str, formats: Sequence[str], headings: Sequence[str]) -> None:
    new_page(pc)
    bar(pc, 1, title, RED_BAR)
    width = _draw_row(pc, 3, WHITE, formats, headings)
    centre(pc, 4, "═" * width, CYAN.on(pc))


def _draw_row(pc: PC, row: int, ink: Ink, formats: Sequence[str], cells: Sequence[str]) -> int:
    gap = " " * (1 if pc.columns == 40 else 7)
    text = gap.join(map(format, cells, formats))
    centre(pc, row, text, ink.on(pc))
    return len(text)
