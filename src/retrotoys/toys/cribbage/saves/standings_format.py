"""CRIBBAGE.TOP, and its copy CRIBBAGE.BAK.

games: the top ten, each with `name`, `score`, `par` or null, `seconds` (0 unless the clock ran
    throughout) and `date`.
figures: for each `name`, its number of `games`, its sums of `points` and `par`, and its `leads`,
    which are its last 30 games' points above par.
days: the dates that count towards the run of days.
deals, shown_by: the numbered deals that have been seen, and for each the serial of the latest game
    that showed a card of it, or 0 if that is not known.
finished: the `latest` serial of a finished game, and as `gaps` the lower ones that are unfinished.
    So a game is counted only once, even if a crash leaves it in CRIBBAGE.TMP too.
latest, dailies: the last 100 games, and the first of each day's deal, as in rules/results.py.
lesson: true once the lesson has been finished, and absent until then.

Version 1 (release 1.0.0) has only `games`, with no par. Version 2 (1.1.0) has no `shown_by`,
`leads`, `latest` or `dailies`, and in place of `finished` it has `counted`: each kind's latest
finished serial.
"""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from retrotoys.toys.common.days import Days, read_days
from retrotoys.toys.common.deals import (
    DEALS,
    MOST_DAYS,
    MOST_DEALS,
    MOST_GAPS,
    UNKNOWN_GAME,
    ByDeal,
    Serials,
    with_days,
)
from retrotoys.toys.common.saving import Field, Format
from retrotoys.toys.common.text import displayable
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.results import Result, cards_named
from retrotoys.toys.cribbage.rules.sitting import Kind
from retrotoys.toys.cribbage.rules.standings import (
    CHARTED_GAMES,
    MOST_NAMES,
    MOST_RESULTS,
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
    shared_serial,
)

_LINE = re.compile(
    r"(\S{10}) ([1-9]\d{0,5}|\w{34}) ([A-P]{16})"
    r" \d{1,8} -?\d{1,8} \d{1,3} (?:-|H|R|HR) .{1,8}",
    re.ASCII,
)


def _read(document: Field) -> Standings:
    top_ten = best_ten(map(_high_score, document["games"].items(range(PLACES + 1))))
    # Version 1 stored no days, but its top ten has dates.
    days = with_days(entry.day for entry in top_ten)
    if (version := document["version"].value) == 1:
        return Standings(top_ten, days=days)
    days = with_days(document["days"].days(range(MOST_DAYS + 1)), *days)
    figures = tuple(map(_figures, document["figures"].items(range(MOST_NAMES + 1))))
    standings = Standings(top_ten, figures, days)
    deals = document["deals"].numbers(DEALS, range(MOST_DEALS + 1))
    if version == 2:
        finished = _finished_in_version_2(document["counted"])
        return standings._replace(deals=dict.fromkeys(deals, UNKNOWN_GAME), finished=finished)
    shown_by = document["shown_by"].numbers(COUNTS, range(len(deals), len(deals) + 1))
    gaps = document["finished"]["gaps"].numbers(COUNTS, range(MOST_GAPS + 1))
    return standings._replace(
        deals=dict(zip(deals, shown_by, strict=True)),
        finished=Serials(document["finished"]["latest"].number(COUNTS), gaps),
        latest=tuple(map(Result.from_line, _results(document["latest"], MOST_RESULTS))),
        dailies=ByDeal(_results(document["dailies"], MOST_DAYS), Result.from_line),
        had_lesson=document.get("lesson", False).flag(),
    )


def _results(field: Field, most: int) -> Sequence[str]:
    what = "a game's day, deal, squares, penalty, score, par, marks and name"
    return list(map(displayable, field.lines(_is_result, what, range(most + 1))))


def _is_result(line: str) -> bool:
    if (found := _LINE.fullmatch(line)) is None:
        return False
    day, deal, squares = found.groups()
    try:
        date.fromisoformat(day)
        if not deal.isdecimal():
            cards_named(deal)
    except ValueError:
        return False
    return len(set(squares)) == len(LETTERS) and line.isprintable()


def _finished_in_version_2(counted: Field) -> Serials:
    """Version 2 had each kind's latest serial, and only the next of a kind could be waiting."""
    counts = {kind: counted[kind].number(COUNTS) for kind in Kind}
    latest = max(shared_serial(kind, count) for kind, count in counts.items())
    following = sorted(shared_serial(kind, count + 1) for kind, count in counts.items())
    return Serials(latest, tuple(serial for serial in following if serial < latest))


def _high_score(game: Field) -> HighScore:
    par = game.get("par", None)
    return HighScore(
        read_name(game["name"]),
        game["score"].number(SCORES),
        None if par.value is None else par.number(PARS),
        read_seconds(game["seconds"]),
        game["date"].day(),
    )


def _figures(own: Field) -> Figures:
    games = own["games"].number(COUNTS[1:])
    return Figures(
        read_name(own["name"]),
        games,
        own["points"].number(range(games * SCORES[0], games * BEST_SCORE + 1)),
        own["par"].number(range(games * BEST_SCORE + 1)),
        own.get("leads", []).numbers(SCORES, range(CHARTED_GAMES + 1)),
    )


def _write(standings: Standings) -> dict[str, object]:
    return {
        "games": [
            {"name": name, "score": score, "par": par, "seconds": seconds, "date": day.isoformat()}
            for name, score, par, seconds, day in standings.top_ten
        ],
        "figures": [own._asdict() for own in standings.figures],
        "days": list(map(date.isoformat, standings.days)),
        "deals": list(standings.deals),
        "shown_by": list(standings.deals.values()),
        "finished": standings.finished._asdict(),
        "latest": [result.line for result in standings.latest],
        "dailies": standings.dailies.lines,
    } | ({"lesson": True} if standings.had_lesson else {})


def _progress(standings: Standings) -> list[int]:
    latest, gaps = standings.finished
    return [latest, -len(gaps), sum(gaps), *(entry.score for entry in standings.top_ten)]


STANDINGS = Format("cribbage top ten", 3, _read, _write, _progress, immutable=True)


@lru_cache
def days_format(player: str) -> Format[Days]:
    """Reads only the days, and is never written."""

    def read(document: Field) -> Days:
        if document["version"].value == 1:
            return Days(played=_read(document).days)
        return read_days(document, lambda line: Result.from_line(displayable(line)).outcome(player))

    return Format(STANDINGS.kind, STANDINGS.version, read, lambda _: {}, immutable=True)
