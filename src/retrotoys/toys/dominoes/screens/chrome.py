"""What surrounds the play: the boxes and clock above, the message line, and the legend below."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import dollars
from retrotoys.toys.dominoes.rules.match import BOOK, street_marks
from retrotoys.toys.dominoes.rules.options import Game, Mode, Options
from retrotoys.toys.dominoes.screens.inks import inks_for

NOTE_ROW, MESSAGE_ROW, ALARM_ROW = 18, 19, 23
GAME_NAMES = {Game.PLAIN: "PLAIN DRAW", Game.FIVES: "ALL FIVES", Game.THREES: "ALL THREES"}
NAMES = ("YOU", "ME")

_NAME = "DOMINOES"
_BOX_WIDTH = 30
_LEGEND_COLUMNS = (21, 31, 41, 53, 63)


class Chrome:
    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self._inks = inks_for(pc)
        self._dice = pc.dice("message colours")

    def tick(self) -> None:
        """The clock, and the next colour for each letter of the name."""
        pc, rainbow, now = self._pc, self._inks.rainbow, self._pc.clock()
        pc.write(2, 37, now.time().isoformat("seconds"), self._inks.clock)
        for place, letter in enumerate(("██ ", *_NAME, " ██")):
            ink = rainbow[(now.second + place) % len(rainbow)]
            pc.write(1, 36 + place if place else 34, letter, ink)

    def boxes(
        self, pot: int, options: Options | None = None, hand_number: int = 0, replay: bool = False
    ) -> None:
        """Both boxes, with the scores still to be filled in."""
        pc, inks = self._pc, self._inks
        frame(pc, 1, 1, 4, _BOX_WIDTH, inks.score_box)
        frame(pc, 1, 51, 4, _BOX_WIDTH, inks.option_box)
        if pc.settings.level != "normal":
            self._label(1, 51, f"I PLAY {pc.settings.level.upper()}", inks.option_box)
        hand = f"HAND: {hand_number}{', A REPLAY' * replay}" if hand_number else ""
        centre(pc, 3, hand.center(20), inks.text)
        pc.write(3, 53, f"POT {dollars(pot)}", inks.text)
        if options is None:
            pc.write(2, 53, "NO MATCH AGREED YET", inks.text)
            self.scores(Game.PLAIN, (0, 0))
            return
        terms = f"{GAME_NAMES[options.game]} TO {options.target}"
        pc.write(2, 53, f"{terms:21}{options.scoring.upper()}", inks.title)
        bet = f"BET {dollars(options.stake)}" if options.stake else "NO BET"
        pc.write(3, 69, (bet if options.mode is Mode.NORMAL else options.mode.upper()).rjust(10))
        spinners = f"{options.spinners or 'NO'} SPINNER{'S' * (options.spinners != 1)}"
        self._label(4, 51, spinners + ", STRICT" * options.strict, inks.option_box)

    def scores(self, game: Game, scores: tuple[int, int], lit: Player | None = None) -> None:
        for player, score in enumerate(scores):
            line = f" {NAMES[player] + ':':4}{score:4}"
            if game in BOOK:
                marks = street_marks(score) if game is Game.FIVES else ""
                line += f"  BOOKS {score // BOOK[game]}  {marks}"
            ink = self._inks.flash if player == lit else self._inks.players[player]
            self._pc.write(2 + player, 2, line.ljust(_BOX_WIDTH - 2), ink)

    def unsaved(self, is_unsaved: bool) -> None:
        self._pc.write(1, 2, "═" * (_BOX_WIDTH - 2), self._inks.score_box)
        if is_unsaved:
            self._pc.write(1, 10, " NOT SAVED ", self._inks.alarm)

    def say(self, text: str, row: int = MESSAGE_ROW) -> None:
        self.line(row, text, self._dice.choice(self._inks.messages))

    def line(self, row: int, text: str = "", ink: int | None = None) -> None:
        self._pc.cls(row, row)
        centre(self._pc, row, text, ink)

    def flag(self, turn: Player | None, demo: bool) -> None:
        pc, inks = self._pc, self._inks
        pc.write(24, 1, " " * 18)
        if turn is not None:
            pc.write(24, 1, ("YOU'RE UP", "I'M UP")[turn], inks.flags[turn])
        if demo:
            pc.write(24, 13, "DEMO", inks.demo)

    def legend(self, demo: bool, delay_tenths: int) -> None:
        pc = self._pc
        patches = (
            "F1=MUTE" if pc.settings.sound else "F1=SOUND",
            "F2=PLAY" if demo else "F2=DEMO",
            "F5=INSTRS",
            "F7=QUIT",
            "" if pc.mono else "F10=BORDER",
        )
        pc.write(24, _LEGEND_COLUMNS[0], " " * 57)
        for column, patch, ink in zip(_LEGEND_COLUMNS, patches, self._inks.legend, strict=True):
            pc.write(24, column, patch, ink)
        pc.write(24, 78, f"{delay_tenths / 10:.1f}", self._inks.title)

    def _label(self, row: int, left: int, text: str, ink: int) -> None:
        self._pc.write(row, left + (_BOX_WIDTH - len(text) - 2) // 2, f" {text} ", ink)
