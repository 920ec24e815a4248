"""Measures flashing by WCAG's thresholds: python -m tools.flashes [--lines N] [SCENE...]

Each scene is the real program, painted by the window's own code at 1986's pace, in colour and in
mono. It fails if more than a quarter of a field of view flashes more than three times in a second.
It paints 1024x768 pixels 60 times a second, and looks at every fourth, in fields of 341x256. Red is
by the formula of WCAG 2.0. It does not excuse fine patterns, as WCAG would. With --lines,
the screen is that high and 16:9, and the fields are in proportion.
"""

import argparse
import sys
from typing import NamedTuple

from retrotoys.app import assembly
from retrotoys.cli import arguments
from retrotoys.host.script.runner import Script
from retrotoys.host.window.picture import power
from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import SECOND, raster
from retrotoys.pc.disk import MemoryDisk
from tools.meters.flash_meter import LIMIT, SCREEN, FlashMeter

_FRAME = SECOND // 60


class Scene(NamedTuple):
    command: str
    seconds: int
    lines: tuple[str, ...] = ()  # These lines of a script are carried out two seconds apart.


_FASTEST = "key" + " Up" * 12
SCENES = {
    "show": Scene("dominoes", 8),
    "dominoes-demo": Scene("dominoes --no-show", 120, ("key 5 F2",)),
    "fastest-demo": Scene("dominoes --no-show", 40, ("key 5 F2", _FASTEST)),
    "table-demo": Scene("dominoes --no-show --quick", 120, ("key F2",)),
    "fastest-table-demo": Scene("dominoes --no-show --quick", 40, ("key F2", _FASTEST)),
    "cribbage-demo": Scene("cribbage --quick", 90, ("key Space", "key Space", "key F2")),
    "kiosk": Scene("--kiosk", 400),
    "dos-kiosk": Scene("dos --kiosk", 400),
    "power-on": Scene("dos", 8),
    "listing": Scene("dos", 10, ("key Enter", "type type dominoes.doc", "key Enter")),
    "rubbish": Scene("dos", 20, ("key Enter", *("type type dominoes.exe", "key Enter") * 3)),
    "warm-up": Scene("dos --tube", 8),
    "warm-up-and-show": Scene("dominoes --tube", 8),
    "brightest-demo": Scene(
        "dominoes --no-show --tube",
        28,
        ("set brightness 10", "set contrast 0", "key 5 F2", _FASTEST),
    ),
}


def measure(scene: Scene, *switches: str, lines: int | None = None) -> FlashMeter:
    """A scene with --tube begins with its warm-up, and ends with its collapse."""
    request, disk = arguments.parse([*scene.command.split(), *switches]), MemoryDisk()
    start = assembly.initial_state(
        disk,
        request.command,
        settings={**request.settings, "drawing": "period"},
        options=request.options,
        seed=1,
        kiosk=request.kiosk,
        scripted=True,
    )
    size = (lines * 16 // 9, lines) if lines else SCREEN
    controls, screen = assembly.assemble(start, disk), pygame.Surface(size, depth=32)
    program, script, to_do = controls.program, Script(controls), list(scene.lines)
    machine, renderer, meter = program.machine, Renderer(), FlashMeter(screen)
    program.wake()
    for frame in range(scene.seconds * SECOND // _FRAME):
        program.run_until(now := frame * _FRAME)
        if to_do and frame % 120 == 119:
            script.do(to_do.pop(0))
        video, settings = machine.seen(), machine.settings
        warmth = power.warmth_at(now)[0] if shape_of(size, settings).is_curved else 1
        if renderer.paint(screen, video, raster.blink_at(video, now)[0], settings, now, warmth):
            meter.look(now)
    program.stop()
    if renderer.unlit:
        collapse = power.Collapse(screen, renderer.unlit, shape_of(size, settings))
        for time in range(0, int(power.COLLAPSE_SECONDS * SECOND), _FRAME):
            collapse.draw(time / SECOND)
            meter.look(now + time)
    return meter


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--lines", type=int, choices=(720, 1080, 2160))
    options = parser.parse_args()
    names = options.scenes or list(SCENES)
    if unknown := set(names) - set(SCENES):
        parser.error(f"no scene is called {min(unknown)!r}")
    print("| scene | adapter | general | red |\n|---|---|--:|--:|")
    worst = 0.0
    for name in names:
        for switch, adapter in (("C", "colour"), ("M", "mono")):
            meter = measure(SCENES[name], switch, lines=options.lines)
            kinds = meter.general, meter.red
            cells = (f"{kind.worst:.1%} at {kind.worst_at / SECOND:.1f} s" for kind in kinds)
            print(f"| {name} | {adapter} | {' | '.join(cells)} |", flush=True)
            worst = max(worst, *(kind.worst for kind in kinds))
    print(f"At worst {worst:.1%} of a field of view flashes, and {LIMIT:.0%} is allowed.")
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
