"""Makes the still pictures in docs/images from scripted play: python -m tools.screenshots"""

import runpy
from contextlib import closing
from pathlib import Path
from typing import Any

from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from tools.drivers.sitting import Sitting
from tools.stress.fumbling import TOYS

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_SLINGSHOT = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "slingshot.py"))["main"]
_TOYS = TOYS | {"slingshot": _SLINGSHOT}
_WIDTH, _HEIGHT, _GAP = 704, 528, 12
_SEED = 3

_QUICK = ["key q", "until LEAD"]
_MID_HAND = [*_QUICK, "key F2", "wait 13", "until YOU'RE UP", "key F2", "until YOUR BONE"]
_HAND_REVIEW = [*_QUICK, "key F2", "until THE DOMINO", "key F2", "until NEXT", "key F6", "wait 4"]
_MID_GAME = ["key q", "wait 2", "key Space", "type afkbgpcnej", "wait 8"]
_GAME_REVIEW = [*_MID_GAME, "type dhilmo", "until AGAIN", "key r", "until HINDSIGHT"]
_COSTLIEST_CARD = [*_GAME_REVIEW, "key c", "wait 1", "key c"]
_THIRD_HOP = [line for s in (1.6, 1.8, 1, 0.2) for line in ("key Space", f"wait {s}")]
_AMBER = {"mono": True, "phosphor": "amber"}
# Each toy's screens, two to a row: the settings, and the script that leads there.
_PICTURES: dict[str, list[tuple[dict[str, Any], list[str]]]] = {
    "launcher": [({}, []), (_AMBER, ["key s"])],
    "dominoes": [
        ({}, _MID_HAND),
        ({}, [*_MID_HAND, "key F3"]),
        ({}, _HAND_REVIEW),
        (_AMBER, _MID_HAND),
    ],
    "cribbage": [
        ({}, _MID_GAME),
        ({"text": True}, _MID_GAME),
        ({}, _COSTLIEST_CARD),
        ({}, _GAME_REVIEW),
    ],
    "slingshot": [({}, []), ({}, _THIRD_HOP)],
}


def main() -> None:
    for name, screens in _PICTURES.items():
        size = (2 * _WIDTH + _GAP, len(screens) // 2 * (_HEIGHT + _GAP) - _GAP)
        sheet = pygame.Surface(size, depth=32)
        sheet.fill("grey30")
        for number, (settings, lines) in enumerate(screens):
            corner = (number % 2 * (_WIDTH + _GAP), number // 2 * (_HEIGHT + _GAP))
            tile = sheet.subsurface(corner, (_WIDTH, _HEIGHT))
            with closing(Sitting(_TOYS[name], seed=_SEED, **settings)) as sitting:
                machine = sitting.do(*lines).machine
                Renderer().paint(tile, machine.seen(), raster.LIT, machine.settings)
        pygame.image.save(sheet, _FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
