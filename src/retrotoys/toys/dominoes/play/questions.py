"""The wording of the questions before a match, and their answers."""

from collections.abc import Mapping
from typing import NamedTuple

from retrotoys.toys.common.text import counted
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.options import STAKES, TARGETS, Game, Mode, Scoring
from retrotoys.toys.dominoes.screens.scene import Words, plainly
from retrotoys.toys.dominoes.screens.wording import GAME_NAMES

_NUMBERS = ("NONE", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN")
_NO_SUCH_ANSWER = "That is not one of the answers."


class Term(NamedTuple):
    """One of the terms of a match, as it is asked for."""

    words: Words
    advice: str  # Only today's face gives it.
    answers: Mapping[str, tuple[object, Words]]  # Each key maps to its value and its word.
    allowed: Words
    phrases: tuple[str, ...] = ()  # These are each answer's words in 1987's question.


def term_for(field: str, game: Game, smaller_pot: int) -> Term:
    if field == "target":
        return _match_point(game)
    return _bet(smaller_pot) if field == "stake" else _FIXED[field]


def _match_point(game: Game) -> Term:
    targets = TARGETS[game]
    steps = f", a multiple of {targets.step}" * (targets.step > 1)
    limits = f"{targets[0]}-{targets[-1]}{steps}"
    return Term(
        plainly(f"Match point ({limits})?"),
        "The first to get there wins.",
        {str(target): (target, plainly(str(target))) for target in targets},
        plainly(f"It must be a number, {limits}."),
    )


def _bet(smaller_pot: int) -> Term:
    bets = {str(cents // 10 % 10): (cents, plainly(dollars(cents))) for cents in STAKES[1:]}
    allowed = "PRESS N FOR NO BET, 1 TO 9 FOR DIMES, OR 0 FOR A DOLLAR."
    if smaller_pot < STAKES[-1]:
        allowed = f"THE SMALLER POT HOLDS ONLY {dollars(smaller_pot)}. BET NO MORE, OR PRESS N."
    return Term(
        Words("How much do you bet?", "YOUR BET: NONE (N), DIMES (1-9) OR A DOLLAR (0)?"),
        "The loser pays once, when the match ends, out of a pot of play money.",
        {"N": (0, Words("No bet", "NONE"))}
        | {k: b for k, b in bets.items() if b[0] <= smaller_pot},
        Words(_NO_SUCH_ANSWER, allowed),
        ("NONE (N)", *[""] * 9, "A DOLLAR (0)"),
    )


_FIXED = {
    "game": Term(
        Words("Which game?", "WHICH GAME: PLAIN DRAW (P), ALL FIVES (5), ALL THREES (3)?"),
        "Plain draw scores when a hand ends. The other two also score as you go.",
        {key: (game, plainly(GAME_NAMES[game])) for key, game in zip("P53", Game, strict=True)},
        Words(_NO_SUCH_ANSWER, "PRESS P, 5 OR 3. THOSE ARE THE ONLY GAMES I KNOW."),
        ("PLAIN DRAW (P)", "ALL FIVES (5)", "ALL THREES (3)"),
    ),
    "bones": Term(
        Words("How many bones each?", "HOW MANY BONES EACH: SEVEN (7), NINE (9) OR ELEVEN (1)?"),
        "The rest go to the boneyard. Play now skips the questions.",
        {
            "7": (7, Words("7 bones", "SEVEN")),
            "9": (9, Words("9 bones", "NINE")),
            "1": (11, Words("11 bones", "ELEVEN")),
        },
        Words(_NO_SUCH_ANSWER, "PRESS 7, 9, OR 1 FOR ELEVEN."),
        ("SEVEN (7)", "NINE (9)", "ELEVEN (1)"),
    ),
    "scoring": Term(
        Words("What does the winner of a hand score?", "HAND SCORING: DELTA (D) OR SIGMA (S)?"),
        "The difference between the two hands' pips, or all the pips of the loser.",
        {
            "D": (Scoring.DELTA, Words("Difference", "DELTA")),
            "S": (Scoring.SIGMA, Words("Loser's pips", "SIGMA")),
        },
        Words(_NO_SUCH_ANSWER, "PRESS D OR S. THE REST IS GREEK TO ME."),
        ("DELTA (D)", "SIGMA (S)"),
    ),
    "spinners": Term(
        plainly("How many spinners at most (0-7)?"),
        "A spinner is a doublet that can be played on from all four sides.",
        {str(n): (n, Words(counted(n, "spinner"), word)) for n, word in enumerate(_NUMBERS)},
        Words(_NO_SUCH_ANSWER, "PRESS 0 TO 7. THE SET HAS ONLY SEVEN DOUBLETS."),
    ),
    "strict": Term(
        Words("Is the draw strict?", "STRICT DRAW (Y/N)?"),
        "Strict means that nobody may draw while holding a bone that fits.",
        {"Y": (True, Words("Yes, strict", "YES")), "N": (False, Words("Not strict", "NO"))},
        Words(_NO_SUCH_ANSWER, "PRESS Y OR N."),
        ("Y/", "N)"),
    ),
    "mode": Term(
        Words("Which mode?", "MODE: NORMAL (N), PRACTICE (P) OR MEMORY (M)?"),
        "Practice turns every bone face up. Memory lists the ones you can't see.",
        {mode[0].upper(): (mode, plainly(mode.capitalize())) for mode in Mode},
        Words(_NO_SUCH_ANSWER, "PRESS N, P OR M."),
        ("NORMAL (N)", "PRACTICE (P)", "MEMORY (M)"),
    ),
}
