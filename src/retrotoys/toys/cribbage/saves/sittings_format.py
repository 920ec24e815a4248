"""CRIBBAGE.TMP: the `shelf` of sittings, with the one played last at the front.

A sitting stays while it has a game in progress, and a `usual` one also between games, for its
totals. The file is deleted when the shelf is empty. Loading places the cards through the rules, so
only a game that could arise is accepted.

A sitting:
    kind: `usual` if it began with the questions, `daily` for the deal of the day, or `quick`.
    seats: one to four of `name`, `seconds` for a card (0 for no clock), `computer` and `total`.
    games, last, par: how many games are complete, the latest of them or null, and its par.
    current: the game in progress, or null between games.
    serial: the latest game's number among all that were dealt, or 0 if that game was set aside.
        CRIBBAGE.TOP knows games by it, and no two games in progress may share one.
    shuffles: how often the cards have been shuffled, so that a resumed sitting deals new ones.
    begun: the date on which the latest game was dealt, or null.
    given_up, face_down: whether it was given up, and (optional) whether it has shown no card yet.

A game:
    cards, deal: all 17, as in "AS TD ...", and the number of the deal that gives them, or null.
    repeat: whether another game had shown the deal.
    finished_before: whether it was finished already, and has come back from a copy of the file.
    turns: for each seat that has begun, its `squares` as letters in the order of play, `penalty`,
        `helped`, `paused`, and the microseconds `spent` on the card that is face up.

Version 1 (release 1.1.0) has one sitting or null under each kind's name in place of `shelf`, and no
`kind`, `begun`, `given_up` or `finished_before`.
"""

from contextlib import suppress
from datetime import datetime

from retrotoys.pc import SECOND
from retrotoys.toys.common.deals import DEALS
from retrotoys.toys.common.saving import Field, Format
from retrotoys.toys.common.text import displayable
from retrotoys.toys.cribbage.rules.cards import CARDS_IN_A_GAME, Card
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import (
    LONGEST_NAME,
    MOST_PLAYERS,
    NO_CLOCK,
    SECONDS,
    Attempt,
    Kind,
    Round,
    Seat,
    Sitting,
)

# No hand scores over 30, and only the clock can take a game below 0.
BEST_SCORE = 8 * 30
SCORES = range(-(10**9), BEST_SCORE + 1)
PARS = range(BEST_SCORE + 1)
COUNTS = range(10**9)


def read_name(field: Field) -> str:
    name = displayable(field.text().strip()[: 4 * LONGEST_NAME])
    if not (name.strip() and len(name) <= LONGEST_NAME and name.isprintable()):
        raise field.invalid(f"is not a name of 1 to {LONGEST_NAME} characters")
    return name


def read_seconds(field: Field) -> int:
    return field.number((NO_CLOCK, *SECONDS))


def shared_serial(kind: Kind, serial: int) -> int:
    """Converts a serial of release 1.1.0, which counted each kind apart, into a unique one."""
    return serial and len(Kind) * serial - list(Kind).index(kind)


def _read(document: Field) -> Shelf:
    if document["version"].value == 1:
        saved = [kind for kind in Kind if document[kind].value is not None]
        return Shelf(tuple(_from_version_1(_sitting(kind, document[kind])) for kind in saved))
    sittings, serials = [], set()
    for field in document["shelf"].items(COUNTS):
        sitting = _sitting(field["kind"].member(Kind), field)._replace(
            begun=None if field["begun"].value is None else field["begun"].day(),
            is_given_up=field["given_up"].flag(),
            is_face_down=field.get("face_down", False).flag(),
        )
        if sitting.current and sitting.serial in serials:
            raise field["serial"].invalid("is that of another game")
        sittings.append(sitting)
        serials.add(sitting.serial)
    return Shelf(tuple(sittings))


def _from_version_1(sitting: Sitting) -> Sitting:
    """Gives a sitting of version 1 its serial, and its date if its deal's number tells that."""
    if sitting.kind is Kind.DAILY and sitting.current:
        with suppress(ValueError):
            day = datetime.strptime(f"{sitting.attempt.stack.deal or 0:06}", "%y%m%d").date()
            sitting = sitting._replace(begun=day)
    return sitting._replace(serial=shared_serial(sitting.kind, sitting.serial))


