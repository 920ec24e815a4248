"""The host's side of what a screen declares: the menu's buttons, drags and the arrows' focus."""

from retrotoys.host.live.controls import Controls
from retrotoys.host.live.loop import Live
from retrotoys.host.live.mouse import Pointer
from retrotoys.host.live.pad import Button
from retrotoys.pc import Choice, Drag, Key
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings
from tools.drivers.programs import kiosk

BONE, END, NOTHING = (20, 10), (8, 30), (15, 60)


class Table:
    """A front end, with a toy of one bone unless it is given another."""

    def __init__(self, toy=None):
        self.keys, self.machine = [], Machine(Settings())
        program = Program(toy or self.toy, self.machine, MemoryDisk(), 1)
        self.loop = Live(Controls(program), self, kiosk=bool(toy))

    async def toy(self, pc):
        bone = (*BONE, 4, 2)
        pc.offer(Choice("6-4", "The 6-4", "move"), bone, drags=[Drag(bone, (*END, 2, 2), "B")])
        with pc.offering(Choice("Tab", "Menu"), corner=1):
            while True:
                self.keys.append(key := await pc.key())
                if key == "6-4":
                    pc.offer(Choice("B", "The end B", "move"), (*END, 2, 2))
                pc.focus = "6-4" if key == "Down" else None

    def copy(self, text):
        return False

    def show(self, video, highlight):
        self.top_row, self.lit = video.text()[0], highlight and highlight.area[:2]

    def after(self, *inputs):
        for event in inputs:
            self.loop.step([event])
        return self


def test_a_right_click_and_start_open_the_menu():
    assert Table().after(Pointer("menu", NOTHING), Button.START).keys == ["Tab", "Tab"]


def test_a_drag_lights_its_target_and_takes_both_choices():
    table = Table().after(Pointer("press", BONE), Pointer("move", END))
    assert (table.lit, table.keys) == (END, [])
    assert table.after(Pointer("release", END)).keys == ["6-4", "B"]


def test_the_corner_comes_with_a_move_and_goes_at_a_key():
    table = Table()
    assert "MENU" not in table.top_row
    assert "MENU" in table.after(Pointer("move", NOTHING)).top_row
    assert "MENU" not in table.after(Key("x")).top_row
    assert table.keys == ["x"]


def test_the_arrows_focus_is_lit_until_the_mouse_moves():
    table = Table().after(Key("Down"))
    assert table.lit == BONE
    assert table.after(Pointer("move", NOTHING)).lit is None


def test_a_kiosk_wakes_at_a_click_and_not_at_a_move():
    table = Table(kiosk(None, None))
    table.after(Pointer("move", NOTHING), Pointer("move", END))
    assert table.machine.banner and not table.machine.pointing
    assert "MENU" not in table.top_row
    assert not table.after(Pointer("press", END), Pointer("release", END)).machine.banner
