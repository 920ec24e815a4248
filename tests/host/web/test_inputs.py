"""A browser's events, as the PC's keys and clicks."""

import pytest

from retrotoys.host.live.mouse import Pointer
from retrotoys.host.web.inputs import translate
from retrotoys.pc.video import Video


def keys(typed, code, repeat=False, left_alt=False):
    event = {"type": "key", "key": typed, "code": code, "repeat": repeat, "leftAlt": left_alt}
    return [(key, key.digit, key.place, key.held) for key in translate(event, Video())]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (("-", "Digit6"), [("-", 6, "", False)]),  # AZERTY
        (("a", "KeyQ"), [("a", None, "Q", False)]),
        (("в", "KeyD"), [("в", None, "D", False)]),
        (("8", "Numpad8"), [("8", 8, "", False)]),
        (("ArrowUp", "Numpad8", True), [("Up", None, "", True)]),
        (("Escape", "Escape"), [("Esc", None, "", False)]),
        (("º", "Digit0", False, True), [("F10", None, "", False)]),
        (("Dead", "Quote"), []),
        (("F11", "F11"), []),
    ],
)
def test_keys_on_any_layout(event, expected):
    assert keys(*event) == expected


@pytest.mark.parametrize(
    ("x", "y", "cell"), [(0, 0, (1, 1)), (0.999, 0.999, (25, 40)), (-0.01, 0.5, None), (1, 0, None)]
)
def test_a_pointer_falls_on_a_cell_or_on_the_border(x, y, cell):
    event = {"type": "pointer", "action": "press", "x": x, "y": y}
    assert list(translate(event, Video(mode="320x200"))) == [Pointer("press", cell)]
