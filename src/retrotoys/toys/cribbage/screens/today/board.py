"""Today's board, in 40 columns of dots or in 80 of text."""

from collections.abc import Iterator

from retrotoys.pc import PC, Area, Choice
from retrotoys.toys.common.look import BAR_ROW, BLUE, HEADING, QUIET, TEXT, bar, tell
from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES, SIDE, SQUARES
from retrotoys.toys.cribbage.rules.scoring import points_so_far, score_hands
from retrotoys.toys.cribbage.rules.sitting import shown_name
from retrotoys.toys.cribbage.screens.painting import Painting
from retrotoys.toys.cribbage.screens.scene import Question, Scene, Step, declare_cards
from retrotoys.toys.cribbage.screens.style import is_wide
from retrotoys.toys.cribbage.screens.today.cards import CARD_ROWS, Look, draw_card
from retrotoys.toys.cribbage.screens.today.messages import messages
from retrotoys.toys.cribbage.screens.today.set_up import draw_question

_TOP, _TOTALS_ROW, _WORDS_ROW = 2, 22, 8
_TURNING_TIME = 0.12
_CYAN_RED_WHITE = 2
_IN_DOTS = {TEXT: 3, HEADING: 3, QUIET: 1}


class TodaysBoard:
    def __init__(self, pc: PC, *, has_bar: bool) -> None:
        self._pc, self._has_bar = pc, has_bar
        # A square has `_pitch` columns. The grid starts at `_left`, and the words at `_side`.
        self._left, self._pitch, self._side, self._width = (
            (4, 8, 46, 32) if is_wide(pc) else (2, 4, 22, 18)
        )
        self._shown: Scene | None = None
        self._rows_told = range(0)

    def lay_out(self) -> Painting:
        """Has the next scene drawn whole."""
        self._shown = None
        yield 0

    def ask(self, question: Question) -> None:
        draw_question(self._pc, question)

    def painting(self, scene: Scene) -> Painting:
        pc, focus = self._pc, self._pc.focus
        if scene.step is Step.TURN:
            return  # The card comes up with the scene that follows.
        before, self._shown = self._shown, scene
        if before and _only_adds_a_card(before, scene):
            self._lay_down(scene)
            if before.step is Step.CHOOSE:  # The computer's reason stays until its next card.
                self._tell_afresh(scene)
        else:
            self._draw_cards(scene, is_hidden=scene.step is Step.CALL)
            self._tell(*messages(scene, has_top_ten=pc.has_past))
            self._draw_bar(*scene.choices)
        declare_cards(pc, scene, [self._area(square) for square in SQUARES], self._turned_area)
        if scene.step is Step.PLACE:
            pc.focus = focus
            yield _TURNING_TIME
        elif focus and len(focus) == 1 and focus not in pc.choices:  # Its square has been filled.
            pc.focus = next((spot.key for spot in pc.spots if spot.first), None)
        else:
            pc.focus = focus

    def show_halt(self, scene: Scene) -> None:
        self._shown = None
        self._draw_cards(scene, is_hidden=True)
        self._tell(("HALTED", HEADING), ("The cards are face down until you go on.", QUIET))
        self._draw_bar(Choice("Esc", "Continue", "main"))

    @property
    def _turned_area(self) -> Area:
        return _TOP, self._side, self._pitch, CARD_ROWS

    def _area(self, square: int) -> Area:
        row, column = divmod(square, SIDE)
        return _TOP + CARD_ROWS * row, self._left + self._pitch * column, self._pitch, CARD_ROWS

    def _draw_cards(self, scene: Scene, *, is_hidden: bool) -> None:
        pc = self._pc
        self._clear()
        for square, card in enumerate(scene.attempt.grid.squares):
            row, column, *_ = self._area(square)
            if card is None:
                look = Look.ADVISED if square == scene.advised and not is_hidden else Look.OUTLINE
                draw_card(pc, row, column, look)
                points = 0 if is_hidden else scene.gain_on(square)
                self._centre(row + 1, column, LETTERS[square], QUIET)
                self._centre(row + 3, column, f"+{points}" if points else "", HEADING)
            elif is_hidden:
                draw_card(pc, row, column, Look.BACK)
            else:
                is_aside = scene.line and square not in scene.line.squares
                draw_card(pc, row, column, Look.OUTLINE if is_aside else Look.FACE, card)
        if scene.is_face_up and not is_hidden:
            draw_card(pc, _TOP, self._side, Look.FACE, scene.attempt.card)
        else:
            draw_card(pc, _TOP, self._side, Look.BACK)
        self._draw_figures(scene)
        totals_width = 3 * self._pitch // 4
        pc.panel("grid", (_TOP, self._left, SIDE * self._pitch + totals_width, 21))
        pc.panel("card", self._turned_area)

    def _lay_down(self, scene: Scene) -> None:
        """Moves the card, and shows that at once. The figures wait for the next scene."""
        pc, squares = self._pc, scene.attempt.squares
        row, column, *_ = self._area(squares[-1])
        draw_card(pc, row, column, Look.FACE, scene.attempt.grid.squares[squares[-1]])
        draw_card(pc, _TOP, self._side, Look.BACK)
        pc.refresh()
        pc.say(_TOP + 1)
        pc.spot(None, _TOP, self._left, SIDE * self._pitch, SIDE * CARD_ROWS)

    def _tell_afresh(self, scene: Scene) -> None:
        pc = self._pc
        for row in self._rows_told:
            pc.write(row, self._side, " " * self._width, self._ink(TEXT))
            pc.say(row)
        self._tell(*messages(scene, has_top_ten=pc.has_past))

    def _clear(self) -> None:
        pc = self._pc
        pc.screen("80x25" if is_wide(pc) else "320x200")
        pc.border = BLUE
        if pc.in_graphics:
            pc.palette(_CYAN_RED_WHITE, bright=True)
        else:
            pc.blinking(False)
            pc.color(7, 0 if pc.mono else BLUE)
            pc.cls()

    def _draw_figures(self, scene: Scene) -> None:
        """Draws each line's points, which include the seventeenth card once it is counted."""
        pc, attempt, counted = self._pc, scene.attempt, len(scene.counted)
        hands = score_hands(attempt.grid, attempt.card)[:counted] if counted else ()
        points = [hand.total for hand in hands] + points_so_far(attempt.grid)[counted:]
        for line, total in zip(LINES, points, strict=True):
            row, column, *_ = self._area(line.squares[-1])
            text = str(total) if total or line in scene.counted else ""
            ink = QUIET if scene.line not in (None, line) else HEADING
            if line.is_row:
                pc.write(row + 2, column + self._pitch, text.rjust(2), self._ink(ink))
            else:
                self._centre(_TOTALS_ROW, column, text, ink)
        figures = list(_figures(scene, pc.player, sum(points)))
        for at, (text, ink) in enumerate(figures):
            column = self._side + self._pitch + self._pitch // 4
            pc.write(_TOP + 2 * at, column, text, self._ink(ink))
        pc.say(_TOP, *(text for text, _ in figures))

    def _tell(self, *paragraphs: tuple[str, Ink]) -> None:
        row = _WORDS_ROW
        for text, ink in paragraphs:
            if text and row <= _TOTALS_ROW:
                shade = self._ink(ink)
                row = tell(self._pc, row, text, Ink(shade, shade), self._side, self._width)
        self._rows_told = range(_WORDS_ROW, min(row, BAR_ROW), 2)

    def _draw_bar(self, *choices: Choice) -> None:
        if self._has_bar:
            bar(self._pc, *choices)

    def _centre(self, row: int, column: int, text: str, ink: Ink) -> None:
        """Writes in the middle of a square's width."""
        if not self._pc.in_graphics:
            self._pc.write(row, column + (7 - len(text)) // 2, text, self._ink(ink))
        elif text:
            self._pc.stamp(8 * column + 8 - 4 * len(text), 8 * row - 8, text, self._ink(ink))

    def _ink(self, ink: Ink) -> int:
        return _IN_DOTS[ink] if self._pc.in_graphics else ink.on(self._pc)


def _only_adds_a_card(before: Scene, scene: Scene) -> bool:
    was_asking = before.step in (Step.CHOOSE, Step.WATCH) and before.choices == scene.choices
    return was_asking and scene.step is Step.PLACE and not scene.words


def _figures(scene: Scene, player: str, points: int) -> Iterator[tuple[str, Ink]]:
    attempt = scene.attempt
    yield shown_name(attempt.seat.name, player), HEADING
    if attempt.squares:
        yield f"POINTS {points}", QUIET
    if attempt.penalty:
        yield f"PENALTY {attempt.penalty}", QUIET
