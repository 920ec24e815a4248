"""The questions before a match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.options import (
    MOST_SPINNERS,
    STAKES,
    TARGETS,
    USUAL_TARGET,
    Game,
    Mode,
    Options,
    Scoring,
)
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.chrome import GAME_NAMES

_TOP_ROW, _ADVICE_ROW, _ANSWER_COLUMN = 6, 22, 63
_DEMO_SECONDS = 0.3
_NUMBERS = ("NONE", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN")
_FIELDS = Options._fields


class Question(NamedTuple):
    text: str
    advice: str
    answers: Mapping[str, tuple[object, str]]  # by key: the value and its word
    allowed: str


class _Back(Exception):
    pass


async def agree_options(ui: UI, *, same_again: bool) -> Options:
    """With `same_again`, the last match's answers stand, and only the bet is asked."""
    last = options = ui.saves.ledger.options
    ui.board.vacate()
    index = _FIELDS.index("stake") if same_again else 0
    for earlier in range(index):
        _draw(ui, earlier, _question(ui, earlier, options), options[earlier], answered=True)
    while index < len(_FIELDS) - (options.mode is not Mode.NORMAL):
        try:
            answer: Any = await _ask(ui, index, options, _default(ui, index, options, last))
        except _Back:
            ui.pc.cls(_row(index), _row(index))
            index -= 1
        else:
            options = options._replace(**{_FIELDS[index]: answer})
            index += 1
    ui.chrome.line(_ADVICE_ROW)
    return options if options.mode is Mode.NORMAL else options._replace(stake=0)


def _default(ui: UI, index: int, options: Options, last: Options) -> object:
    if _FIELDS[index] == "target" and options.game is not last.game:
        return USUAL_TARGET[options.game]
    if _FIELDS[index] == "stake" and last.stake > min(ui.saves.ledger.pots):
        return 0
    return last[index]


async def _ask(ui: UI, index: int, options: Options, default: object) -> object:
    question, typed = _question(ui, index, options), ""
    is_number = _FIELDS[index] == "target"
    ui.chrome.line(_ADVICE_ROW, question.advice)
    ui.sound(sounds.QUESTION)
    while True:
        _draw(ui, index, question, default, typed=typed)
        if (key := await ui.key()) is None:
            await ui.pause(most=_DEMO_SECONDS)
            if not ui.demo:
                continue
            answer = 0 if _FIELDS[index] == "stake" else default
            break
        name = key.upper() if key.digit is None else str(key.digit)
        if key == "Esc" and index:
            raise _Back
        if key == "Enter" and not typed:
            answer = default
            break
        if is_number and key == "Backspace":
            typed = typed[:-1]
        elif is_number and key.digit is not None and len(typed) < 4:
            typed += name
        elif choice := question.answers.get(typed.lstrip("0") if key == "Enter" else name):
            answer = choice[0]
            break
        else:
            typed = "" if key == "Enter" else typed
            ui.sound(sounds.BUZZ)
            ui.chrome.say(question.allowed, _ADVICE_ROW)
    _draw(ui, index, question, answer, answered=True)
    ui.sound(sounds.ANSWER)
    return answer


def _row(index: int) -> int:
    return _TOP_ROW + 2 * index


def _draw(
    ui: UI,
    index: int,
    question: Question,
    value: object,
    typed: str = "",
    answered: bool = False,
) -> None:
    pc, inks, row = ui.pc, ui.inks, _row(index)
    word = next(word for answer, word in question.answers.values() if answer == value)
    pc.cls(row, row)
    ink = inks.questions[index % len(inks.questions)]
    pc.write(row, 3, question.text, ink | 8 if pc.mono and not answered else ink)
    if answered:
        pc.write(row, _ANSWER_COLUMN, word, inks.title)
        return
    pc.write(row, 1, "►", inks.title)
    pc.write(row, _ANSWER_COLUMN, f" {typed}_ " if typed else f" ENTER={word} ", inks.piece)


def _question(ui: UI, index: int, options: Options) -> Question:
    if _FIELDS[index] == "target":
        return _match_point(options.game)
    if _FIELDS[index] == "stake":
        return _bet(min(ui.saves.ledger.pots))
    return _FIXED[_FIELDS[index]]


def _match_point(game: Game) -> Question:
    targets = TARGETS[game]
    steps = f", A MULTIPLE OF {targets.step}" * (targets.step > 1)
    limits = f"{targets[0]}-{targets[-1]}{steps}"
    return Question(
        f"MATCH POINT ({limits})?",
        "TYPE A NUMBER AND PRESS ENTER. THE FIRST TO REACH IT WINS.",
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
        "THE LOSER PAYS ONCE, WHEN THE MATCH ENDS. I GIVE NO CREDIT.",
        {"N": (0, "NONE")} | {key: bet for key, bet in answers.items() if bet[0] <= smaller_pot},
        allowed,
    )


_FIXED = {
    "game": Question(
        "WHICH GAME: PLAIN DRAW (P), ALL FIVES (5), ALL THREES (3)?",
        "NEW HERE? F5 HAS THE RULES, AND ENTER ALWAYS TAKES THE ANSWER SHOWN.",
        {key: (game, GAME_NAMES[game]) for key, game in zip("P53", Game, strict=True)},
        "PRESS P, 5 OR 3. THOSE ARE THE ONLY GAMES I KNOW.",
    ),
    "bones": Question(
        "HOW MANY BONES EACH: SEVEN (7), NINE (9) OR ELEVEN (1)?",
        "THE REST GO TO THE BONEYARD. ESC STEPS BACK A QUESTION.",
        {"7": (7, "SEVEN"), "9": (9, "NINE"), "1": (11, "ELEVEN")},
        "PRESS 7, 9, OR 1 FOR ELEVEN.",
    ),
    "scoring": Question(
        "HAND SCORING: DELTA (D) OR SIGMA (S)?",
        "SIGMA PAYS THE LOSER'S PIPS. DELTA PAYS THE GAP BETWEEN THE TWO HANDS.",
        {"D": (Scoring.DELTA, "DELTA"), "S": (Scoring.SIGMA, "SIGMA")},
        "PRESS D OR S. THE REST IS GREEK TO ME.",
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
    ),
    "mode": Question(
        "MODE: NORMAL (N), PRACTICE (P) OR MEMORY (M)?",
        "PRACTICE TURNS EVERY BONE FACE UP. MEMORY LISTS THE ONES YOU CAN'T SEE.",
        {mode[0].upper(): (mode, mode.upper()) for mode in Mode},
        "PRESS N, P OR M.",
    ),
}
