"""F6: stepping through the hand. Once it is over, every bone shows and your moves are judged."""

from functools import partial
from itertools import accumulate

from retrotoys.pc import Choice
from retrotoys.toys.common.look import BACK
from retrotoys.toys.common.menu import Trap
from retrotoys.toys.common.text import counted
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.hand import set_table
from retrotoys.toys.dominoes.play.narration import told
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.retry import Retry
from retrotoys.toys.dominoes.play.ui import UI, leave
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.rules.table import Play
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Marks, Question, Tag, Words

_EARLIER, _LATER = Choice("Left", "Previous move", "move"), Choice("Right", "Next move", "move")
_WORST, _RETRY = Choice("Enter", "Worst", "main"), Choice("P", "Retry")


async def step_through(ui: UI, progress: Progress) -> None:
    hand = progress.finished or progress.open_hand
    if hand is None or not progress.can_review:
        ui.buzz()
        return
    ui.sound(sounds.QUESTION)
    with ui.aside("Review", BACK):
        if hand is progress.finished:
            ui.prepare(level=progress.level_played)
        await _Stepper(ui, hand, is_over=hand is progress.finished).run()


class _Stepper:
    """A page is the position after so many moves. A move is judged on the page before it."""

    def __init__(self, ui: UI, hand: Hand, is_over: bool) -> None:
        assert hand.position is not None and hand.leader is not None
        self._ui, self._hand, self._is_over = ui, hand, is_over
        self._moves = hand.position.moves
        moves = (move for _, move in self._moves)
        self._pages = list(accumulate(moves, Position.after, initial=hand.dealt(hand.leader)))
        self._page = len(self._moves)
        self._review: computer.Review | None = None
        self._has_stepped = False

    async def run(self) -> None:
        ui, pc, last = self._ui, self._ui.pc, len(self._moves)
        traps: dict[str, Trap] = {
            "Left": lambda: self._turn_to(self._page - 1),
            "Right": lambda: self._turn_to(self._page + 1),
            " ": lambda: self._turn_to(self._page + 1),
            "Home": lambda: self._turn_to(0),
            "End": lambda: self._turn_to(last),
            "Enter": self._next_costliest,
            "Esc": leave,
            "F6": leave,
        }
        set_table(ui, self._hand)
        ui.prepare(all_revealed=self._is_over)
        self._show()
        with ui.pc.on_keys(traps):
            if self._is_over:
                dice_for = partial(computer.hint_dice, self._hand.serial)
                self._review = await pc.think(
                    computer.review(self._pages[0], self._moves, dice_for)
                )
                if self._mistakes() and not self._has_stepped:
                    self._page = self._mistakes()[0]
                self._show()
            while True:
                key = await ui.key()
                if key and key.choice("P") and self._can_retry():
                    await Retry(ui, self._hand, self._pages[self._page]).run()
                    self._show()

    def _can_retry(self) -> bool:
        """Whether P is on offer. A retry of an unfinished hand would show its hidden bones."""
        return self._is_over and self._page < len(self._moves)

    def _mistakes(self) -> list[int]:
        """Lists the pages of your mistakes, the costliest first."""
        return [step.number for step in self._review.costliest()] if self._review else []

    def _turn_to(self, page: int) -> None:
        if 0 <= page < len(self._pages):
            self._page, self._has_stepped = page, True
            self._ui.sound(sounds.PAGE)
            self._show()

    def _next_costliest(self) -> None:
        if pages := self._mistakes():
            rank = pages.index(self._page) + 1 if self._page in pages else 0
            self._turn_to(pages[rank % len(pages)])

    def _show(self) -> None:
        page, position, mistakes = self._page, self._pages[self._page], self._mistakes()
        title, marks = f"Move {page}/{len(self._moves)}", Marks()
        news = Words("This is the deal.")
        if page:
            news = told(self._pages[page - 1], self._moves[page - 1][1], position)
        note = self._summary() if page == len(self._moves) else ""
        steps = self._review.steps if self._review else ()
        if step := next((step for step in steps if step.number == page), None):
            if page in mistakes:
                title += f"  Mistake {mistakes.index(page) + 1}/{len(mistakes)}"
            note = f"You: {_named(position, step.move)}. {step.remark or 'The best move.'}"
            if step.best != step.move:
                note += f"\nBest: {_named(position, step.best)}. {step.reason}"
            news, marks = Words(), _marked(step)
        has_another = any(other != page for other in mistakes)
        choices = [_WORST] * has_another + [_EARLIER, _LATER] + [_RETRY] * self._can_retry()
        start = "Enter" if has_another else "Left" if page else "Right"
        self._ui.prepare(position=position, scores=position.scores, title=title, marks=marks)
        question = Question(Words(), tuple(choices), start)
        self._ui.show(scroll=0, note=Words(note.strip()), news=news, question=question)

    def _summary(self) -> str:
        if not self._is_over:
            return "Once the hand is over, this also judges your moves."
        if self._review is None:
            return "Looking at your moves..."
        if count := len(self._mistakes()):
            return f"You made {counted(count, 'mistake')} in this hand."
        return "You made no mistake in this hand."


def _named(position: Position, move: Move) -> str:
    """Names a play's end by the bone that it touches."""
    if move == DRAW:
        return "draw"
    end = f" on {position.table.bone_at(move.end).upright()}" if move.end else ""
    return f"{move.bone.upright()}{end}"


def _marked(step: computer.Step) -> Marks:
    """Your bone is picked, the expert's is marked as fitting, and their ends are tagged."""
    yours, best = (move if isinstance(move, Play) else None for move in (step.move, step.best))
    tags = {best.end: Tag("BEST", hinted=True)} if best and best.end and best != yours else {}
    if yours and yours.end:
        tags.setdefault(yours.end, Tag("YOU"))
    fitting = {best.bone.upright(): {"BEST": best}} if best else {}
    return Marks([yours.bone.upright()] if yours else (), tags, fitting)
