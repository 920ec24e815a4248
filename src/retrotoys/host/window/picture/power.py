"""The tube at its power switch: the picture warms up, and at the end it collapses to a spot."""

from retrotoys.host.window.picture.scaling import copy_of
from retrotoys.host.window.picture.shape import Shape
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND

WARM_UP = SECOND * 6 // 5
COLLAPSE_SECONDS = 0.25
_WARM_UP_STEPS = 24
# The picture has shrunk to a line at the first of these times, and to a spot at the second.
_LINE_SECONDS, _SPOT_SECONDS = 0.1, 0.19
_SPOT_SHARE_OF_HEIGHT = 0.008


def warmth_at(now: int) -> tuple[float, int | None]:
    """The picture's brightness from 0 to 1, and when that next changes."""
    step = now * _WARM_UP_STEPS // WARM_UP + 1
    if step >= _WARM_UP_STEPS:
        return 1, None
    share = step / _WARM_UP_STEPS
    return share * share * (3 - 2 * share), step * WARM_UP // _WARM_UP_STEPS


class Collapse:
    def __init__(self, surface: pygame.Surface, unlit: pygame.Surface, shape: Shape) -> None:
        """`unlit` is what the shape's recess would show with no picture."""
        self._surface, self._unlit, self._frame = surface, unlit, shape.frame
        self._light = copy_of(surface, shape.frame)
        self._drawn, self._to_recess = shape.recess, (-shape.recess.left, -shape.recess.top)
        dark = copy_of(unlit, shape.frame.move(self._to_recess))
        self._light.blit(dark, (0, 0), None, pygame.BLEND_RGB_SUB)
        # All the beam's light ends in the spot, so it has the picture's hue at full strength.
        hue = pygame.transform.average_color(self._light)[:3]
        self._hot = pygame.Color([round(255 * (part + 1) / (max(hue) + 1)) for part in hue])

    def draw(self, seconds: float) -> pygame.Rect:
        """Draws the picture that long after the switch, and returns the area that has changed."""
        tall = max(1 - seconds / _LINE_SECONDS, 0) ** 2
        wide = min(max((_SPOT_SECONDS - seconds) / (_SPOT_SECONDS - _LINE_SECONDS), 0), 1) ** 2
        glow = min((COLLAPSE_SECONDS - seconds) / (COLLAPSE_SECONDS - _SPOT_SECONDS), 1)
        spot = max(self._frame.height * _SPOT_SHARE_OF_HEIGHT, 1)
        size = max(self._frame.width * wide * 0.97, spot), max(self._frame.height * tall, spot)
        light = pygame.transform.scale(self._light, size)
        if tall < 0.05:
            light.fill("black")
            colour = self._hot.lerp("white", 0.5).lerp("black", 1 - glow)
            pygame.draw.ellipse(light, colour, light.get_rect())
        changed, self._drawn = self._drawn, light.get_rect(center=self._frame.center)
        self._surface.blit(self._unlit, changed, changed.move(self._to_recess))
        self._surface.blit(light, self._drawn, None, pygame.BLEND_RGB_ADD)
        return changed.union(self._drawn)
