"""Today's questions: who plays, with how much time, and which deal."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.deals import DEAL_RANGE
from retrotoys.toys.common.look import BACK, HEADING, MARGIN, QUIET, bar, button, page, tell
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY
from retrotoys.toys.cribbage.rules.sitting import LONGEST_NAME, SECONDS
from retrotoys.toys.cribbage.screens.scene import COUNTS, Question, Topic

ALONE = Choice("Enter", "Quick game", "main")
THE_COMPUTER, UNTIMED = Choice("F2", "The computer"), Choice("N", "No clock")
_NEXT = Choice("Enter", "Next", "main")
KEYPAD_ROW = 9
_FIELD_WIDTH = LONGEST_NAME + 3


def draw_question(pc: PC, question: Question) -> None:
    topic, seats, at, deal, was_refused = question
    page(pc, "New game", f"Deal {deal}" if deal else "")
    if topic is Topic.PLAYERS:
        tell(pc, 6, "HOW MANY PLAYERS?", HEADING)
        for place, choice in enumerate(COUNTS):
            button(pc, choice, 8, MARGIN + 19 * place, 17, choice.label.upper())
        tell(pc, 13, "Each plays in turn, with the same cards and a clock of their own.", QUIET)
        tell(pc, 15, "The computer can take a seat.", QUIET)
        tell(pc, 20, "A quick game is for you alone, with no clock and no questions.")
        bar(pc, ALONE, BACK)
    elif topic is Topic.NAME:
        others = f"So far: {', '.join(seat.name for seat in seats)}. " if seats else ""
        advice = f"{others}Up to {LONGEST_NAME} letters."
        _ask(pc, f"What is the name of player {at + 1}?", advice, THE_COMPUTER)
    else:
        seat, limits = seats[at], f"{SECONDS[0]} to {SECONDS[-1]}"
        advice = (
            f"From {limits}; blank gives {seat.seconds}. Running out costs {TIME_PENALTY} points."
        )
        if was_refused:
            advice = f"The time must be from {limits} seconds, or 0 for no clock."
        _ask(pc, f"How many seconds a card for {seat.name}?", advice, UNTIMED)


def draw_deal_question(pc: PC, *, was_refused: bool) -> None:
    page(pc, "Choose a deal")
    refusal = "There is no such deal. " * was_refused
    _ask(pc, "Which deal?", f"{refusal}A deal is a number in the range {DEAL_RANGE}, or today.")


def _ask(pc: PC, question: str, advice: str, *choices: Choice) -> None:
    """Leaves room for a keypad, and the cursor in a field for the answer."""
    tell(pc, 5, question, HEADING)
    tell(pc, 7, advice, QUIET)
    bar(pc, _NEXT, *choices, BACK)
    column = MARGIN + len(question) + 2
    pc.color(0, 7)
    pc.write(5, column, " " * _FIELD_WIDTH)
    pc.locate(5, column + 1)
