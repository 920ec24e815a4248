"""After a quick game, the next can be had one level up or down."""

from retrotoys.toys.dominoes.rules.match import Match
from retrotoys.toys.dominoes.rules.options import LEVELS
from retrotoys.toys.dominoes.screens.scene import Rung

_STEPS = (("E", "EASIER", -1), ("H", "HARDER", 1))
_ADVICE = {"E": "I WAS TOO GOOD. TRY ME ON {} (E).", "H": "TOO EASY? TRY ME ON {} (H)."}


def rungs(match: Match, level: str) -> tuple[Rung, ...]:
    """Lists the levels beside this one. A margin of half the match point suggests one of them."""
    lead = 0 if match.demoed else match.scores[0] - match.scores[1]
    if max(match.scores) < match.options.target:  # A resignation is no win, whatever the score.
        lead = min(lead, 0)
    return tuple(
        Rung(key, word, LEVELS[index], 2 * lead * step >= match.options.target)
        for key, word, step in _STEPS
        if match.quick and (index := LEVELS.index(level) + step) in range(len(LEVELS))
    )


def advice(ladder: tuple[Rung, ...]) -> str:
    return "".join(_ADVICE[r.key].format(r.level.upper()) for r in ladder if r.suggested)
