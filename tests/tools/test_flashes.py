"""The meter of WCAG's flash thresholds, and the scenes that it measures."""

import pytest

from retrotoys.host.window.sdl import pygame
from tools import flashes
from tools.meters.flash_meter import SCREEN, FlashMeter


def metered(colours, hertz, size=(400, 300)):
    """The general and the red share, for a rectangle that goes through those colours and back."""
    screen = pygame.Surface(SCREEN, depth=32)
    screen.fill(colours[0])
    meter, cycle = FlashMeter(screen), [*colours, *colours[-2:0:-1]]
    for step in range(5 * len(cycle)):
        screen.fill(cycle[step % len(cycle)], ((200, 100), size))
        meter.look(round(step * 1_000_000 / hertz / len(cycle)))
    return meter.general.worst, meter.red.worst


@pytest.mark.parametrize(
    ("colours", "hertz", "expected"),
    [
        (["black", "white"], 4, (1, 0)),
        (["black", "white"], 2.99, (0, 0)),
        (["black", "#555555"], 10, (0, 0)),  # Its luminance is 0.09.
        (["black", "#404040", "#555555", "#606060"], 4, (1, 0)),  # These are small steps to 0.12.
        (["#EAEAEA", "white"], 10, (0, 0)),  # The darker is 0.82.
        (["#AA0000", "#0000AA"], 4, (0, 1)),  # Their luminances are 0.085 and 0.029.
        (["#AA0000", "#0000AA"], 2.99, (0, 0)),
    ],
)
def test_the_meter_knows_a_flash(colours, hertz, expected):
    assert metered(colours, hertz) == expected


def test_the_meter_gives_the_share_of_a_field_of_341_by_256():
    assert metered(["black", "white"], 5, (800, 64))[0] == 0.25
    assert metered(["black", "white"], 5, (172, 128))[0] == pytest.approx(0.25, abs=0.005)


def test_the_field_grows_with_the_screen():
    meter = FlashMeter(screen := pygame.Surface((3840, 2160), depth=32))
    for step in range(10):
        screen.fill(("white", "black")[step % 2], (110, 110, 1500, 2160 // 3 // 4))
        meter.look(step * 100_000)
    assert meter.general.worst == pytest.approx(0.25, abs=0.015)


QUICK = ("show", "power-on", "listing")
# The kiosks take a minute, and show the same demos.
SLOW = [name for name in flashes.SCENES if name not in QUICK and "kiosk" not in name]


@pytest.mark.parametrize(
    "name",
    [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)],
)
@pytest.mark.parametrize("switch", ["C", "M"])
def test_nothing_flashes_over_the_limit(name, switch):
    meter = flashes.measure(flashes.SCENES[name], switch)
    assert max(meter.general.worst, meter.red.worst) <= 0.25


@pytest.mark.slow
@pytest.mark.parametrize("lines", [720, 1080, 2160])
@pytest.mark.parametrize(("name", "switch"), [("warm-up-and-show", "M"), ("brightest-demo", "C")])
def test_the_tube_keeps_to_the_limit_at_every_size(name, switch, lines):
    meter = flashes.measure(flashes.SCENES[name], switch, lines=lines)
    assert max(meter.general.worst, meter.red.worst) <= 0.25
