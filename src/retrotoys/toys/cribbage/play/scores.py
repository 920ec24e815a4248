"""Looking at the scores: each name's figures and chart, the top ten, and the past games."""

from functools import partial
from math import ceil

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import pick, turn_pages
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.play.visit import Visit
from retrotoys.toys.cribbage.screens.today import scores

_TOP_TEN, _HISTORY = Choice("T", "Top ten"), Choice("L", "History")


async def show_scores(visit: Visit) -> None:
    pc, standings = visit.pc, visit.saves.standings.named_for(visit.pc.player)
    figures, key, page = standings.figures, "", 0
    count = ceil(len(figures) / scores.NAMES_ON_A_PAGE) or 1
    draw = partial(scores.draw_figures, pc, standings, pc.clock().date())
    choices = *[_TOP_TEN] * bool(standings.top_ten), *[_HISTORY] * bool(standings.latest)
    names = [scores.name_key(index) for index in range(len(figures))]

    def draw_chart(index: int) -> None:
        scores.draw_progress(pc, figures[index])

    while key != "Esc":
        key, page = await turn_pages(pc, count, draw, *choices, index=page, also="C" * bool(names))
        if key == _TOP_TEN.key:
            await show_top_ten(visit)
        elif key == _HISTORY.key:
            await _show_history(visit)
        elif key != "Esc":
            first = names.index(key) if key in names else page * scores.NAMES_ON_A_PAGE
            await turn_pages(pc, len(figures), draw_chart, index=first)


async def show_top_ten(visit: Visit) -> None:
    top_ten = visit.saves.standings.named_for(visit.pc.player).top_ten
    await turn_pages(visit.pc, 1, lambda _: scores.draw_top_ten(visit.pc, top_ten))


async def _show_history(visit: Visit) -> None:
    results = visit.saves.standings.named_for(visit.pc.player).latest
    rows = list(map(scores.past_cells, results))
    labels = [f"Review {one.name}, {one.score} against par {one.par}, {one.day}" for one in results]
    row = 0
    while True:
        key, row = await pick(visit.pc, "History", scores.PAST_HEADS, rows, labels=labels, row=row)
        if key == "Esc":
            return
        await show_review(visit, (results[row].attempt(),))
