"""What is sent to a terminal, read back through an emulator."""

import random
from collections import defaultdict

import pyte
import pytest
from wcwidth import wcwidth

from retrotoys.host.terminal.painter import Painter, Size
from retrotoys.host.terminal.pens import Depth, depth_of
from retrotoys.host.terminal.spare_row import SpareRow
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video
from tests.sitting import Sitting
from tools.stress.fumbling import TOYS, fumble

CGA = [
    *("000000", "0000aa", "00aa00", "00aaaa", "aa0000", "aa00aa", "aa5500", "aaaaaa"),
    *("555555", "5555ff", "55ff55", "55ffff", "ff5555", "ff55ff", "ffff55", "ffffff"),
]
PHOSPHORS = {
    "green": ("005000", "00b400", "55ff55"),
    "amber": ("502c00", "c88200", "ffc040"),
    "white": ("484848", "b4b4b4", "ffffff"),
}
CODE_PAGE = (
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(32, 127)).decode()
    + "⌂"
    + bytes(range(128, 256)).decode("cp437")
)


class Emulated:
    def __init__(self, columns=80, lines=25, depth=Depth.TRUE, no_colour=False, encoding="utf-8"):
        self.size, self.screen = Size(columns, lines), pyte.Screen(columns, lines)
        self.stream = pyte.Stream(self.screen)
        self.stream.feed("\x1b[?7l")
        self.painter = Painter(depth, no_colour=no_colour, encoding=encoding)

    def show(self, video, phosphor="green", highlight=None):
        sent = self.painter.update(video, phosphor, self.size, highlight)
        self.stream.feed(sent)
        return sent

    def cells(self):
        lines, columns = range(self.size.lines), range(self.size.columns)
        return [self.screen.buffer[y][x] for y in lines for x in columns]


def every_code(adapter="cga"):
    """Cell n has character n and attribute n."""
    video = Video(adapter)
    video.cells[:512] = bytes(code for code in range(256) for _ in range(2))
    return video


def test_all_256_characters_take_one_column_each():
    terminal = Emulated()
    terminal.show(every_code())
    assert "".join(cell.data for cell in terminal.cells()[:256]) == CODE_PAGE
    assert {wcwidth(character) for character in CODE_PAGE} == {1}


@pytest.mark.parametrize("blink_enabled", [True, False])
def test_all_colour_attributes(blink_enabled):
    terminal, video = Emulated(), every_code()
    video.blink_enabled = blink_enabled
    terminal.show(video)
    for attribute, cell in enumerate(terminal.cells()[:256]):
        paper = attribute >> 4 & (7 if blink_enabled else 15)
        expected = CGA[attribute & 15], CGA[paper], blink_enabled and attribute > 127, False
        assert (cell.fg, cell.bg, cell.blink, cell.underscore) == expected


@pytest.mark.parametrize("phosphor", PHOSPHORS)
def test_all_mono_attributes(phosphor):
    terminal, (dim, normal, bright), black = Emulated(), PHOSPHORS[phosphor], "000000"
    terminal.show(every_code("mda"), phosphor)
    special = {0x00: (black, black), 0x08: (black, black), 0x70: (black, normal)}
    special[0x78] = dim, normal
    for attribute, cell in enumerate(terminal.cells()[:256]):
        usual = bright if attribute & 8 else normal, black
        assert (cell.fg, cell.bg) == special.get(attribute & 0x7F, usual)
        assert (cell.blink, cell.underscore) == (attribute > 127, attribute & 7 == 1)


def test_no_colour_keeps_every_difference_without_one():
    terminal = Emulated(no_colour=True)
    terminal.show(every_code("mda"))
    cells = terminal.cells()
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    assert [(cells[a].bold, cells[a].reverse) for a in (0x07, 0x0F, 0x70)] == [
        (False, False),
        (True, False),
        (False, True),
    ]
    assert [cells[hidden].data for hidden in (0x08, 0x80, 0x88)] == [" "] * 3


