"""What today's board says beside the grid. It has room for eight lines of 18 characters."""

from collections.abc import Iterator

from retrotoys.pc import SECOND
from retrotoys.toys.common.look import HEADING, QUIET, TEXT
from retrotoys.toys.common.text import Ink, counted
from retrotoys.toys.cribbage.rules.grid import LETTERS, Grid, Line
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY, gain, score_hand
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.scene import URGENT_SECONDS, Scene, Step
from retrotoys.toys.cribbage.screens.style import card_name, deal_name, line_name

Paragraphs = Iterator[tuple[str, Ink]]


def messages(scene: Scene, *, has_top_ten: bool) -> Paragraphs:
    attempt = scene.attempt
    if scene.is_unsaved:
        yield "NOT SAVED!", HEADING
    if scene.words:
        yield scene.words, TEXT
    elif scene.step is Step.SHUFFLE:
        yield "SHUFFLING", HEADING
        yield "Everyone gets the same cards, in the same order." * scene.in_company, QUIET
    elif scene.step is Step.CALL:
        yield from _call(scene)
    elif scene.line:
        yield from _hand(attempt, scene.line)
    elif scene.counted:
        yield f"FINAL SCORE {attempt.score}" if scene.step is Step.SCORE else "ALL COUNTED", HEADING
        less = f", less {attempt.penalty} for the clock" if attempt.penalty else ""
        yield f"The eight hands make {attempt.score + attempt.penalty}{less}.", QUIET
    else:
        yield from _placing(scene)
        if has_top_ten and attempt.helped and not attempt.seat.is_computer:
            yield "Not for top ten.", QUIET


def as_sentence(reason: str) -> str:
    return f"{reason.capitalize().replace(' + ', ' and ').replace('a 15:', 'a fifteen:')}."


def _call(scene: Scene) -> Paragraphs:
    attempt, seat = scene.attempt, scene.attempt.seat
    yield "START OF PLAY", HEADING
    if seat.is_computer:
        yield "The computer plays now.", TEXT
    elif scene.in_company:
        yield f"{seat.name} plays now.", TEXT
        yield "Everyone else, look away!", HEADING
    elif not attempt.is_begun:
        yield "Make pairs, runs and fifteens in every row and column.", TEXT
    if attempt.spent:
        yield f"{counted(seat.seconds - attempt.spent // SECOND, 'second')} left.", QUIET
    elif seat.seconds:
        yield f"{seat.seconds} seconds a card.", QUIET
    yield deal_name(attempt.stack), QUIET


def _hand(attempt: Attempt, line: Line) -> Paragraphs:
    score = score_hand(attempt.grid.cards_in(line), attempt.card)
    yield line_name(line).upper(), HEADING
    for name, points in score._asdict().items():
        if points:
            yield f"{name.upper()} {points}", QUIET
    yield f"TOTAL {score.total}" if score.total else "Nothing scores.", TEXT


def _placing(scene: Scene) -> Paragraphs:
    if scene.seconds is not None:
        is_urgent = scene.seconds <= URGENT_SECONDS
        yield f"TIME LEFT {scene.seconds}" + " !" * is_urgent, HEADING if is_urgent else QUIET
    if scene.step is Step.CHOOSE:
        yield "WHICH SQUARE?", HEADING
    elif scene.step is Step.WATCH:
        yield "The computer is playing.", HEADING
    if scene.seconds == 0:
        yield f"The clock ran down: {TIME_PENALTY} penalty points.", TEXT
    elif scene.hint:
        square, reason = scene.hint
        label = "Square" if scene.step is Step.WATCH else "Hint: square"
        yield f"{label} {LETTERS[square]}. {as_sentence(reason)}", TEXT
    elif scene.is_warning:
        yield "A hint keeps this game out of the top ten. Ask again to have it.", TEXT
    elif scene.step is not Step.PLACE:
        yield _what_was_made(scene.attempt), QUIET


def _what_was_made(attempt: Attempt) -> str:
    if not (squares := attempt.squares):
        return "" if attempt.seat.is_computer else "The first card may go anywhere."
    card = attempt.stack.cards[len(squares) - 1]
    before = Grid(tuple(None if one == card else one for one in attempt.grid.squares))
    made = gain(before, card, squares[-1])
    elements = ", ".join(name for name, points in made._asdict().items() if points)
    return elements and f"The {card_name(card)} made {made.total} in {elements}."
