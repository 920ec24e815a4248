"""Makes still pictures from scripted play.

python -m tools.screenshots                           remakes those in docs/images
python -m tools.screenshots sheet [PROGRAM] FOLDER    makes sheets of all the screens of a walk
"""

import argparse
import runpy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from retrotoys.app.household import players_disk
from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.text import letter_dots
from tools.drivers.sitting import Sitting
from tools.stress.fumbling import TOYS
from tools.walking.screen import Screen
from tools.walking.walk import PROGRAMS, Walk, distinct, starts

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_SLINGSHOT = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "slingshot.py"))["main"]
_TOYS = TOYS | {"slingshot": _SLINGSHOT}
_WIDTH, _HEIGHT, _GAP = 704, 528, 12
_SEEDS = {"launcher": 3, "dominoes": 7, "cribbage": 3, "slingshot": 3}
_ACROSS, _TO_A_SHEET, _CAPTION = 3, 12, 24

_QUICK = ["key q", "wait 2"]
_MID_HAND = [*_QUICK, "key F2", "wait 13", "key F2", "until Your turn"]
_HAND_REVIEW = [*_QUICK, "key F2", "until pips.", "key F2", "until NEXT", "key F6", "wait 4"]
_MID_GAME = ["key q", "wait 2", "key Space", "type afkbgpcnej", "wait 8"]
_GAME_REVIEW = [*_MID_GAME, "type dhilmo", "until AGAIN", "key r", "until HINDSIGHT"]
_COSTLIEST_CARD = [*_GAME_REVIEW, "key c", "wait 1", "key c"]
_THIRD_HOP = [line for s in (1.6, 1.8, 1, 0.2) for line in ("key Space", f"wait {s}")]
_AMBER = {"mono": True, "phosphor": "amber"}
# Each toy's screens, two to a row: the settings, and the script that leads there.
_PICTURES: dict[str, list[tuple[dict[str, Any], list[str]]]] = {
    "launcher": [({}, []), (_AMBER, ["key s m"])],
    "dominoes": [
        ({}, _MID_HAND),
        ({}, [*_MID_HAND, "key Tab a Esc"]),
        ({}, _HAND_REVIEW),
        (_AMBER, _MID_HAND),
    ],
    "cribbage": [
        ({}, _MID_GAME),
        ({"purist": True}, _MID_GAME),
        ({}, _COSTLIEST_CARD),
        ({}, _GAME_REVIEW),
    ],
    "slingshot": [({}, []), ({}, _THIRD_HOP)],
}


def make_docs_images() -> None:
    for name, screens in _PICTURES.items():
        size = (2 * _WIDTH + _GAP, len(screens) // 2 * (_HEIGHT + _GAP) - _GAP)
        sheet = pygame.Surface(size, depth=32)
        sheet.fill("grey30")
        for number, (settings, lines) in enumerate(screens):
            corner = (number % 2 * (_WIDTH + _GAP), number // 2 * (_HEIGHT + _GAP))
            tile = sheet.subsurface(corner, (_WIDTH, _HEIGHT))
            disk = players_disk(MemoryDisk())
            with closing(Sitting(_TOYS[name], disk=disk, seed=_SEEDS[name], **settings)) as sitting:
                machine = sitting.do(*lines).machine
                Renderer().paint(tile, machine.seen(), raster.LIT, machine.settings)
        pygame.image.save(sheet, _FOLDER / f"{name}.png")


def make_sheets(programs: Sequence[str], folder: Path, steps: int, each: int) -> Iterator[Path]:
    """Writes sheets for each program, face and display, and yields their files."""
    screens = (screen for start in starts(programs) for screen in Walk(start).screens(steps))
    groups: dict[str, list[Screen]] = {}
    for screen in _worth_a_look(screens, each):
        # The kiosk's games are shown as its own, since they offer a visitor less.
        program = screen.runs[-1].start.program
        if program in (screen.program, "kiosk"):
            groups.setdefault(f"{program}-{screen.face}-{screen.display}", []).append(screen)
    folder.mkdir(parents=True, exist_ok=True)
    for name, group in groups.items():
        group.sort(key=lambda screen: screen.name)
        for number, first in enumerate(range(0, len(group), _TO_A_SHEET), 1):
            file = folder / f"{name}-{number}.png"
            pygame.image.save(_sheet(group[first : first + _TO_A_SHEET]), file)
            yield file


def _worth_a_look(screens: Iterable[Screen], each: int) -> list[Screen]:
    """The first screens of each kind, but only the fullest menu, and a turn in mid-game too."""
    still = [one for one in screens if one.waits or one.has_banner]
    menus: dict[object, list[Screen]] = {}
    turns: dict[object, list[Screen]] = {}
    for screen in still:
        group = screen.runs[-1].start.program, screen.program, screen.face, screen.display
        if screen.name.startswith("menu."):
            menus.setdefault(group, []).append(screen)
        elif "F4" in screen.choices:  # A hint is on offer.
            turns.setdefault(group, []).append(screen)
    shown = list(distinct((one for one in still if not one.name.startswith("menu.")), each))
    shown += [max(group, key=lambda menu: len(menu.choices)) for group in menus.values()]
    middles = [group[len(group) // 2] for group in turns.values()]
    return shown + [turn for turn in middles if turn not in shown]


def _sheet(screens: Sequence[Screen]) -> pygame.Surface:
    width, height = _WIDTH + _GAP, _CAPTION + _HEIGHT + _GAP
    sheet = pygame.Surface((_ACROSS * width, -(-len(screens) // _ACROSS) * height), depth=32)
    sheet.fill("grey30")
    for number, screen in enumerate(screens):
        left, top = number % _ACROSS * width, number // _ACROSS * height
        dots = letter_dots(f"{number + 1} {screen.name}"[: _WIDTH // 12]).T
        caption = pygame.surfarray.make_surface(255 * dots[..., None].repeat(3, axis=2))
        sheet.blit(pygame.transform.scale_by(caption, (1.5, 2)), (left, top + 4))
        tile = sheet.subsurface((left, top + _CAPTION), (_WIDTH, _HEIGHT))
        Renderer().paint(tile, screen.video, raster.LIT, screen.settings)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Remakes docs/images, or makes sheets of screens.")
    sheet = parser.add_subparsers(dest="command").add_parser("sheet")
    sheet.add_argument("program", nargs="?", choices=PROGRAMS, help="the default is all of them")
    sheet.add_argument("folder", type=Path)
    sheet.add_argument("--steps", type=int, default=400, help="in each face, on each display")
    sheet.add_argument("--each", type=int, default=1, help="wordings to show of a kind of screen")
    if (asked := parser.parse_args()).command is None:
        make_docs_images()
    else:
        programs = [asked.program] if asked.program else PROGRAMS
        print(*make_sheets(programs, asked.folder, asked.steps, asked.each), sep="\n")


if __name__ == "__main__":
    main()
