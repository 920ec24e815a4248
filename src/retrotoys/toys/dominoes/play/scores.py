"""The Scores page: how it goes at each level, and every match, the latest first."""

from retrotoys.pc import PC
from retrotoys.toys.common.asking import turn_pages
from retrotoys.toys.common.look import QUIET, page, table, tell
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger, dollars, parse_record

_ON_THE_FIRST_PAGE, _A_PAGE, _LATELY = 3, 8, 10
_MARKS = {"R": "replay", "H": "hints", "D": "demo"}


async def show_scores(pc: PC, ledger: Ledger) -> None:
    latest_first = ledger.history[::-1]
    starts = [0, *range(_ON_THE_FIRST_PAGE, len(latest_first), _A_PAGE)]
    heads = ("Date", "Game", "Level", pc.player, "Computer", "Result", "With")

    def paint(index: int) -> None:
        page(pc, "Dominoes scores", f"Page {index + 1} of {len(starts)}" * (len(starts) > 1))
        if not latest_first:
            tell(pc, 5, "No match has been finished yet.")
            return
        if not index:
            _draw_levels(pc, ledger)
        lines = latest_first[starts[index] : _ON_THE_FIRST_PAGE + _A_PAGE * index]
        table(pc, 5 if index else 14, heads, [_row(line) for line in lines])

    await turn_pages(pc, len(starts), paint)


def _draw_levels(pc: PC, ledger: Ledger) -> None:
    wins = ledger.wins()

    def won(results: list[bool]) -> str:
        return f"won {sum(results)} of {len(results)}" if results else "not played"

    in_all = ("All matches", *map(won, wins.values()))
    lately = ("Last ten", *(won(results[-_LATELY:]) for results in wins.values()))
    table(pc, 5, ("Level", *wins), [in_all, lately])
    yours, computers = map(dollars, ledger.pots)
    tell(pc, 11, f"Play money: you have {yours}, and the computer {computers}.", QUIET)


def _row(line: str) -> tuple[str, ...]:
    record = parse_record(line)
    result = "Won" if record.winner is Player.YOU else "Resigned" if "G" in record.marks else "Lost"
    helps = [word for mark, word in _MARKS.items() if mark in record.marks]
    return (
        record.when[:10],
        f"{record.game.capitalize()} {record.target}",
        record.level.capitalize(),
        str(record.you),
        str(record.computer),
        result + f" {dollars(record.stake)}" * bool(record.stake),
        " ".join(helps) if len(helps) < len(_MARKS) else "all three",
    )
