"""Each game's picture and lines, in a frame."""

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import DOUBLE, SINGLE, frame
from retrotoys.toys.launcher.catalogue import DOMINOES, Game
from retrotoys.toys.launcher.look import CHOSEN, HEADING, NEWS, PANEL, Style, say

TOP, WIDTH = 6, 37
SIDE_BY_SIDE = (3, 42)

_IVORY = Ink(0xF0, 0x70)
_RED_SUIT = Ink(0xF4, 0x70)
_PIPS = {
    1: ("     ", "  •  ", "     "),
    2: ("    •", "     ", "•    "),
    3: ("    •", "  •  ", "•    "),
    4: ("•   •", "     ", "•   •"),
    5: ("•   •", "  •  ", "•   •"),
    6: ("•   •", "•   •", "•   •"),
}
_BONES = ((6, 6), (6, 3), (5, 4), (2, 1))
_SQUARES = (("5♥", "J♣", "5♦", "5♠"), ("7♠", "F", "8♦", "H"))


def poster(pc: PC, left: int, game: Game, news: str = "", *, chosen: bool = False) -> None:
    felt = 2 if game is DOMINOES else 4
    edge = Ink(0x0E, 0x0F) if chosen else Ink(0x08, 0x07)
    frame(pc, TOP, left, 16, WIDTH, edge.on(pc), DOUBLE if chosen else SINGLE)
    for row in range(TOP + 1, TOP + 10):
        pc.write(row, left + 1, " " * (WIDTH - 2), Ink(felt << 4, 0x07).on(pc))
    (_bones if game is DOMINOES else _cards)(pc, TOP + 2, left + 3, felt)

    title = f"{{{game.name[0].upper()}}}  {game.title}"
    style = CHOSEN if chosen else Style(HEADING, Ink(0x0E, 0x09))
    say(pc, TOP + 10, left + 1, f"{' ►'[chosen]} {title:<28}{game.year}   ", style)
    say(pc, TOP + 12, left + 3, game.about, PANEL)
    say(pc, TOP + 13, left + 3, game.extras, PANEL)
    pc.write(TOP + 14, left + 3, news, NEWS.on(pc))


def _bones(pc: PC, top: int, left: int, felt: int) -> None:
    for number, (upper, lower) in enumerate(_BONES):
        for row, line in enumerate((*_PIPS[upper], "─────", *_PIPS[lower]), top):
            pc.write(row, left + 8 * number, f" {line} ", _IVORY.on(pc))
        _shadow(pc, top, left + 8 * number, 7, 7, felt)


def _cards(pc: PC, top: int, left: int, felt: int) -> None:
    for down, squares in enumerate(_SQUARES):
        for across, square in enumerate(squares):
            row, column = top + 4 * down, left + 6 * across
            if len(square) == 1:
                ink = Ink(felt << 4 | 14, 0x07).on(pc)
                frame(pc, row, column, 3, 5, ink, SINGLE)
                pc.write(row + 1, column + 2, square, ink)
            else:
                _card(pc, row, column, square, felt)
    _card(pc, top + 2, left + 26, "5♣", felt)


def _card(pc: PC, top: int, left: int, card: str, felt: int) -> None:
    rank, suit = tuple(card)
    ink = _RED_SUIT if suit in "♥♦" else _IVORY
    for row, line in enumerate((f"{rank}    ", f"  {suit}  ", f"    {rank}"), top):
        pc.write(row, left, line, ink.on(pc))
    _shadow(pc, top, left, 3, 5, felt)


def _shadow(pc: PC, top: int, left: int, height: int, width: int, felt: int) -> None:
    if not pc.mono:
        for row in range(top, top + height):
            pc.write(row, left + width, "▌", felt << 4)
        pc.write(top + height, left, "▀" * width, felt << 4)
