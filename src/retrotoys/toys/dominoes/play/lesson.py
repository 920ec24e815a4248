"""The lesson: one fixed hand, with a word before each of your moves. It leaves no record."""

from typing import NamedTuple

from retrotoys.toys.common.keys import click_anywhere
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
from retrotoys.toys.dominoes.screens.arithmetic import added_up
from retrotoys.toys.dominoes.screens.scene import Answer, Patch, Prompt

_LEFT, _RIGHT = End(0, False), End(0, True)
_ABOVE, _BELOW = End(1, False), End(1, True)
_GO_ON = Prompt("GO ON (ENTER)?", (Answer("Enter", "GO ON (ENTER)", "NEXT"),), "Enter")


class _Turn(NamedTuple):
    move: Move
    task: str = ""  # It says what to do, if the move is yours.
    first: tuple[str, ...] = ()  # These pages come before the move.
    listed: bool = False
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
            "THE SEVEN BONES BELOW ARE YOURS. I HAVE SEVEN TOO.",
            "WE TAKE TURNS TO LAY ONE. THE FIRST WITH NONE LEFT WINS THE HAND.",
        ),
    ),
    _Turn(
        _play("31", _RIGHT),
        "PLAY THE 3-1: CLICK IT, OR TYPE 3 AND THEN 1.",
        ("THE OPEN ENDS ARE A 6 AND A 3. A BONE MUST MATCH THE END THAT IT TOUCHES.",),
    ),
    _Turn(_play("12", _RIGHT)),
    _Turn(
        _play("24", _RIGHT),
        "YOUR 4-2 WOULD LEAVE A 6 AND A 4, WHICH MAKE 10. PLAY IT.",
        (
            "AFTER EACH PLAY WE ADD UP THE ENDS. NOW THEY ARE 6 AND 2, WHICH MAKE 8.",
            "MAKE THEM 5, 10 OR ANY MULTIPLE OF FIVE, AND YOU SCORE IT. THAT IS MUGGINS.",
        ),
    ),
    _Turn(_play("44", _RIGHT)),
    _Turn(
        _play("45", _BELOW),
        "PLAY THE 5-4. THE FIRST DOUBLET LAID IS A SPINNER, OPEN ON ALL FOUR SIDES.",
        ("A DOUBLET LIES CROSSWISE. IT IS A PAIR, LIKE MY 4-4, AND BOTH ITS HALVES COUNT.",),
    ),
    _Turn(_play("40", _RIGHT)),
    _Turn(DRAW, "NOTHING FITS IN YOUR HAND, SO DRAW ONE. THE BONEYARD HOLDS THE SPARE BONES."),
    _Turn(
        _play("62", _LEFT),
        "LUCKY: THE 6-2 FITS. PLAY IT. A RING IS AN OPEN SIDE THAT ADDS NOTHING.",
    ),
    _Turn(_play("53", _BELOW)),
    _Turn(
        _play("33", _BELOW),
        "ROW V ENDS IN A 3. PLAY THE 3-3. IN 1987 THE TABLE WAS JUST THIS LIST.",
        (
            "ONLY 2, 0 AND 3 COUNT NOW. A SPINNER THAT TOUCHES TWO BONES ADDS NOTHING.",
            "WHO GOES OUT ALSO SCORES THE PIPS LEFT IN THE OTHER HAND. THAT IS SIGMA.",
            "BUT IF NOTHING FITS AND THE BONEYARD IS EMPTY, YOU LOSE THE HAND.",
        ),
        listed=True,
    ),
    _Turn(_play("01", _RIGHT), listed=True),
    _Turn(
        _play("11", _RIGHT),
        "THE ENDS ARE 2, 1 AND 3-3, WHICH MAKE 9. FIND THE DOUBLET THAT MAKES 10.",
        ("A DOUBLET ON AN END COUNTS BOTH ITS HALVES, SO THE 3-3 ADDS 6.",),
        is_puzzle=True,
    ),
    _Turn(DRAW),
    _Turn(_play("41", _ABOVE)),
    _Turn(_play("22", _LEFT), "NOTHING SCORES THIS TIME. GET RID OF THE 2-2."),
    _Turn(DRAW),
    _Turn(_play("15", _RIGHT)),
    _Turn(_play("23", _LEFT), "YOUR LAST BONE FITS TWO ENDS. PLAY IT ON THE ONE THAT SCORES 15."),
)
_THE_COUNT = "GOING OUT ALSO SCORED THE PIPS LEFT IN MY HAND: 6+6=12, ROUNDED DOWN TO 10."
_LAST_WORD = "IN A GAME, FORCED MOVES PLAY THEMSELVES. I ASK ONLY IF YOU CAN CHOOSE."


async def teach(ui: UI) -> bool:
    """Runs the lesson, and returns whether a quick game is wanted next."""
    with ui.aside("F5", "PgUp", "PgDn"), ui.pc.on_keys({"F8": leave}):
        kept = (patch for patch in ui.stage.scene.legend if patch.key in ("F1", "F5", "F7"))
        legend = (*kept, Patch("F8", "END THE LESSON"))
        real_table = ui.stage.scene.real_table
        ui.prepare(real_table=True, title="LESSON", legend=legend, way_out="F8")
        try:
            await end_hand(ui, await _play_hand(ui))
            await _explain(ui, _THE_COUNT)
            ui.prepare(note=_LAST_WORD)
            return await ui.ask("A QUICK GAME NOW", True)
        finally:
            ui.prepare(real_table=real_table)
    return False


async def _play_hand(ui: UI) -> Hand:
    rest = (bone for bone in FULL_SET if bone not in (*_YOURS, *_MINE, *_DRAWN))
    deal = Deal((in_order(_YOURS), in_order(_MINE)), (*_DRAWN, *rest))
    hand = Hand(0, Match(QUICK), deal).led_by(Player.COMPUTER)
    await show_deal(ui, hand)
    set_table(ui, hand)
    position = hand.dealt(Player.COMPUTER)
    for turn in _TURNS:
        ui.show(position=position)
        if position.turn is Player.YOU and position.moves:
            await ui.pc.sleep(READING_SECONDS)
        ui.show(listed=turn.listed and not turn.first)
        for words in turn.first:
            await _explain(ui, words)
        ui.prepare(listed=turn.listed)
        if position.turn is Player.YOU:
            await _wait_for(ui, position, turn)
        else:
            await ui.pc.sleep(READING_SECONDS)
        await show_move(ui, position, turn.move)
        position = position.after(turn.move)
    return hand._replace(position=position)


async def _explain(ui: UI, words: str) -> None:
    ui.show(note=words, news="", prompt=_GO_ON)
    ui.begin_question()
    with click_anywhere(ui.pc):
        await ui.key()
    ui.show(prompt=None)


async def _wait_for(ui: UI, position: Position, turn: _Turn) -> None:
    async def advise(position: Position) -> Move:
        return turn.move

    your_turn, news = YourTurn(ui, advise, for_newcomer=True), ""
    your_turn.lit = None if turn.is_puzzle else turn.move
    your_turn.task = turn.task
    while (move := await your_turn.ask(position, news, complaint=True)) != turn.move:
        assert move is not None  # The lesson has no demo that could take your seat.
        ui.buzz()
        your_turn.lit = turn.move
        news = f"NOT THAT. IT WOULD MAKE {added_up(position.after(move).table)}."
