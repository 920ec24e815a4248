"""Asking a question, confirming, picking from a list and turning pages."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.guest import machine_of
from retrotoys.pc.steering import ARROWS, focused_spot, neighbour, starting_spot
from retrotoys.toys.common.look import BACK, MARGIN, NEXT, PREVIOUS, bar, page, sheet, table, tell

_FIRST_ROW, _ROWS_A_PAGE = 5, 8


class Picked(NamedTuple):
    key: str  # It is "Enter" if the row itself was chosen.
    row: int  # This is the row that was chosen, or else the one that the arrows are on.


async def ask(pc: PC, also: Collection[str] = ()) -> str:
    """Waits for a choice that the screen offers, or for a key of `also`, and returns its key."""
    while (answer := await answer_to(pc, await pc.key(), also)) is None:
        pass
    return answer


async def answer_to(pc: PC, key: Key, also: Collection[str] = ()) -> str | None:
    """Returns the choice that one key takes, if it takes one.

    An arrow that is not itself offered moves from spot to spot. Enter takes the spot that the
    arrows have come to, or else the main choice. Where a click anywhere will do, so will any key.
    """
    video, offered = machine_of(pc).video, pc.choices
    name = key.choice([*offered, *also])
    if key in ARROWS and not name:
        _steer(pc, key)
    elif key.held:
        return name if name in ARROWS or (name in offered and offered[name].rapid) else None
    elif key in ("Enter", " ") and not key.pointed and (spot := focused_spot(video)):
        await pc.press(spot.key)  # It comes back as a click would, unless a trap answers it.
    elif key == "Enter" and not name:
        return next((spot.key for spot in offered.values() if spot.role == "main"), None)
    else:
        return name or (video.anywhere.key if video.anywhere else None)
    return None


def _steer(pc: PC, arrow: str) -> None:
    """The first arrow only lights a spot, unless it can set out from the main choice."""
    video = machine_of(pc).video
    spot = starting_spot(video)
    if spot is None or spot.key == pc.focus or spot.role == "main":
        spot = neighbour(video, spot, arrow)
    pc.focus = spot.key if spot else None


async def confirm(pc: PC, question: str, loss: str, *, keep: str, lose: str) -> bool:
    """Asks before something is lost, and returns whether to go ahead. A clock halts meanwhile.

    `loss` says what would be lost. The answers are N and Y, with the labels `keep` and `lose`.
    """
    with pc.modal("F1"):
        sheet(pc, question, loss, Choice("N", keep, "main"), Choice("Y", lose, "harmful"))
        pc.flush_keys()
        return await ask(pc, also=["Esc"]) == "Y"


async def turn_pages(
    pc: PC,
    count: int,
    paint: Callable[[int], object],
    *choices: Choice,
    index: int = 0,
    also: Collection[str] = (),
) -> Picked:
    """Paints page after page over a bar, until Esc or one of the choices. It returns the page too.

    The last page leads to the first. A key of `also` ends it too, though it has no button.
    """
    while True:
        paint(index)
        bar(pc, *[PREVIOUS, NEXT] * (count > 1), *choices, BACK, first=NEXT.key)
        turns = {"PgUp": index - 1, "PgDn": index + 1, " ": index + 1, "Home": 0, "End": -1}
        turns |= {"Left": index - 1, "Right": index + 1} if count > 1 and not choices else {}
        if (key := await ask(pc, also=[*turns, *also])) not in turns:
            return Picked(key, index)
        index = turns[key] % count


async def pick(
    pc: PC,
    title: str,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    *choices: Choice,
    labels: Sequence[str] = (),
    empty: str = "",
    row: int = 0,
) -> Picked:
    """Shows a table in pages from the one that has `row`, until Esc or one of the choices.

    If the rows have `labels`, one of them can be chosen too. With no rows, it says `empty`.
    """
    starts = range(0, max(len(rows), 1), _ROWS_A_PAGE)

    def paint(index: int) -> None:
        start = starts[index]
        page(pc, title, f"Page {index + 1} of {len(starts)}" * (len(starts) > 1))
        if not rows:
            tell(pc, _FIRST_ROW, empty)
            return
        table(pc, _FIRST_ROW, heads, rows[start : start + _ROWS_A_PAGE])
        for place, label in enumerate(labels[start : start + _ROWS_A_PAGE]):
            area = _FIRST_ROW + 2 + 2 * place, MARGIN, 82 - 2 * MARGIN, 1
            pc.offer(Choice(f"Row {start + place + 1}", label, "move"), area, first=not place)
        pc.focus = f"Row {(row if row // _ROWS_A_PAGE == index else start) + 1}" if labels else None

    key, index = await turn_pages(pc, len(starts), paint, *choices, index=row // _ROWS_A_PAGE)
    on = key if key.startswith("Row ") else pc.focus or ""
    row = int(on.removeprefix("Row ")) - 1 if on.startswith("Row ") else starts[index]
    return Picked("Enter" if key.startswith("Row ") else key, row)