def test_with_256_colours_each_is_the_nearest():
    terminal = Emulated(depth=Depth.INDEXED)
    terminal.show(every_code())

    def error(one, other):
        return sum((a - b) ** 2 for a, b in zip(*map(bytes.fromhex, (one, other)), strict=True))

    for wanted, cell in zip(CGA, terminal.cells(), strict=False):
        assert error(cell.fg, wanted) == min(error(c, wanted) for c in pyte.graphics.FG_BG_256[16:])


def test_with_16_colours_each_is_its_namesake():
    terminal = Emulated(depth=Depth.SIXTEEN)
    terminal.show(every_code())
    names = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "white"]
    assert [cell.fg for cell in terminal.cells()[:16]] == names + [f"bright{n}" for n in names]
    assert [cell.bg for cell in terminal.cells()[:128:16]] == names


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, Depth.TRUE),
        ({"TERM": "xterm-direct"}, Depth.TRUE),
        ({"TERM": "xterm-kitty"}, Depth.TRUE),
        ({"TERM": "tmux-256color"}, Depth.INDEXED),
        ({"TERM": "xterm"}, Depth.INDEXED),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, Depth.INDEXED),
        ({"TERM": "linux"}, Depth.SIXTEEN),
    ],
)
def test_the_depth(environment, depth):
    assert depth_of(environment) is depth


def test_an_escape_code_in_video_memory_is_only_its_picture():
    terminal, video = Emulated(), Video()
    video.store(1, 1, b"\x1b]2;x\x07\x1b[2J\x9b\r\n", 7)
    terminal.show(video)
    assert terminal.screen.display[0].rstrip() == "←]2;x•←[2J¢♪◙"
    assert terminal.screen.title == ""


def test_a_terminal_without_unicode_gets_stand_ins():
    terminal, video = Emulated(encoding="ascii"), Video()
    video.store(1, 1, b"\x03\x04\x05\x06\xc9\xcd\xba\xdb\x82", 7)
    assert terminal.show(video).isascii()
    assert terminal.screen.display[0].rstrip() == "HDCS+=|#e"


@pytest.mark.parametrize("size", [(80, 24), (80, 25), (83, 26), (120, 40)])
def test_sending_the_changes_equals_sending_everything(size):
    chance, video, terminal = random.Random(size[1]), Video(), Emulated(*size)
    for step in range(60):
        if step % 20 == 19:
            video.set_mode(*chance.choice([("mda", "80x25"), ("cga", "40x25"), ("cga", "80x25")]))
        video.border = chance.choice([video.border] * 5 + [4]) * (video.adapter == "cga")
        video.cursor_visible, video.column = chance.random() < 0.5, chance.randint(1, 81)
        place = chance.randint(1, 24), chance.randint(-3, 80)
        video.store(*place, chance.randbytes(9), chance.randrange(256))
        terminal.show(video)
        if step % 20 == 18:
            fresh = Emulated(*size)
            fresh.painter.spare_row = terminal.painter.spare_row
            fresh.show(video)
            assert terminal.cells() == fresh.cells()


def test_only_changed_cells_are_sent():
    terminal, video = Emulated(), Video()
    terminal.show(video)
    assert terminal.show(video) == ""
    video.store(3, 5, b"A    B", 7)
    assert terminal.show(video) == "\x1b[3;5HA\x1b[4CB"


def test_the_picture_is_centred_in_its_border_and_clicks_find_their_cell():
    terminal, video = Emulated(120, 40), Video()
    video.border = 1
    terminal.show(video)
    blue = {divmod(n, 120) for n, cell in enumerate(terminal.cells()) if cell.bg == "0000aa"}
    outer = {(y, x) for y in range(6, 33) for x in range(16, 104)}
    assert blue == outer - {(y, x) for y in range(7, 32) for x in range(20, 100)}
    places = [(8, 21), (32, 100), (7, 21), (8, 101)]
    assert [terminal.painter.cell_at(*p) for p in places] == [(1, 1), (25, 80), None, None]


