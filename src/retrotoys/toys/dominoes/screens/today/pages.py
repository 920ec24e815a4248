"""Today's full pages: the questions before a match, the endings, and a deal played twice."""

from retrotoys.pc import PC
from retrotoys.toys.common.look import HEADING, MARGIN, QUIET, TEXT, bar, button, page, table, tell
from retrotoys.toys.common.text import centre, write_large
from retrotoys.toys.dominoes.screens.scene import Comparison, Result, Scene, SetUp, Verdict
from retrotoys.toys.dominoes.screens.today.foot import choices_of
from retrotoys.toys.dominoes.screens.wording import compared, terms


def draw_page(pc: PC, scene: Scene) -> None:
    match scene.cover:
        case SetUp() as set_up:
            _draw_set_up(pc, scene, set_up)
        case Verdict() as verdict:
            _draw_verdict(pc, scene, verdict)
        case Result() as result:
            _draw_result(pc, scene, result)
        case Comparison() as comparison:
            _draw_comparison(pc, comparison)
    news = scene.news.today * scene.complaint
    asked = scene.question.words.today if scene.question else ""
    tell(pc, 21, (scene.alarm.today or news or asked)[:74], HEADING)
    bar(pc, *choices_of(scene))


def _draw_set_up(pc: PC, scene: Scene, set_up: SetUp) -> None:
    page(pc, "A match of your own", f"Level: {scene.level}")
    if not set_up.questions:
        return
    *agreed, asked = set_up.questions
    tell(pc, 5, asked.words.today, HEADING)
    tell(pc, 7, scene.note.today)
    count = len(asked.choices)
    across = count if count < 4 else -(-count // 2)
    for place, choice in enumerate(asked.choices):
        down, along = divmod(place, across)
        pitch = 76 // across
        text = "√ " * (choice.label == asked.answer.today) + choice.label.upper()
        button(pc, choice, 10 + 3 * down, MARGIN + pitch * along, pitch - 2, text)
    if not asked.choices:
        tell(pc, 16, f"Match point: {set_up.typed or asked.answer.today}", HEADING)
    if agreed:
        so_far = ", ".join(one.answer.today.lower() for one in agreed)
        tell(pc, 19 if len(so_far) < 66 else 17, f"So far: {so_far}.", QUIET)


def _draw_verdict(pc: PC, scene: Scene, verdict: Verdict) -> None:
    page(pc, "The match is over", f"{terms(scene)}, {scene.level} level")
    headline, ink = ("YOU WIN!", HEADING) if verdict.you_won else ("YOU LOSE", QUIET)
    write_large(pc, 6, headline, ink.on(pc))
    won, lost = verdict.ledger.tally()[scene.level]
    record = f"At this level you have won {won} and lost {lost}." * bool(won or lost)
    lines = ((12, verdict.words.today, TEXT), (14, record, QUIET), (16, verdict.advice, HEADING))
    for row, text, ink in lines:
        centre(pc, row, text, ink.on(pc))
        pc.say(row, text)
    left = 42 - 13 * len(verdict.ladder)
    for place, choice in enumerate(verdict.ladder):
        button(pc, choice, 18, left + 26 * place, 24, choice.label.upper())


def _draw_result(pc: PC, scene: Scene, result: Result) -> None:
    outcome, challenge, run = result
    score, lead, you = outcome.score, outcome.lead, "You" if pc.player == "YOU" else pc.player
    page(pc, "Result", f"Dominoes deal {scene.deal}")
    write_large(pc, 5, _signed(score), HEADING.on(pc))
    margin = f"{abs(score)} {'more' if score > 0 else 'fewer'} points than"
    against_par = f"{'beat' if lead > 0 else 'missed'} par by {abs(lead)}"
    note = "A repeat is not recorded." if outcome.is_repeat else "That was with help."
    lines = [
        (f"{you} {against_par if lead else 'matched par'}.", HEADING),
        (f"{you} scored {margin if score else 'as much as'} the computer.", TEXT),
        (f"Par, the expert's result in the same seat, was {_signed(outcome.par)}.", TEXT),
        *[(challenge, HEADING)] * bool(challenge),
        *[(note, QUIET)] * bool(outcome.note),
        *[(f"You have played {run} days running.", QUIET)] * (run > 1),
    ]
    for place, (text, ink) in enumerate(lines):
        centre(pc, 10 + 2 * place, text, ink.on(pc))
        pc.say(10 + 2 * place, text)


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def _draw_comparison(pc: PC, comparison: Comparison) -> None:
    rows, verdict = compared(comparison)
    page(pc, "The same deal, twice")
    cells = [(label, str(yours), str(its), domino.today) for label, yours, its, domino in rows]
    table(pc, 7, ("Hand", pc.player, "Computer", "Winner"), cells)
    centre(pc, 15, verdict.today, HEADING.on(pc))
    pc.say(15, verdict.today)
