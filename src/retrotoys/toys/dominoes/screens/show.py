"""The startup show: a row of bones topples and spells the name, and a chain slides in."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, letter_dots
from retrotoys.toys.dominoes.screens.inks import inks_for

FRAMES = 120
RECONSTRUCTION = "A RECONSTRUCTION OF THE 1987 GAME BY TOMMY'S TOYS"
_NAME = "DOMINOES"
_SYMBOLS = "☻♦♣♥♠☼♫"
_COLOURS = (12, 14, 10, 11, 3, 13, 15)
_CHAIN = ((2, 6), (6, 3), (3, 5), (5, 4), (4, 1))
_CHAIN_STARTS, _SYMBOLS_START = 42, 80
# A bone has four poses, each five columns by three rows: standing, leaning, falling, fallen.
_POSES = (
    ("█    ", "█    ", "█    "),
    ("  ▄▀ ", " █   ", "█    "),
    ("     ", "  ▄▄▀", "▄▀   "),
    ("     ", "     ", "▄▄▄  "),
)
_FACES = (
    ("     ", "     ", "     "),
    ("     ", "  •  ", "     "),
    ("    •", "     ", "•    "),
    ("    •", "  •  ", "•    "),
    ("•   •", "     ", "•   •"),
    ("•   •", "  •  ", "•   •"),
    ("• • •", "     ", "• • •"),
)


def credit_bar(pc: PC) -> None:
    credit = "AFTER TOMMY'S TOYS, 1987"
    pc.write(25, 1, f" ██ ██ {_NAME} ██ ██{credit:>58} ", inks_for(pc).bar)


def _ink(pc: PC, number: int) -> int:
    return (15, 7)[number % 2] if pc.mono else _COLOURS[number % len(_COLOURS)]


def draw_show(pc: PC, frame: int) -> None:
    pc.cls(1, 24)
    for place, letter in enumerate("T O M M Y ' S"):
        pc.write(3, 34 + place, letter, _ink(pc, place // 2 + frame // 4))
    centre(pc, 1, RECONSTRUCTION, 7)
    pc.say(1, "Tommy's Dominoes, a reconstruction of the game of 1987.")
    pc.panel("show", (2, 1, 80, 23))
    _draw_name(pc, frame)
    for place in range(20):
        pose = _POSES[min(max(frame - 2 * place - 1, 0), 3)]
        for row, line in enumerate(pose, 20):
            for across, character in enumerate(line):
                if character != " ":
                    pc.write(row, 2 + 4 * place + across, character, _ink(pc, place))
    for place, bone in enumerate(_CHAIN):
        age = frame - _CHAIN_STARTS - 7 * place
        if age >= 0:
            _draw_bone(pc, max(80 - 10 * age, 1 + 16 * place), bone)
    if frame >= _SYMBOLS_START:
        centre(pc, 24, "THE BONES ARE RESTLESS", _ink(pc, frame // 4))


def _draw_name(pc: PC, frame: int) -> None:
    """Each letter appears as the toppling passes under it, and later changes row by row."""
    for place, letter in enumerate(_NAME):
        if frame < 5 * place + 3:
            return
        for down, dots in enumerate(letter_dots(letter)[:7]):
            changed = frame >= _SYMBOLS_START + 3 * down
            character = _SYMBOLS[down] if changed else letter
            ink = _ink(pc, down + max(frame - _SYMBOLS_START - 24, 0) // 2) if changed else 14
            line = "".join(character if dot else " " for dot in dots)
            pc.write(5 + down, 6 + 9 * place, line, ink)


def _draw_bone(pc: PC, column: int, bone: tuple[int, int]) -> None:
    pc.write(14, column, "▄" * 15)
    pc.write(18, column, "▀" * 15)
    for down in range(3):
        pc.write(15 + down, column + 7, "│", 0x70)
        for half, number in enumerate(bone):
            ink = 0x70 if pc.mono else 0x70 | number % 2
            pc.write(15 + down, column + 8 * half, f" {_FACES[number][down]} ", ink)
