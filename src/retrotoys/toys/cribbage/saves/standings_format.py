"""CRIBBAGE.TOP. Version 1 held only the top ten, without par."""

from datetime import date

from retrotoys.toys.common.saving import Field, Format
from retrotoys.toys.cribbage.rules.deals import DEALS
from retrotoys.toys.cribbage.rules.sitting import Kind
from retrotoys.toys.cribbage.rules.standings import (
    MOST_DAYS,
    MOST_DEALS,
    MOST_NAMES,
    PLACES,
    Figures,
    HighScore,
    Standings,
    best_ten,
)
from retrotoys.toys.cribbage.saves.sittings_format import (
    BEST_SCORE,
    COUNTS,
    PARS,
    SCORES,
    read_name,
    read_seconds,
)


def _read(document: Field) -> Standings:
    top_ten = best_ten(map(_high_score, document["games"].items(range(PLACES + 1))))
    if document["version"].value == 1:
        return Standings(top_ten)
    return Standings(
        top_ten,
        tuple(map(_figures, document["figures"].items(range(MOST_NAMES + 1)))),
        tuple(sorted(set(map(_day, document["days"].items(range(MOST_DAYS + 1)))))),
        tuple(deal.number(DEALS) for deal in document["deals"].items(range(MOST_DEALS + 1))),
        {kind: document["counted"][kind].number(COUNTS) for kind in Kind},
    )


def _high_score(game: Field) -> HighScore:
    par = game.get("par", None)
    return HighScore(
        read_name(game["name"]),
        game["score"].number(SCORES),
        None if par.value is None else par.number(PARS),
        read_seconds(game["seconds"]),
        _day(game["date"]),
    )


def _figures(own: Field) -> Figures:
    games = own["games"].number(COUNTS[1:])
    return Figures(
        read_name(own["name"]),
        games,
        own["points"].number(range(games * SCORES[0], games * BEST_SCORE + 1)),
        own["par"].number(range(games * BEST_SCORE + 1)),
    )


def _day(field: Field) -> date:
    text = field.text()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise field.invalid("is not a date such as 1987-01-31") from None


def _write(standings: Standings) -> dict[str, object]:
    return {
        "games": [
            {"name": name, "score": score, "par": par, "seconds": seconds, "date": day.isoformat()}
            for name, score, par, seconds, day in standings.top_ten
        ],
        "figures": [own._asdict() for own in standings.figures],
        "days": [day.isoformat() for day in standings.days],
        "deals": standings.deals,
        "counted": dict(standings.counted),
    }


def _progress(standings: Standings) -> list[int]:
    return [sum(standings.counted.values()), *(entry.score for entry in standings.top_ten)]


STANDINGS = Format("cribbage top ten", 2, _read, _write, _progress)
