"""A second tap never takes what has come up under the first."""

import pytest

from retrotoys.host.web.taps import Taps


def tap(key, time, x=20, role="move", on_panel=True, label=""):
    place = {"x": x, "y": 20, "time": time, "box": [x - 20, 0, x + 20, 40], "onPanel": on_panel}
    return {"key": key, "role": role, "label": label, "tap": place}


@pytest.mark.parametrize("second", [{}, {"role": "harmful", "on_panel": False}])
def test_at_any_delay_up_to_two_seconds(second):
    for delay in range(0, 2001, 25):
        taps = Taps()
        assert taps.is_meant(tap("6-4", 1000))
        assert not taps.is_meant(tap("5-2", 1000 + delay, x=38, **second))
        assert taps.is_meant(tap("5-2", 4000, **second))


def test_an_end_that_has_become_another_is_not_taken():
    taps = Taps()
    assert taps.is_meant(tap("A", 0, label="End A: the 4"))
    assert not taps.is_meant(tap("A", 1900, label="End A: the 6"))


@pytest.mark.parametrize(
    "second",
    [
        tap("6-4", 50),
        tap("5-2", 50, x=41),
        tap("N", 600, role="command", on_panel=False),
        {"key": "5-2", "role": "move"},
    ],
    ids=["the same choice", "the next place", "a new page's button", "a key"],
)
def test_what_is_plainly_meant_is_not_held_up(second):
    taps = Taps()
    assert taps.is_meant(tap("6-4", 0)) and taps.is_meant(second)
