"""Agreeing a match's options, question by question."""

from contextlib import ExitStack, nullcontext
from enum import Enum
from typing import Any

from retrotoys.pc import Choice
from retrotoys.toys.common.keypad import Keypad
from retrotoys.toys.common.look import BACK
from retrotoys.toys.common.text import counted
from retrotoys.toys.dominoes.play.questions import Term, term_for
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.options import USUAL_TARGET, Game, Mode, Options
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Asked, Marks, Question, SetUp, Words

_DEMO_SECONDS = 0.3
_FIELDS = Options._fields
_LONGEST_NUMBER = 4
_PLAY_NOW = Choice("Q", "Play now")
_KEYPAD_ROW = 9  # The keypad stands just above the question.


class Shortcut(Enum):
    """The ways out of a question without answering it."""

    QUICK = "Q"
    LESSON = "L"
    BACK = "Esc"


def clear_table(ui: UI) -> None:
    ui.prepare(
        options=None,
        scores=(0, 0),
        hand_number=0,
        position=None,
        marks=Marks(),
        cover=SetUp(),
        turn=None,
        question=None,
        note=Words(),
        news=Words(),
    )


async def agree_options(ui: UI, *, same_again: bool) -> Options | Game | Shortcut:
    """A game alone means its quick game. With `same_again`, only the bet is asked."""
    last = options = ui.saves.ledger.options
    clear_table(ui)
    index = _FIELDS.index("stake") if same_again else 0
    with ui.pc.on_keys({"F9": lambda: _next_level(ui)}):
        while index < len(_FIELDS) - (options.mode is not Mode.NORMAL):
            options = options._replace(**{_FIELDS[index]: _default(ui, index, options, last)})
            answer = await _ask(ui, index, options)
            if answer is Shortcut.BACK:
                index -= 1
            elif answer is Shortcut.QUICK:
                return options.game if index else Game.FIVES
            elif isinstance(answer, Shortcut):
                return answer
            else:
                options = options._replace(**{_FIELDS[index]: answer})
                index += 1
    return options if options.mode is Mode.NORMAL else options._replace(stake=0)


def _next_level(ui: UI) -> None:
    ui.next_level()
    ui.show(note=ui.stage.scene.note._replace(then=f"I PLAY {ui.level.upper()}."))
    ui.sound(sounds.ANSWER)


def _default(ui: UI, index: int, options: Options, last: Options) -> Any:
    if _FIELDS[index] == "target" and options.game is not last.game:
        return USUAL_TARGET[options.game]
    if _FIELDS[index] == "stake" and last.stake > min(ui.saves.ledger.pots):
        return 0
    return last[index]


async def _ask(ui: UI, index: int, options: Options) -> Any:
    """Returns the answer or a Shortcut. The default is what `options` holds."""
    question, typed, complaint = _term(ui, index, options), "", Words()
    is_number = _FIELDS[index] == "target"
    answers: dict[str, object] = {key: value for key, (value, _) in question.answers.items()}
    others = {0: ("Q", "L"), 1: ("Q", "Esc")}.get(index, ("Esc",))
    answer: object
    ui.begin_question()
    with ExitStack() as stack:
        keypad = Keypad(ui.pc, digits=True, top=_KEYPAD_ROW) if is_number else None
        source = stack.enter_context(keypad).key if keypad else None
        while True:
            _show(ui, index, options, typed, complaint)
            with ui.pc.typing(typed, digits=True) if is_number else nullcontext():
                key = await ui.steered_key(source)
            if key is None:
                await ui.pause(most=_DEMO_SECONDS)
                if not ui.demo:
                    continue
                answer = 0 if _FIELDS[index] == "stake" else options[index]
                break
            name = key.choice((*answers, *others, *"0123456789")) or str(key)
            if name in others:
                return Shortcut(name)
            if name == "Enter" and not typed:
                answer = options[index]
                break
            if is_number and name == "Backspace":
                typed, complaint = typed[:-1], Words()
            elif is_number and key.digit is not None and len(typed) < _LONGEST_NUMBER:
                typed, complaint = typed + name, Words()
            elif (name := typed.lstrip("0") if name == "Enter" else name) in answers:
                answer = answers[name]
                break
            else:
                typed, complaint = "" if key == "Enter" else typed, question.allowed
                ui.buzz()
    ui.sound(sounds.ANSWER)
    return answer


def _term(ui: UI, index: int, options: Options) -> Term:
    return term_for(_FIELDS[index], options.game, min(ui.saves.ledger.pots))


def _show(ui: UI, index: int, options: Options, typed: str, complaint: Words) -> None:
    terms = [_term(ui, number, options) for number in range(index + 1)]
    rows = [
        Asked(term.words, next(word for v, word in term.answers.values() if v == value))
        for term, value in zip(terms, options, strict=False)
    ]
    term, advice = terms[-1], terms[-1].advice
    if _FIELDS[index] != "target":
        answers = tuple(Choice(key, word.today, "move") for key, (_, word) in term.answers.items())
        rows[-1] = rows[-1]._replace(choices=answers, phrases=term.phrases)
    else:
        target = int(typed) if typed in term.answers else options.target
        hands = counted(options._replace(target=target).likely_hands(), "hand")
        advice += f" {target} takes about {hands}."
    choices = [Choice("Enter", "Next", "main"), *[_PLAY_NOW] * (index == 1)]
    choices += [BACK if index else Choice("Q", "Quick game")]
    choices += [Choice("L", "Lesson")] * (not index and not ui.remembered.value.taught)
    ui.prepare(cover=SetUp(tuple(rows), typed), question=Question(Words(), tuple(choices)))
    ui.show(note=Words(advice), news=complaint, complaint=any(complaint))
