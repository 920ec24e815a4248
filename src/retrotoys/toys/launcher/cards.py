"""A card for each game, with its picture and its news. Two stand side by side."""

from collections.abc import Iterator, Sequence

from retrotoys.pc import PC, Area
from retrotoys.toys.common.about import About, Piece, Poster
from retrotoys.toys.common.text import SINGLE, Ink, frame, wrap

TOP, WIDTH = 5, 38
NEWS_ROW = 15

_LABEL_WIDTH = 27
_DARK_FELTS = (0, 1, 4, 5, 6)  # Words are white on these, and black on the others.


def pairs(games: Sequence[About]) -> list[Sequence[About]]:
    return [games[first : first + 2] for first in range(0, len(games), 2)]


def placed(pair: Sequence[About]) -> Iterator[tuple[About, int]]:
    """Each game with its left column."""
    return zip(pair, (2, 42) if len(pair) == 2 else (22,), strict=True)


def poster_of(game: About) -> Poster:
    return game.poster or _diskette(game)


def picture_area(left: int) -> Area:
    return TOP, left, WIDTH, NEWS_ROW - TOP


def draw_card(pc: PC, game: About, left: int, bottom: int, news: str = "", days: str = "") -> None:
    """Draws a card, whose rows below the news are left empty for buttons.

    `days` stands in for the news if there is none, and else at the foot.
    """
    poster = poster_of(game)
    felt = poster.felt << 4
    if pc.mono:
        frame(pc, TOP, left, bottom + 1 - TOP, WIDTH, 0x07, SINGLE)
    else:
        for row in range(TOP + 1, bottom + 1):
            pc.write(row, left, " " * WIDTH, felt)
    pc.write(TOP, left + 1, f" {_shortened(game.title, 25)} ", 0x0F)
    if note := game.year or (game.letter and f"Key {game.letter}"):
        pc.write(TOP, left + WIDTH - 3 - len(str(note)), f" {note} ", 0x07)
    for piece in poster.pieces:
        _lay(pc, TOP + 1 + piece.row, left + 1 + piece.column, piece, felt)
    lines = (news or days or poster.blurb).split("\n")
    ink = Ink(felt | 15 * (poster.felt in _DARK_FELTS), 0x0F)
    pc.write(NEWS_ROW, left + 2, lines[0][: WIDTH - 4].center(WIDTH - 4), ink.on(pc))
    if news and days:
        pc.write(bottom, left + (WIDTH - 2 - len(days)) // 2, f" {days} ", ink.on(pc))
        lines.append(days)
    pc.panel(game.name, (TOP + 1, left + 1, WIDTH - 2, NEWS_ROW - TOP - 1))
    # Words are kept by row, so each card has a row of its own for them.
    purpose = "" if game.poster else game.purpose
    pc.say(TOP + (left > WIDTH), game.title, purpose, *lines, under=game.name)


def _shortened(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 2].rstrip()}.."


def _diskette(game: About) -> Poster:
    """The poster of a game that has none: a diskette, with the game's purpose on its label."""
    first, second, *rest = [*wrap(game.purpose or game.title, _LABEL_WIDTH), "", ""]
    lines = first, "", second, "", _shortened(" ".join(rest).strip(), _LABEL_WIDTH)
    label = Piece(1, 3, tuple(f" {line:{_LABEL_WIDTH}} " for line in lines))
    hub = Piece(7, 14, ("▄█▀▀▀█▄ ", "▀█▄▄▄█▀ ▀"), flat=True)
    return Poster(3, (label, hub), "")


def _lay(pc: PC, top: int, left: int, piece: Piece, felt: int) -> None:
    ink = Ink(felt | piece.colour, 0x07) if piece.flat else Ink(0xF0 | piece.colour, 0x70)
    has_shadow = not (piece.flat or pc.mono)
    width = len(piece.lines[0])
    for row, line in enumerate(piece.lines, top):
        pc.write(row, left, line, ink.on(pc))
        if has_shadow:
            pc.write(row, left + width, "▌", felt)
    if has_shadow:
        pc.write(top + len(piece.lines), left, "▀" * width, felt)
