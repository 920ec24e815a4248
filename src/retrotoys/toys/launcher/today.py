"""Today: how everybody has done on today's deals, and who has won most days of late."""

from collections.abc import Generator, Mapping, Sequence
from datetime import date, timedelta

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.about import About, Action, Choices
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.calendar import MONTHS, pick_day
from retrotoys.toys.common.days import Days
from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.common.look import BACK, HEADING, NEXT, QUIET, bar, page, table, tell
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.players import everybody
from retrotoys.toys.library import Library

_CALENDAR = Choice("K", "Calendar")
_DAYS_COUNTED, _PLAYERS_A_PAGE = 30, 6

Household = Mapping[str, Days]  # Each player's name maps to their days of one game.


async def show_today(pc: PC, library: Library) -> None:
    games = {Choice(game.letter, game.name.title()): game for game in library.games if game.days}
    chosen: date | None = None  # This is the calendar's day, while the calendar is open.
    days: dict[Choice, dict[str, Days]] = {choice: {} for choice in games}
    players = everybody(pc)
    while True:
        await show_notices(pc)
        if not chosen:
            _draw_heading(pc)
        await pc.think(_read(games, players, days))
        players = [pc]  # Only this player plays from here, so the others' years are read once.
        if chosen:
            key, chosen = await pick_day(pc, {one: days[one][pc.player] for one in games}, chosen)
        elif (key := await _look(pc, days)) == BACK.key:
            return
        if game := next((game for game in games.values() if game.letter == key), None):
            await library.run(pc, game, _deal_of(game, chosen or pc.clock().date()), aids=True)
        else:
            chosen = pc.clock().date() if key == _CALENDAR.key else None


def _read(
    games: Mapping[Choice, About], players: list[PC], into: Mapping[Choice, dict[str, Days]]
) -> Generator[None, None, None]:
    """Reads a player at a time, since a large household's years take a while."""
    for them in players:
        for choice, about in games.items():
            into[choice][them.player] = about.days(them) if about.days else Days()
        if them is not players[-1]:
            yield


def _draw_heading(pc: PC) -> None:
    today = pc.clock().date()
    page(pc, "Today", f"{today.day} {MONTHS[today.month - 1]} {today.year}")


def days_won(players: Household, viewer: str, today: date) -> dict[str, int]:
    """The best fair result wins a day that two or more have played, and a tie wins for each."""
    wins = dict.fromkeys(players, 0)
    for ago in range(0 if players[viewer].on(today) else 1, _DAYS_COUNTED):
        played = {name: days.on(today - timedelta(ago)) for name, days in players.items()}
        own = {name: one for name, one in played.items() if one and not one.guest}
        fair = {name: one.score for name, one in own.items() if not one.note}
        for name, score in fair.items():
            wins[name] += len(own) > 1 and score == max(fair.values())
    return wins


async def _look(pc: PC, games: Mapping[Choice, Household]) -> str:
    today = pc.clock().date()
    wins = [days_won(players, pc.player, today) for players in games.values()]
    totals = {name: sum(each[name] for each in wins) for name in wins[0]}
    names, in_company = sorted(totals, key=lambda name: -totals[name]), len(totals) > 1
    first = names.index(pc.player) // _PLAYERS_A_PAGE * _PLAYERS_A_PAGE
    heads = ["Player", *(f"{choice.label} (vs. par)" for choice in games)]
    heads += ["Wins in 30 days"] * in_company
    rows = [
        [name, *(_result(players, name, pc.player, today) for players in games.values())]
        + [str(totals[name])] * in_company
        for name in names
    ]
    to_play = [choice for choice, players in games.items() if not players[pc.player].on(today)]
    choices = [one._replace(role="main") if one in to_play[:1] else one for one in games]
    while True:
        _draw_heading(pc)
        table(pc, 5, heads, rows[first : first + _PLAYERS_A_PAGE])
        tell(pc, 19, _leaders(totals), HEADING)
        tell(pc, 21, _trouble(games) or _advice(to_play, in_company), QUIET)
        bar(pc, *[NEXT] * (len(rows) > _PLAYERS_A_PAGE), *choices, _CALENDAR, BACK)
        if (key := await ask(pc)) != NEXT.key:
            return key
        first = first + _PLAYERS_A_PAGE if first + _PLAYERS_A_PAGE < len(rows) else 0


def _result(players: Household, name: str, viewer: str, today: date) -> str:
    days = players[name]
    if days.is_unreadable:
        return "cannot be read"
    if not (outcome := days.on(today)):
        return "begun" if deal_of_the_day(today) in days.begun else "not yet"
    if not players[viewer].on(today):
        return "finished"
    if outcome.guest:
        return f"{outcome.guest}'s {outcome.score}"
    return f"{outcome.score} ({outcome.lead:+}){'*' * bool(outcome.note)}"


def _leaders(totals: Mapping[str, int]) -> str:
    best = max(totals.values())
    leaders = [name for name, total in totals.items() if total == best]
    if len(totals) == 1:
        return "Add a player in the launcher, and see who wins most days."
    if not best:
        return "Nobody is ahead. The best result wins a day that two or more have played."
    who = " and ".join(leaders) if len(leaders) < 3 else f"{len(leaders)} players"
    return f"Ahead over the last thirty days: {who}, with {best} win{'s' * (best > 1)}."


def _trouble(games: Mapping[Choice, Household]) -> str:
    for game, players in games.items():
        for name, days in players.items():
            if days.is_unreadable:
                return f"{name}'s days are left out. Open {game.label} as {name} to see why."
    return ""


def _advice(to_play: Sequence[Choice], in_company: bool) -> str:
    if not to_play:
        return "Par is the computer's result. A * marks a helped game or a repeat."
    games = " or ".join(choice.label for choice in to_play)
    return f"Play today's deal of {games}{', to see its results' * in_company}."


def _deal_of(game: About, day: date) -> Action:
    wish: Choices = {"quick": True, "lesson": False, "deal": str(deal_of_the_day(day))}
    return Action("", "", lambda pc, choices: game.play(pc, {**choices, **wish}), prominent=True)
