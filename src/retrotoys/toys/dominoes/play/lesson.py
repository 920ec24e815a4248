"""The lesson: one fixed hand, with a word before each of your moves. It leaves no record."""

from typing import NamedTuple

from retrotoys.pc import Choice
from retrotoys.toys.dominoes.play.deals import TODAY, todays_deal
from retrotoys.toys.dominoes.play.endings import end_hand
from retrotoys.toys.dominoes.play.hand import READING_SECONDS, set_table, show_deal, show_move
from retrotoys.toys.dominoes.play.ui import UI, leave
from retrotoys.toys.dominoes.play.your_turn import YourTurn
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Deal, Player
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import QUICK
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.rules.table import End, Play
from retrotoys.toys.dominoes.screens.scene import Question, Words
from retrotoys.toys.dominoes.screens.today import LESSON
from retrotoys.toys.dominoes.screens.wording import added_up

_LEFT, _RIGHT = End(0, False), End(0, True)
_ABOVE, _BELOW = End(1, False), End(1, True)
_NEXT, _LEAVE = Choice("Enter", "Next", "main"), Choice("F8", "Leave")


class _Turn(NamedTuple):
    move: Move
    task: str = ""  # It says what to do, if the move is yours.
    first: tuple[str, ...] = ()  # These pages come before the move.
    is_puzzle: bool = False  # A puzzle's move is lit only after a wrong try.


def _bones(text: str) -> Bones:
    return tuple(Bone(*map(int, digits)) for digits in text.split())


def _play(bone: str, end: End | None) -> Play:
    return Play(_bones(bone)[0], end)


_YOURS, _MINE = _bones("31 42 54 11 22 33 32"), _bones("63 21 44 40 53 10 66")
_DRAWN = _bones("62 41 51")
_TURNS = (
    _Turn(
        _play("63", None),
        first=(
            "The seven bones below are yours. The computer has seven too.",
            "You take turns to lay one. The first with none left wins the hand.",
        ),
    ),
    _Turn(
        _play("31", _RIGHT),
        "Play the 3-1 from your hand. Its 3 matches the 3 on the table.",
        ("The open ends are a 6 and a 3. A bone must match the end that it touches.",),
    ),
    _Turn(_play("12", _RIGHT)),
    _Turn(
        _play("24", _RIGHT),
        "Your 4-2 would leave a 6 and a 4, which make 10. Play it.",
        (
            "After each play the ends are added up. Now they are 6 and 2, which make 8.",
            "Make them 5, 10 or any multiple of five, and you score that sum.",
        ),
    ),
    _Turn(_play("44", _RIGHT)),
    _Turn(
        _play("45", _BELOW),
        "The first doublet laid is a spinner, open on all four sides. Play the 5-4.",
        ("A doublet, such as that 4-4, lies crosswise, and both its halves count.",),
    ),
    _Turn(_play("40", _RIGHT)),
    _Turn(DRAW, "Nothing fits in your hand, so draw. The boneyard holds the spare bones."),
    _Turn(
        _play("62", _LEFT),
        "Lucky: the 6-2 fits. Play it. A ring is an open side that adds nothing.",
    ),
    _Turn(_play("53", _BELOW)),
    _Turn(
        _play("33", _BELOW),
        "One end is a 3. Play your doublet there, the 3-3.",
        (
            "Only 2, 0 and 3 count now. A spinner that touches two bones adds nothing.",
            "Whoever goes out also scores the pips left in the other hand.",
            "But if nothing fits and the boneyard is empty, you lose the hand.",
        ),
    ),
    _Turn(_play("01", _RIGHT)),
    _Turn(
        _play("11", _RIGHT),
        "The ends are 2, 1 and 3-3, which make 9. Find the doublet that makes 10.",
        ("A doublet on an end counts both its halves, so the 3-3 adds 6.",),
        is_puzzle=True,
    ),
    _Turn(DRAW),
    _Turn(_play("41", _ABOVE)),
    _Turn(_play("22", _LEFT), "Nothing scores this time. Get rid of the 2-2."),
    _Turn(DRAW),
    _Turn(_play("15", _RIGHT)),
    _Turn(_play("23", _LEFT), "Your last bone fits two ends. Play it on the one that scores 15."),
)
_THE_COUNT = "Going out also scored the computer's pips: 6+6=12, rounded down to 10."
_LAST_WORD = "That is all there is to it. In a game, a move that is forced plays itself."


async def teach(ui: UI) -> bool:
    """Runs the lesson, and returns whether a game is wanted next."""
    ui.pc.want_aids()
    with ui.aside(LESSON, _LEAVE), ui.pc.on_keys({"F8": leave, "F3": lambda: None}):
        await end_hand(ui, await _play_hand(ui))
        await _explain(ui, _THE_COUNT)
        ui.remembered.change(taught=True)
        ui.prepare(note=Words(_LAST_WORD), exits=())
        if (key := await ui.ask(Words(), Choice("Y", "Play"), TODAY, Choice("N", "Back"))) == "T":
            todays_deal(ui)
        return key == "Y"
    return False


async def _play_hand(ui: UI) -> Hand:
    rest = (bone for bone in FULL_SET if bone not in (*_YOURS, *_MINE, *_DRAWN))
    deal = Deal((in_order(_YOURS), in_order(_MINE)), (*_DRAWN, *rest))
    hand = Hand(0, Match(QUICK), deal).led_by(Player.COMPUTER)
    await show_deal(ui, hand)
    set_table(ui, hand)
    position = hand.dealt(Player.COMPUTER)
    for turn in _TURNS:
        ui.show(position=position, turn=position.turn)
        if position.turn is Player.YOU and position.moves:
            await ui.pc.sleep(READING_SECONDS)
        for words in turn.first:
            await _explain(ui, words)
        if position.turn is Player.YOU:
            await _wait_for(ui, position, turn)
        else:
            await ui.pc.sleep(READING_SECONDS)
        await show_move(ui, position, turn.move)
        position = position.after(turn.move)
    ui.prepare(turn=None)
    return hand._replace(position=position)


async def _explain(ui: UI, words: str) -> None:
    """Any key goes on."""
    ui.show(note=Words(words), news=Words(), question=Question(Words(), (_NEXT,)))
    ui.begin_question()
    await ui.key()
    ui.show(question=None)


async def _wait_for(ui: UI, position: Position, turn: _Turn) -> None:
    async def advise(position: Position) -> Move:
        return turn.move

    your_turn, news = YourTurn(ui, advise, for_newcomer=True), Words()
    your_turn.lit = None if turn.is_puzzle else turn.move
    your_turn.task = turn.task
    while (move := await your_turn.ask(position, news, complaint=True)) != turn.move:
        assert move is not None  # The lesson has no demo that could take your seat.
        ui.buzz()
        your_turn.lit = turn.move
        news = Words(_refusal(position, move, turn))


def _refusal(position: Position, move: Move, turn: _Turn) -> str:
    """A move is good if it scores no less than the one that the lesson needs."""
    assert isinstance(move, Play) and isinstance(turn.move, Play)
    view, needed = position.view(), turn.move.bone.upright()
    way = f"the {needed} on another end" if move.bone.upright() == needed else f"the {needed}"
    if view.points(move) >= view.points(turn.move):
        return f"A good move too, but this lesson needs {way}."
    return f"That would make {added_up(position.after(move).table)}. Try {way}."
