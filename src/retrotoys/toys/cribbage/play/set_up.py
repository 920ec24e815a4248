"""The questions before a game: who plays, with how much time, and which deal."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from retrotoys.pc import PC, Key
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.deals import deal_named
from retrotoys.toys.common.keypad import read_line
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.play.sounds import bell
from retrotoys.toys.cribbage.play.visit import Back, Begin, Fresh, Visit, key_raises
from retrotoys.toys.cribbage.rules.sitting import (
    COMPUTER,
    LONGEST_NAME,
    NO_CLOCK,
    SECONDS,
    Kind,
    Seat,
    distinct_name,
    in_order_of_play,
)
from retrotoys.toys.cribbage.screens.scene import ASK_AGAIN, COUNTS, Question, Topic
from retrotoys.toys.cribbage.screens.today.set_up import (
    ALONE,
    KEYPAD_ROW,
    THE_COMPUTER,
    UNTIMED,
    draw_deal_question,
)

Seats = tuple[Seat, ...]

_USUAL_SECONDS = 30
# These leave room for a wrong figure, so that it is refused rather than cut down.
_LONGEST_FIGURE, _LONGEST_DEAL = 5, 8


class _Chosen(Exception):
    """A choice was taken while a line was being typed. Its key is the argument."""


async def ask_seats(visit: Visit) -> Seats | None:
    """Asks who plays. Esc goes back to the first question, and at that one it gives None."""
    with suppress(Back), key_raises(visit.pc, "Esc", Back):
        while True:
            count = await _ask_count(visit)
            with suppress(Back):
                return await _ask_seconds(visit, await _ask_names(visit, count))
    return None


async def ask_seconds_again(visit: Visit, seats: Seats) -> Seats | None:
    """Asks for each player's seconds before a further game. Esc gives None."""
    with suppress(Back), key_raises(visit.pc, "Esc", Back):
        return await _ask_seconds(visit, seats)
    return None


async def ask_deal(pc: PC) -> int | None:
    """Asks for a deal's number. Esc or an empty answer gives None."""
    draw_deal_question(pc, was_refused=False)
    with suppress(Back), key_raises(pc, "Esc", Back):
        while typed := await read_line(
            pc, limit=_LONGEST_DEAL, accept=_digit, digits=True, top=KEYPAD_ROW
        ):
            with suppress(ValueError):
                return deal_named(typed, pc.clock().date())
            bell(pc)
            draw_deal_question(pc, was_refused=True)
    return None


async def _ask_count(visit: Visit) -> int:
    pc, answer = visit.pc, None
    while answer not in [choice.key for choice in COUNTS]:
        _put(visit, Question(Topic.PLAYERS))
        answer = await _count_or_way(pc)
        if answer in ("Q", ALONE.key):
            raise Begin(Fresh.QUICK if answer == "Q" else Fresh.NEW_QUICK, visit.next_deal)
        if answer == "R" and (saved := visit.saves.shelf.latest(*Kind)):
            raise Begin(saved)
    return int(answer)


async def _count_or_way(pc: PC) -> str:
    ways = ("Q", "R", ASK_AGAIN)
    with pc.offering(*COUNTS):
        if pc.aids:
            return await ask(pc, also=ways)
        while not (answer := (await fresh_key(pc)).choice([*pc.choices, *ways])):
            bell(pc)
        return answer


async def _ask_names(visit: Visit, count: int) -> Seats:
    seats: list[Seat] = []
    for at in range(count):
        question = Question(Topic.NAME, seats, at)
        name = await _read(visit, question, LONGEST_NAME, _letter, [THE_COMPUTER.key])
        seat = COMPUTER if name is None else Seat(name, _USUAL_SECONDS)
        seats.append(seat._replace(name=distinct_name(seat.name, [other.name for other in seats])))
    return in_order_of_play(seats)


async def _ask_seconds(visit: Visit, seats: Sequence[Seat]) -> Seats:
    """Asks for each player's seconds, with their present figure as the default."""
    timed = list(seats)
    for at, seat in enumerate(seats):
        if not seat.is_computer:
            seconds = await _ask_own_seconds(visit, Question(Topic.SECONDS, timed, at))
            timed[at] = seat._replace(seconds=seconds)
    return tuple(timed)


async def _ask_own_seconds(visit: Visit, question: Question) -> int:
    default = str(question.seats[question.at].seconds)
    while (
        typed := await _read(visit, question, _LONGEST_FIGURE, _digit, [UNTIMED.key])
    ) is not None:
        typed = typed.strip() or default
        if typed.isdecimal() and int(typed) in (NO_CLOCK, *SECONDS):
            return int(typed)
        bell(visit.pc)
        question = question._replace(was_refused=True)
    return NO_CLOCK


async def _read(
    visit: Visit,
    question: Question,
    limit: int,
    typing: Callable[[Key, str], str],
    instead: Collection[str],
) -> str | None:
    """Returns the line that is typed, or None if a key of `instead` is pressed."""

    def accept(key: Key, typed: str) -> str:
        if not key.held and (name := key.choice([*instead, ASK_AGAIN])):
            raise _Chosen(name)
        return typing(key, typed)

    while True:
        _put(visit, question)
        top = KEYPAD_ROW if visit.pc.aids else None
        try:
            return await read_line(
                visit.pc, limit=limit, accept=accept, digits=typing is _digit, top=top
            )
        except _Chosen as chosen:
            if chosen.args[0] != ASK_AGAIN:
                return None


def _put(visit: Visit, question: Question) -> None:
    async def ask_again() -> None:
        visit.board.redraw()
        await visit.pc.press(ASK_AGAIN)

    visit.put_up(ask_again)
    visit.board.face.ask(question._replace(deal=visit.next_deal))


def _digit(key: Key, typed: str) -> str:
    """Returns what a key types where a number is wanted, which is its digit if it has one."""
    return _letter(key if key.digit is None else Key(str(key.digit), held=key.held), typed)


def _letter(key: Key, _: str) -> str:
    return "" if key.held else key.char