def _sitting(kind: Kind, field: Field) -> Sitting:
    places = field["seats"].items(range(1, MOST_PLAYERS + 1))
    seats = tuple(
        Seat(read_name(place["name"]), read_seconds(place["seconds"]), place["computer"].flag())
        for place in places
    )
    games = field["games"].number(COUNTS)
    totals = range(games * SCORES[0], games * BEST_SCORE + 1)
    last = _round(field["last"], seats) if games else ()
    if games and not (len(last) == len(seats) and last[-1].is_full):
        raise field["last"].invalid("is not a complete game")
    is_between_games = games and field["current"].value is None
    return Sitting(
        kind,
        seats,
        tuple(place["total"].number(totals) for place in places),
        games,
        last,
        field["par"].number(PARS),
        () if is_between_games else _round(field["current"], seats),
        field["serial"].number(COUNTS if is_between_games else COUNTS[1:]),
        field["shuffles"].number(COUNTS),
    )


def _round(field: Field, seats: tuple[Seat, ...]) -> Round:
    stack, turns = _stack(field), field["turns"].items(range(1, len(seats) + 1))
    game = tuple(_attempt(turn, seat, stack) for turn, seat in zip(turns, seats, strict=False))
    if not all(attempt.is_full for attempt in game[:-1]):
        raise field["turns"].invalid("has a turn that began before the last one ended")
    return game


def _stack(field: Field) -> Stack:
    names = field["cards"].text().split()
    try:
        cards = tuple(map(Card.named, names))
    except ValueError:
        cards = ()
    if not len(cards) == len(set(cards)) == CARDS_IN_A_GAME:
        raise field["cards"].invalid(f"is not {CARDS_IN_A_GAME} different cards, such as TD")
    deal = None if field["deal"].value is None else field["deal"].number(DEALS)
    if deal and cards != Stack.numbered(deal).cards:
        raise field["cards"].invalid(f"is not deal {deal}")
    return Stack(cards, deal, field["repeat"].flag(), field.get("finished_before", False).flag())


def _attempt(turn: Field, seat: Seat, stack: Stack) -> Attempt:
    letters = turn["squares"].text()
    if len(set(letters) & set(LETTERS)) != len(letters):
        raise turn["squares"].invalid("is not a list of different letters from A to P")
    attempt = Attempt(seat, stack).with_squares(map(LETTERS.index, letters))
    return attempt._replace(
        penalty=turn["penalty"].number(range(0, 10**8, TIME_PENALTY)),
        helped=turn["helped"].flag(),
        paused=turn["paused"].flag(),
        spent=turn["spent"].number(range(seat.seconds * SECOND or 1)),
    )


def _write(shelf: Shelf) -> dict[str, object]:
    return {"shelf": [_sitting_fields(sitting) for sitting in shelf.sittings]}


def _sitting_fields(sitting: Sitting) -> dict[str, object]:
    return {
        "kind": sitting.kind,
        "seats": [
            {"name": name, "seconds": seconds, "computer": is_computer, "total": total}
            for (name, seconds, is_computer), total in zip(
                sitting.seats, sitting.totals, strict=True
            )
        ],
        "games": sitting.games,
        "last": _round_fields(sitting.last),
        "par": sitting.par,
        "current": _round_fields(sitting.current),
        "serial": sitting.serial,
        "shuffles": sitting.shuffles,
        "begun": sitting.begun and sitting.begun.isoformat(),
        "given_up": sitting.is_given_up,
        "face_down": sitting.is_face_down,
    }


def _round_fields(game: Round) -> dict[str, object] | None:
    if not game:
        return None
    cards, deal, is_repeat, was_finished = game[0].stack
    turns = [
        {
            "squares": "".join(LETTERS[square] for square in attempt.squares),
            "penalty": attempt.penalty,
            "helped": attempt.helped,
            "paused": attempt.paused,
            "spent": attempt.spent,
        }
        for attempt in game
    ]
    return {
        "cards": " ".join(map(str, cards)),
        "deal": deal,
        "repeat": is_repeat,
        "finished_before": was_finished,
        "turns": turns,
    }


SITTINGS = Format("cribbage sittings", 2, _read, _write, immutable=True)
