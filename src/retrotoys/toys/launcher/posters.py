"""Each game's picture and lines, in a frame. Two stand side by side."""

from collections.abc import Iterator, Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Piece, Poster
from retrotoys.toys.common.text import Ink, wrap
from retrotoys.toys.launcher.look import (
    BUTTON,
    CHOSEN,
    INVITING,
    NEWS,
    PANEL,
    Button,
    Inks,
    big_button,
    lit,
    picture_frame,
    say,
    shortened,
)

TOP, HEIGHT, WIDTH = 6, 16, 37

_FELT_ROWS = 9
_LABEL_WIDTH = 27
_BUTTON_ROW = TOP + 12
_CAPTION = Inks(Ink(0x70, 0x0F), Ink(0x74, 0x09))


def pairs(games: Sequence[About]) -> list[Sequence[About]]:
    return [games[first : first + 2] for first in range(0, len(games), 2)]


def placed(pair: Sequence[About]) -> Iterator[tuple[About, int]]:
    """Each game with its left column."""
    return zip(pair, (3, 42) if len(pair) == 2 else (22,), strict=True)


def key_of(game: About) -> str:
    return game.letter or f"play {game.name}"


def poster(
    pc: PC,
    left: int,
    game: About,
    news: str = "",
    buttons: Sequence[Button] = (),
    *,
    chosen: bool = False,
) -> None:
    """Draws a poster. It has room for two buttons, of which the first is the brighter."""
    is_lit = lit(pc, chosen)
    picture_frame(pc, TOP, left, HEIGHT, WIDTH, bright=is_lit)
    title = shortened(game.title, 25 if game.year else 29)
    caption = f"{' ►'[is_lit]} {{{game.letter:1}}}  {title:<25}{game.year or ''}".ljust(WIDTH)
    say(pc, TOP, left + 1, caption, CHOSEN if is_lit else _CAPTION)
    picture = game.poster or _diskette(game)
    felt = picture.felt << 4
    for row in range(TOP + 1, TOP + 1 + _FELT_ROWS):
        pc.write(row, left + 1, " " * (WIDTH - 2), Ink(felt, 0x07).on(pc))
    for piece in picture.pieces:
        _lay(pc, TOP + 1 + piece.row, left + 1 + piece.column, piece, felt)
    lines = news.split("\n")[:2]
    if len(lines) == 1:
        say(pc, TOP + 10, left + 2, picture.blurb, PANEL)
    for row, line in enumerate(lines, TOP + 12 - len(lines)):
        pc.write(row, left + 2, line[: WIDTH - 4], NEWS.on(pc))
    pc.spot(key_of(game), TOP, left, WIDTH, _BUTTON_ROW - TOP if buttons else HEIGHT, first=chosen)
    for number, button in enumerate(buttons):
        width = (WIDTH - 3) // len(buttons) - 1
        inks = BUTTON if number else INVITING
        big_button(pc, _BUTTON_ROW, left + 2 + number * (width + 1), width, button, inks)


def _diskette(game: About) -> Poster:
    """The poster of a game that has none: a diskette, with the game's purpose on its label."""
    words = (game.purpose or game.title).replace("{", "").replace("}", "")
    rows = list(wrap(words, _LABEL_WIDTH))
    rows[3:] = [shortened(" ".join(rows[3:]), _LABEL_WIDTH)]
    label = Piece(1, 3, tuple(f" {row:{_LABEL_WIDTH}} " for row in [*rows, "", "", ""][:4]))
    hub = Piece(6, 14, ("▄█▀▀▀█▄ ", "▀█▄▄▄█▀ ▀"), flat=True)
    return Poster(3, (label, hub), "")


def _lay(pc: PC, top: int, left: int, piece: Piece, felt: int) -> None:
    ink = Ink(felt | piece.colour, 0x07) if piece.flat else Ink(0xF0 | piece.colour, 0xF0)
    has_shadow = not (piece.flat or pc.mono)
    width = len(piece.lines[0])
    for row, line in enumerate(piece.lines, top):
        pc.write(row, left, line, ink.on(pc))
        if has_shadow:
            pc.write(row, left + width, "▌", felt)
    if has_shadow:
        pc.write(top + len(piece.lines), left, "▀" * width, felt)
