"""Keys, time, traps and chance, as a toy sees them."""

import random
from contextlib import suppress

import pytest

from retrotoys.pc import Dice
from tests.sitting import Sitting


def test_the_buffer_holds_fifteen_keys():
    async def toy(pc):
        await pc.sleep(1)
        pc.print("".join(pc.flush_keys()))

    assert Sitting(toy).do("type abcdefghijklmnopq", "wait 1").row(1).strip() == "abcdefghijklmno"


def test_a_trap_runs_in_any_wait_reads_no_type_ahead_and_may_end_the_wait():
    async def toy(pc):
        async def ask():
            pc.print("trap", await pc.key())
            raise InterruptedError

        with suppress(InterruptedError), pc.on_keys({"F2": ask}):
            await pc.sleep(100)
        pc.print("main", await pc.key())

    assert Sitting(toy).do("key a F2 b").text.split() == ["trap", "b", "main", "a"]


def test_a_modal_page_stops_the_timer_masks_traps_and_restores_the_screen():
    async def toy(pc):
        async def page():
            with pc.modal():
                pc.screen("40x25")
                pc.log("read", key=await pc.key())

        pc.print("before")
        with pc.on_keys({"F5": page, "F1": lambda: pc.log("trapped")}):
            await pc.sleep(2)
        pc.print("after")
        await pc.key()

    sitting = Sitting(toy).do("wait 1", "key F5", "wait 50", "key F1", "until after")
    assert (sitting.machine.now, sitting.row(1)) == (52_000_000, "before".ljust(80))
    assert sitting.events == [{"event": "read", "key": "F1"}]


def test_thinking_costs_a_fixed_time_and_answers_keys():
    async def toy(pc):
        with pc.on_keys({"F1": lambda: pc.print("F1")}):
            await pc.think(None for _ in range(10))
        pc.print("done")
        await pc.key()

    sitting = Sitting(toy).do("key F1", "until done")
    assert (sitting.machine.now, sitting.text.split()) == (50_000, ["F1", "done"])


def test_stopping_runs_clean_up_which_may_not_wait():
    async def toy(pc):
        try:
            await pc.key()
        finally:
            pc.log("saved")
            await pc.sleep(1)

    sitting = Sitting(toy)
    with pytest.raises(RuntimeError, match="waited while it was being stopped"):
        sitting.close()
    assert sitting.events == [{"event": "saved"}]


def test_dice_rest_on_the_one_sequence_that_python_promises():
    dice, promised = Dice(7, "deal", 1), random.Random("7/deal/1")
    assert [dice.below(28) for _ in range(50)] == [int(promised.random() * 28) for _ in range(50)]


def test_nothing_ticks_over_a_modal_page():
    async def toy(pc):
        with pc.every(1, lambda: pc.log("tick", second=pc.clock().second)):
            with pc.modal():
                await pc.sleep(3.5)
            await pc.key()

    assert [event["second"] for event in Sitting(toy).do("wait 5.5").events] == [4, 5]