def test_the_cursor():
    terminal, video = Emulated(), Video()
    video.cursor_visible, video.row, video.column = True, 4, 9
    assert "\x1b[3 q" in terminal.show(video)
    cursor = terminal.screen.cursor
    assert (cursor.y, cursor.x, cursor.hidden) == (3, 8, False)
    video.store(20, 1, b"elsewhere", 7)
    video.cursor_lines = (0, 7)
    assert "\x1b[1 q" in terminal.show(video)
    assert (cursor.y, cursor.x, cursor.hidden) == (3, 8, False)
    video.cursor_visible = False
    terminal.show(video)
    assert cursor.hidden


@pytest.mark.parametrize("size", [(79, 40), (200, 23), (30, 3), (1, 1)])
def test_a_small_terminal_is_asked_once_to_grow(size):
    terminal, video = Emulated(*size), Video()
    assert terminal.show(video) and not terminal.show(video)
    assert size == (1, 1) or "80x24" in "".join(terminal.screen.display)
    assert terminal.painter.cell_at(1, 1) is None


def numbered():
    video = Video()
    for row in range(1, 26):
        video.store(row, 1, b"%d" % row, 7)
    return video


def rows_seen(terminal, video):
    terminal.show(video)
    return [int(line) for line in terminal.screen.display]


@pytest.mark.parametrize("filler", [b" ", b"\xba  \xba", b"\xc8\xcd\xcd\xbc"])
@pytest.mark.parametrize("spare", [1, 13, 25])
def test_with_24_lines_a_row_without_words_goes_and_clicks_skip_it(spare, filler):
    terminal, video = Emulated(80, 24), numbered()
    video.store(spare, 1, filler.ljust(4), 7)
    kept = [row for row in range(1, 26) if row != spare]
    assert rows_seen(terminal, video) == kept
    assert [terminal.painter.cell_at(line, 1)[0] for line in range(1, 25)] == kept


def test_of_25_full_rows_the_cursor_and_spots_stay_and_the_lost_one_can_be_seen():
    terminal, video = Emulated(80, 24), numbered()
    video.cursor_visible = True
    video.mark(Spot("a", 2, 1))
    assert rows_seen(terminal, video)[:3] == [1, 2, 4]
    terminal.painter.spare_row.pass_over()
    assert rows_seen(terminal, video)[:4] == [1, 2, 3, 5]


def test_a_dominoes_move_is_under_2_kb_and_a_prompt_under_300_bytes_a_second():
    game = Sitting(TOYS["dominoes"], text=True, level="easy").wait(0).press("5", "F2")
    painter = Painter(Depth.TRUE, no_colour=False, encoding="utf-8")

    def sent_in_a_tenth():
        game.wait(0.1)
        return len(painter.update(game.machine.seen(), "green", Size(80, 24), None).encode())

    by_events = defaultdict(list)
    while len(game.events) < 12:
        size = sent_in_a_tenth()
        by_events[len(game.events)].append(size)
    moves = [n for n, event in enumerate(game.events, 1) if event["event"] in ("play", "draw")]
    game.press("F2").do("until YOUR BONE")
    sent_in_a_tenth()
    ticking = sum(sent_in_a_tenth() for _ in range(50)) / 50  # the clock and the cycling name
    assert 10 * ticking < 300
    added = [sum(size - ticking for size in by_events[n]) for n in moves[1:]]
    assert len(added) > 5 and max(added) < 2000


@pytest.mark.parametrize("name", TOYS)
def test_with_24_lines_no_built_in_screen_loses_a_word(name):
    chance, spare_row = random.Random(1), SpareRow()
    game = Sitting(TOYS[name], text=True, level="easy").wait(0)
    game.machine.text_only = True
    for _ in range(120):
        fumble(game, chance)
        video = game.machine.seen()
        assert not any(map(str.isalnum, video.text()[spare_row.choose(video)])), game.text
