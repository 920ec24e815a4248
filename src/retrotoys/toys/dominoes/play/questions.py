"""The wording of the questions before a match, and their answers."""

from collections.abc import Mapping
from typing import NamedTuple

from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.options import (
    MOST_SPINNERS,
    STAKES,
    TARGETS,
    Game,
    Mode,
    Scoring,
)
from retrotoys.toys.dominoes.screens.wording import GAME_NAMES

_NUMBERS = ("NONE", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN")


class Question(NamedTuple):
    text: str
    advice: str
    answers: Mapping[str, tuple[object, str]]  # Each key maps to its value and its word.
    allowed: str
    # These are each answer's words in the text. An answer with none gets a button.
    phrases: tuple[str, ...] = ()


def question_for(field: str, game: Game, smaller_pot: int) -> Question:
    if field == "target":
        return _match_point(game)
    return _bet(smaller_pot) if field == "stake" else _FIXED[field]


def _match_point(game: Game) -> Question:
    targets = TARGETS[game]
    steps = f", A MULTIPLE OF {targets.step}" * (targets.step > 1)
    limits = f"{targets[0]}-{targets[-1]}{steps}"
    return Question(
        f"MATCH POINT ({limits})?",
        "TYPE A NUMBER AND PRESS ENTER. FIRST THERE WINS.",
        {str(target): (target, str(target)) for target in targets},
        f"IT MUST BE A NUMBER, {limits}.",
    )


def _bet(smaller_pot: int) -> Question:
    answers = {str(cents // 10 % 10): (cents, dollars(cents)) for cents in STAKES[1:]}
    allowed = "PRESS N FOR NO BET, 1 TO 9 FOR DIMES, OR 0 FOR A DOLLAR."
    if smaller_pot < STAKES[-1]:
        allowed = f"THE SMALLER POT HOLDS ONLY {dollars(smaller_pot)}. BET NO MORE, OR PRESS N."
    return Question(
        "YOUR BET: NONE (N), DIMES (1-9) OR A DOLLAR (0)?",
        "THE LOSER PAYS ONCE, WHEN THE MATCH ENDS, OUT OF A POT OF PLAY MONEY.",
        {"N": (0, "NONE")} | {key: bet for key, bet in answers.items() if bet[0] <= smaller_pot},
        allowed,
        ("NONE (N)", *[""] * 9, "A DOLLAR (0)"),
    )


_FIXED = {
    "game": Question(
        "WHICH GAME: PLAIN DRAW (P), ALL FIVES (5), ALL THREES (3)?",
        "NEW HERE? F5 HAS THE RULES, AND ENTER ALWAYS TAKES THE ANSWER SHOWN.",
        {key: (game, GAME_NAMES[game]) for key, game in zip("P53", Game, strict=True)},
        "PRESS P, 5 OR 3. THOSE ARE THE ONLY GAMES I KNOW.",
        ("PLAIN DRAW (P)", "ALL FIVES (5)", "ALL THREES (3)"),
    ),
    "bones": Question(
        "HOW MANY BONES EACH: SEVEN (7), NINE (9) OR ELEVEN (1)?",
        "THE REST GO TO THE BONEYARD. ESC STEPS BACK A QUESTION.",
        {"7": (7, "SEVEN"), "9": (9, "NINE"), "1": (11, "ELEVEN")},
        "PRESS 7, 9, OR 1 FOR ELEVEN.",
        ("SEVEN (7)", "NINE (9)", "ELEVEN (1)"),
    ),
    "scoring": Question(
        "HAND SCORING: DELTA (D) OR SIGMA (S)?",
        "SIGMA PAYS THE LOSER'S PIPS. DELTA PAYS THE GAP BETWEEN THE TWO HANDS.",
        {"D": (Scoring.DELTA, "DELTA"), "S": (Scoring.SIGMA, "SIGMA")},
        "PRESS D OR S. THE REST IS GREEK TO ME.",
        ("DELTA (D)", "SIGMA (S)"),
    ),
    "spinners": Question(
        "HOW MANY SPINNERS AT MOST (0-7)?",
        "A SPINNER IS A DOUBLET THAT CAN BE PLAYED ON FROM ALL FOUR SIDES.",
        {str(number): (number, _NUMBERS[number]) for number in range(MOST_SPINNERS + 1)},
        "PRESS 0 TO 7. THE SET HAS ONLY SEVEN DOUBLETS.",
    ),
    "strict": Question(
        "STRICT DRAW (Y/N)?",
        "STRICT MEANS THAT NOBODY MAY DRAW WHILE HOLDING A BONE THAT FITS.",
        {"Y": (True, "YES"), "N": (False, "NO")},
        "PRESS Y OR N.",
        ("Y/", "N)"),
    ),
    "mode": Question(
        "MODE: NORMAL (N), PRACTICE (P) OR MEMORY (M)?",
        "PRACTICE TURNS EVERY BONE FACE UP. MEMORY LISTS THE ONES YOU CAN'T SEE.",
        {mode[0].upper(): (mode, mode.upper()) for mode in Mode},
        "PRESS N, P OR M.",
        ("NORMAL (N)", "PRACTICE (P)", "MEMORY (M)"),
    ),
}
