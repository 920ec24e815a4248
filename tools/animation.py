"""Makes the README's animated picture: python -m tools.animation [RECORDING [GIF]]

The recording is made with --record, and is shown on the tube. An arrow moves to each choice.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

from retrotoys.app import assembly
from retrotoys.host.live.controls import Choose, Recorded
from retrotoys.host.live.replay import Playback
from retrotoys.host.script.recording import Recording, load_recording
from retrotoys.host.window.picture import power
from retrotoys.host.window.picture.highlight import Highlight
from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import SECOND, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS

_IMAGES = Path(__file__).parents[1] / "docs" / "images"
RECORDING, GIF = _IMAGES / "retrotoys.rec", _IMAGES / "retrotoys.gif"
LARGEST = 2_000_000  # bytes

_SIZE = (900, 600)
_SHAPE = shape_of(_SIZE, Settings(tube=True))
_FRAME = SECOND // 20
_GLIDE, _HOVER = SECOND * 2 // 5, SECOND * 3 // 10  # before a click
_ARROW_STAYS = 2 * SECOND
_SAMPLE_EVERY = 30  # The palette is made from one frame in this many.
_ARROW = ((0, 0), (0, 20), (5, 16), (9, 24), (12, 22), (9, 15), (15, 15))


def moments(
    recording: Recording, on_click: Callable[[int, Spot], None] = lambda time, spot: None
) -> Iterator[Machine]:
    """Replays it, and stops at every frame."""
    start, disk = recording.start, MemoryDisk()
    disk.files.update(recording.files)
    controls = assembly.assemble(start, disk)
    program, replay = controls.program, Playback(recording.acts, recording.length, controls)

    def note(act: Recorded) -> None:
        if isinstance(act, Choose) and (spot := controls.offered(act.name)):
            on_click(program.machine.now, spot)

    controls.record = note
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


def _clicks(recording: Recording) -> list[tuple[int, Spot]]:
    """When each choice is taken, and where it then stands."""
    clicks: list[tuple[int, Spot]] = []
    for _ in moments(recording, lambda time, spot: clicks.append((time, spot))):
        pass
    return clicks


def frames(recording: Recording) -> Iterator[Image.Image]:
    """The tube warms up, shows the recording, and collapses."""
    clicks = _clicks(recording)
    screen, renderer = pygame.Surface(_SIZE, depth=32), Renderer()
    arrow = pygame.Vector2(_SIZE) * 0.7
    for machine in moments(recording):
        video, now = machine.seen(), machine.now
        settings, blink = machine.settings._replace(tube=True), raster.blink_at(video, now)[0]
        renderer.paint(screen, video, blink, settings, now, power.warmth_at(now)[0])
        frame = screen.copy()
        due, click = next(((time, act) for time, act in clicks if time > now), (0, None))
        if click and (to_go := due - _HOVER - now) < _GLIDE:
            arrow = arrow.lerp(_middle(click, video.columns), _FRAME / max(to_go, _FRAME))
            if to_go <= 0 and click in video.spots:
                Highlight().lay(frame, video, click, settings)
        if any(abs(time - now) < _ARROW_STAYS for time, _ in clicks):
            corners = [(round(arrow.x) + x, round(arrow.y) + y) for x, y in _ARROW]
            pygame.draw.polygon(frame, "white", corners)
            pygame.draw.polygon(frame, "black", corners, 1)
        yield _image(frame)
    assert renderer.unlit
    collapse = power.Collapse(screen, renderer.unlit, _SHAPE)
    for time in range(0, int(power.COLLAPSE_SECONDS * SECOND), _FRAME):
        collapse.draw(time / SECOND)
        yield _image(screen)


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", _SIZE, pygame.image.tobytes(surface, "RGB"))


def _middle(spot: Spot, columns: int) -> tuple[float, float]:
    picture = _SHAPE.picture
    across = (spot.column - 1 + spot.width / 2) / columns
    down = (spot.row - 1 + spot.height / 2) / ROWS
    return _SHAPE.bent(picture.left + across * picture.width, picture.top + down * picture.height)


def _palette(recording: Recording) -> Image.Image:
    """With one palette for all frames, each need hold only the pixels that have changed."""
    samples = np.concatenate(list(islice(frames(recording), 0, None, _SAMPLE_EVERY)))
    # Leaving out repeats keeps the colours of small things from being lost among the large ones.
    colours, counts = np.unique(samples[::2, ::2] @ (1 << 16, 1 << 8, 1), return_counts=True)
    weighted = colours.repeat(np.sqrt(counts).astype(int)).astype("<u4")
    strip = Image.frombytes("RGB", (len(weighted), 1), weighted.tobytes(), "raw", "BGRX")
    return strip.quantize(255, kmeans=1)  # The last colour is left to mean "unchanged".


def main(path: Path = RECORDING, gif: Path = GIF) -> None:
    recording = load_recording(path)
    palette = _palette(recording)
    pictures = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames(recording))
    next(pictures).save(gif, save_all=True, append_images=pictures, duration=_FRAME // 1000, loop=0)
    print(f"{gif}: {(size := gif.stat().st_size):,} bytes")
    if size >= LARGEST:
        sys.exit("that is too large for the README; make the recording shorter")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
