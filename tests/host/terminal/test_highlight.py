"""The highlight on a button, a line of the menu and a card, as a terminal shows it."""

import pytest

from retrotoys.host.terminal.prompt import find_prompt
from retrotoys.pc import Choice
from retrotoys.toys.common.look import TEXT, bar, page
from tests.host.terminal.test_painter import Emulated
from tests.sitting import Sitting

CYAN, BLUE, BLACK, RED = "55ffff", "0000aa", "000000", "aa0000"


async def toy(pc):
    page(pc, "Title")
    pc.write(5, 4, "Scores", TEXT.on(pc))
    pc.offer(Choice("S", "Scores"), (5, 3, 10, 1))
    for row, text in enumerate(("5  ", " ♥ ", "  5"), 10):
        pc.write(row, 20, text, 0x70 if pc.mono else 0xF4)
    pc.offer(Choice("A", "The five of hearts", "move"), (10, 20, 3, 3))
    bar(pc, Choice("Enter", "Go", "main"), Choice("Y", "Drop", "harmful"))
    await pc.key()


def lit(key, no_colour=False, **settings):
    """The cells of that spot before and under the highlight, which leaves all else alone."""
    sitting, terminal = Sitting(toy, **settings), Emulated(no_colour=no_colour)
    video, spot = sitting.machine.video, sitting.spot(key)
    terminal.show(video)
    before = terminal.cells()
    terminal.show(video, highlight=spot)
    during = terminal.cells()
    terminal.show(video)
    assert terminal.cells() == before
    inside = [80 * row + column - 81 for row in spot.rows for column in spot.columns]
    assert all(before[n] == during[n] for n in set(range(2000)) - set(inside))
    assert [cell.data for cell in before] == [cell.data for cell in during]
    return [(before[n], during[n]) for n in inside]


@pytest.mark.parametrize(("key", "ink"), [("S", BLACK), ("A", RED), ("Enter", BLACK), ("Y", BLACK)])
def test_in_colour_the_whole_face_turns_light_and_keeps_its_shape(key, ink):
    for _, cell in lit(key):
        assert (cell.fg, cell.bg) == ((CYAN, BLUE) if cell.data in "▄▀" else (ink, CYAN))


@pytest.mark.parametrize("key", ["S", "A", "Enter", "Y"])
def test_with_no_colour_it_is_reversed(key):
    cells = [pair for pair in lit(key, no_colour=True, mono=True) if pair[0].data not in "▄▀"]
    assert cells and all(before.reverse != during.reverse for before, during in cells)


def test_the_cursor_follows_the_arrows_and_else_rests_on_the_main_choice():
    video = Sitting(toy).machine.video
    assert find_prompt(video) == (24, 7)
    video.focus = "S"
    assert find_prompt(video) == (5, 4)
