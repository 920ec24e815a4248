"""The hardware that a host looks at, and that all running programs share."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from retrotoys.pc.checks import plain
from retrotoys.pc.settings import Settings, check_setting
from retrotoys.pc.speaker import Speaker
from retrotoys.pc.video import Banner, Video

SECOND = 1_000_000
SCRIPT_START = datetime(1987, 1, 1, 12)

Event = dict[str, object]


def micros(seconds: float) -> int:
    try:
        return round(plain(seconds) * SECOND)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"a time must be a finite number of seconds, not {seconds!r}") from None


class Machine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.video = Video()
        self.banner: Banner | None = None
        self.speaker = Speaker()
        self.pointing = False  # the latest input was a click or a gamepad's
        self.now = 0  # microseconds since the start
        self.started = SCRIPT_START
        self.seed_given = True  # by the user, who wants the same deals every time
        self.remembering = False  # a game may carry the player's choices from run to run
        self.text_only = False  # as in a terminal
        self.notices: list[str] = []  # what the user has yet to be told
        # What the host does for the machine.
        self.log: Callable[[Event], None] = lambda event: None
        self.refresh: Callable[[], object] = lambda: None
        self.drop_early_input: Callable[[], None] = lambda: None  # all before the next picture
        self.report: Callable[[Exception], None] = _raise  # an error that a program outlived

    def change_settings(self, **changes: Any) -> None:
        changes = {name: plain(value) for name, value in changes.items()}
        for name, value in changes.items():
            check_setting(name, value)
        if self.text_only:
            changes["text"] = True
        self.settings = self.settings._replace(**changes)
        if not self.settings.sound:
            self.speaker.silence(self.now)

    def seen(self) -> Video:
        return self.video.under(self.banner)


def _raise(error: Exception) -> None:
    raise error
