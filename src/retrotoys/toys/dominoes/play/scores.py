"""The Scores page: every match that was played, the latest first."""

from retrotoys.pc import PC
from retrotoys.toys.common.asking import turn_pages
from retrotoys.toys.common.look import QUIET, page, table, tell
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger, dollars, parse_record

_A_PAGE = 6
_HEADS = ("Date", "Game", "Level", "You", "Computer", "Result", "With")
_MARKS = {"R": "replay", "H": "hints", "D": "demo"}


async def show_scores(pc: PC, ledger: Ledger) -> None:
    latest_first = ledger.history[::-1]
    count = max(-(-len(latest_first) // _A_PAGE), 1)
    tally = ", ".join(f"{level} {won}-{lost}" for level, (won, lost) in ledger.tally().items())
    yours, computers = map(dollars, ledger.pots)

    def paint(index: int) -> None:
        page(pc, "Dominoes scores", f"Page {index + 1} of {count}" * (count > 1))
        if not latest_first:
            tell(pc, 5, "No match has been finished yet.")
            return
        tell(pc, 5, f"You have won and lost: {tally}.")
        tell(pc, 7, f"Play money: you have {yours}, and the computer {computers}.", QUIET)
        lines = latest_first[index * _A_PAGE : (index + 1) * _A_PAGE]
        table(pc, 9, _HEADS, [_row(line) for line in lines])

    await turn_pages(pc, count, paint)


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
