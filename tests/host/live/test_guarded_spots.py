"""A click that stood for any key does no harm when it is made again."""

from functools import partial

from retrotoys.toys.dominoes.program import main as dominoes_main
from tests.sitting import Sitting
from tests.toys.cribbage.playing import cribbage
from tools.drivers.programs import launcher
from tools.stress.fumbling import TOYS

DOMINOES = TOYS["dominoes"]


def test_leaving_the_keys_page_over_quit_takes_one_more_click_to_quit():
    sitting = Sitting(launcher)
    over_quit = f"click {sitting.spot('Q').row} {sitting.spot('Q').column}"
    assert sitting.click("K").do(over_quit, "wait 2", over_quit).program.running
    assert not sitting.do(over_quit).program.running


def test_leaving_the_top_ten_elsewhere_lets_the_first_click_quit():
    sitting = cribbage("key t", "click 3 3", show=True)
    assert not sitting.click("B").program.running
    assert cribbage("key t", "click 21 12", "click 22 13", show=True).program.running


def test_a_pad_does_not_start_on_a_guarded_spot_though_it_is_the_only_one():
    async def toy(pc):
        pc.spot("Esc", 25, 1, 9)
        pc.guard("Esc")
        await pc.key()

    assert Sitting(toy).do("pad A").program.running
    assert not Sitting(toy).do("pad Right A").program.running


def test_a_click_that_turns_a_page_of_the_dominoes_lesson_does_not_end_it_next():
    def lesson():
        return Sitting(partial(dominoes_main, lesson=True)).wait(10)

    end = lesson().spot("F8")
    above = f"click {end.row - 1} {end.column}"
    assert "LESSON" in lesson().do(above, f"click {end.row} {end.column}", "wait 1").rows[0]
    assert "LESSON" not in lesson().click("F8").wait(1).rows[0]
