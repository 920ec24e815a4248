"""Makes the README's animated picture: python -m tools.animation [RECORDING [GIF]]

The recording is of the launcher, made with --record. An arrow is drawn on its way to each click.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from retrotoys.host.live.controls import Click, Controls
from retrotoys.host.script.recording import Recording, load_recording
from retrotoys.host.script.replay import Playback
from retrotoys.host.window.highlight import Highlight
from retrotoys.host.window.renderer import Renderer
from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.shape import shape_of
from retrotoys.pc import SECOND, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.program import Program
from retrotoys.pc.video import ROWS
from retrotoys.toys.launcher.program import main as launcher

_IMAGES = Path(__file__).parents[1] / "docs" / "images"
RECORDING, GIF = _IMAGES / "retrotoys.rec", _IMAGES / "retrotoys.gif"
LARGEST = 1_000_000  # bytes

_SIZE = (704, 528)
_FRAME = SECOND // 20
_GLIDE, _HOVER = SECOND * 2 // 5, SECOND * 3 // 10  # before a click
_ARROW = ((0, 0), (0, 20), (5, 16), (9, 24), (12, 22), (9, 15), (15, 15))


def moments(recording: Recording) -> Iterator[Machine]:
    """Replays it, and stops at every frame."""
    start, disk = recording.start, MemoryDisk()
    disk.files.update(recording.files)
    program = Program(lambda pc: launcher(pc, start.options), start.machine(), disk, start.seed)
    replay = Playback(recording, Controls(program))
    program.wake()
    try:
        for time in range(0, recording.length, _FRAME):
            while replay.due <= time and not replay.is_over:
                program.run_until(replay.due)
                replay.act()
            program.run_until(time)
            yield program.machine
    finally:
        program.stop()


def frames(recording: Recording) -> Iterator[Image.Image]:
    clicks = [(time, act) for time, act in recording.acts if isinstance(act, Click)]
    screen, renderer = pygame.Surface(_SIZE, depth=32), Renderer()
    arrow = pygame.Vector2(_SIZE) * 0.9
    for machine in moments(recording):
        video, now = machine.seen(), machine.now
        renderer.paint(screen, video, raster.LIT, machine.settings, now)
        frame = screen.copy()
        due, click = next(((time, act) for time, act in clicks if time > now), (0, None))
        if click and (to_go := due - _HOVER - now) < _GLIDE:
            arrow = arrow.lerp(_middle(click, video.columns), _FRAME / max(to_go, _FRAME))
            if to_go <= 0 and (spot := video.spot_at(*click)) != video.anywhere:
                Highlight().lay(frame, video, spot, machine.settings)
        corners = [(round(arrow.x) + x, round(arrow.y) + y) for x, y in _ARROW]
        pygame.draw.polygon(frame, "white", corners)
        pygame.draw.polygon(frame, "black", corners, 1)
        yield Image.frombytes("RGB", _SIZE, pygame.image.tobytes(frame, "RGB"))


def _middle(click: Click, columns: int) -> tuple[float, float]:
    picture = shape_of(_SIZE, False).picture
    across, down = (click.column - 0.5) / columns, (click.row - 0.5) / ROWS
    return picture.left + across * picture.width, picture.top + down * picture.height


def main(recording: Path = RECORDING, gif: Path = GIF) -> None:
    in_full_colour = frames(load_recording(recording))
    pictures = (frame.quantize(dither=Image.Dither.NONE) for frame in in_full_colour)
    next(pictures).save(gif, save_all=True, append_images=pictures, duration=_FRAME // 1000, loop=0)
    print(f"{gif}: {(size := gif.stat().st_size):,} bytes")
    if size >= LARGEST:
        sys.exit("that is too large for the README; make the recording shorter")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
