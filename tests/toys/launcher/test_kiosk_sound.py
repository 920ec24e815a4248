"""An owner who turns the sound off has a silent kiosk."""

import pytest

from tests.sitting import Sitting
from tools.drivers.programs import kiosk


async def beeper(pc):
    while True:
        pc.sound(440, 1)
        await pc.key()


@pytest.mark.parametrize("sound", [True, False])
def test_the_loop_and_a_visitor_are_heard_only_if_the_owner_has_sound_on(sound):
    sitting = Sitting(kiosk(None, beeper), sound=sound, attract_sound=True).do("wait 1")
    assert bool(sitting.tones()) == sound
    arrival = sitting.machine.now
    assert bool(sitting.do("key x", "wait 1").tones(arrival)) == sound
