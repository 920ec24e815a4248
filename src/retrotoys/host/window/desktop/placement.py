"""Where a window opens, and the file that remembers where the last one was.

WINDOW.POS is a JSON object with a `version`, the window's `left`, `top`, `width` and `height`, and
`maximised`. If it is damaged or from a newer release, the window opens at its usual place.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from retrotoys.pc.disk import Disk, DiskError, claimed

NAME, VERSION = "WINDOW.POS", 1
SMALLEST = (320, 240)

# At 880x660 each CGA line is exactly three pixels high, and each further 220 adds one.
_HEIGHT_STEP = 220
_TITLE_BAR = 32
_LARGEST_NUMBER = 100_000
_LARGEST_FILE = 10_000


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def shared_with(self, other: "Area") -> int:
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        left, top = max(self.left, other.left), max(self.top, other.top)
        return max(right - left, 0) * max(bottom - top, 0)

    def centre(self, width: int, height: int) -> "Area":
        """An area of that size in the middle of this one."""
        left, top = self.left + (self.width - width) // 2, self.top + (self.height - height) // 2
        return Area(left, top, width, height)


class Place(NamedTuple):
    area: Area  # The window returns here when it is neither maximised nor full screen.
    maximised: bool = False


def first_size(screen: Area, scale: float = 1) -> tuple[int, int]:
    """A size at which all scan lines are equally high. Each unit of it is `scale` pixels."""
    room = min(screen.height, screen.width * 3 // 4) * scale
    steps = min(room * 0.92 // _HEIGHT_STEP, max(room * 0.7 // _HEIGHT_STEP, 4))
    height = int(max(steps, 2)) * _HEIGHT_STEP
    return round(height * 4 // 3 / scale), round(height / scale)


def screen_of(area: Area, screens: Sequence[Area]) -> Area:
    return max(screens, key=area.shared_with)


def fitted(area: Area, screens: Sequence[Area]) -> Area:
    """Returns the area if it is wholly on the screens, or else the nearest one that is."""
    with_title_bar = area._replace(top=area.top - 1, height=area.height + 1)
    seen = sum(map(with_title_bar.shared_with, set(screens)))
    if seen >= with_title_bar.width * with_title_bar.height:
        return area
    screen = screen_of(area, screens)
    width, height = min(area.width, screen.width), min(area.height, screen.height - _TITLE_BAR)
    if not area.shared_with(screen):
        area = screen.centre(width, height)
    left = min(max(area.left, screen.left), screen.left + screen.width - width)
    top = min(max(area.top, screen.top + _TITLE_BAR), screen.top + screen.height - height)
    return Area(left, top, width, height)


def load_place(disk: Disk) -> Place | None:
    """A damaged file is ignored in silence, since only the window's place is lost."""
    fields = _stored(disk)
    numbers = [fields.get(name) for name in Area._fields]
    whole = [n for n in numbers if type(n) is int and abs(n) <= _LARGEST_NUMBER]
    if fields.get("version") != VERSION or len(whole) < len(numbers):
        return None
    left, top, width, height = whole
    area = Area(left, top, max(width, SMALLEST[0]), max(height, SMALLEST[1]))
    return Place(area, fields.get("maximised") is True)


def save_place(disk: Disk, place: Place) -> None:
    """A newer release's file is left as it is."""
    fields = {"version": VERSION, **place.area._asdict(), "maximised": place.maximised}
    with suppress(DiskError), claimed(disk, "WINDOW"):
        version = _stored(disk).get("version")
        if not (isinstance(version, int) and version > VERSION):
            disk.write(NAME, f"{json.dumps(fields)}\n".encode())


def _stored(disk: Disk) -> dict[str, object]:
    with suppress(DiskError, ValueError, RecursionError):
        fields = json.loads((disk.read(NAME) or b"")[:_LARGEST_FILE])
        if isinstance(fields, dict):
            return fields
    return {}
