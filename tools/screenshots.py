"""Makes the pictures in docs/images from scripted play: python -m tools.screenshots"""

from pathlib import Path

from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.tube import Tube
from retrotoys.pc import raster
from tools.support.fumbling import TOYS
from tools.support.sitting import Sitting

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_WIDTH, _HEIGHT, _GAP = 880, 660, 12

_MID_HAND = ["type 59", "key F2", "wait 22", "until YOU'RE UP", "key F2", "until YOUR BONE"]
_MID_GAME = ["key 1 A n n Enter 3 0 Enter Space Space", "type afkbgpcnej", "wait 8"]
_PICTURES = {
    "retrotoys": [
        ("dominoes", {}, _MID_HAND),
        ("cribbage", {}, _MID_GAME),
        ("launcher", {}, []),
        ("dominoes", {"mono": True, "phosphor": "amber", "show": True}, ["wait 5.5"]),
    ],
    "dominoes": [
        ("dominoes", {"mono": True}, _MID_HAND),
        ("dominoes", {}, [*_MID_HAND, "key F3 F4", "wait 4"]),
    ],
    "cribbage": [("cribbage", {}, _MID_GAME), ("cribbage", {"text": True}, _MID_GAME)],
}


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    for name, screens in _PICTURES.items():
        size = (2 * _WIDTH + _GAP, len(screens) // 2 * (_HEIGHT + _GAP) - _GAP)
        sheet = pygame.Surface(size, depth=32)
        sheet.fill("grey30")
        for number, (toy, settings, lines) in enumerate(screens):
            machine = Sitting(TOYS[toy], seed=3, **settings).do(*lines).machine
            corner = (number % 2 * (_WIDTH + _GAP), number // 2 * (_HEIGHT + _GAP))
            tile = sheet.subsurface(corner, (_WIDTH, _HEIGHT))
            Tube().paint(tile, machine.seen(), raster.LIT, machine.settings)
        pygame.image.save(sheet, _FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
