"""The hardware that a host looks at, and that all running programs share."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from retrotoys.pc.checks import plain
from retrotoys.pc.disk import Disk
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.pc.settings import Settings, Value, check_setting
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


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


class Machine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.video = Video()
        self.banner: Banner | None = None
        self.speaker = Speaker()
        self.pointing = False  # The latest input came from a mouse, a finger or a gamepad.
        self.hovering = False  # A mouse has moved since the latest key. No toy is told of that.
        self.has_had_input = False
        self.open_questions = 0  # So many programs are waiting for a key, with no time limit.
        self.now = 0  # Time is counted in microseconds from the start.
        self.started = SCRIPT_START
        self.seed_given = True  # The user chose the seed, and wants the same deals every time.
        self.remembering = False  # A game may carry the player's choices from run to run.
        self.text_only = False  # The host cannot show graphics, as in a terminal.
        self.is_kiosk = False
        self.in_browser = False  # The window and its keys belong to a browser.
        self.notices: list[str] = []  # The user has yet to be shown these.
        # The host replaces these with functions of its own.
        self.log: Callable[[Event], None] = lambda event: None
        self.copy: Callable[[str], bool] = lambda text: False  # False means there is no clipboard.
        # A browser gives the web address that starts a game with those options.
        self.link: Callable[[Mapping[str, object]], str] = lambda words: ""
        self.saved_settings: Callable[[], dict[str, Value]] = dict
        # It raises DiskError, with the reason, if the setting cannot be saved.
        self.save_setting: Callable[[str, Value], None] = lambda key, value: None
        # It moves a player's files into a zip, and returns the zip's name if there were any.
        self.put_away: Callable[[PlayersDisk], str] = lambda disk: ""
        # A recording is told before a player's disk is read or, with None, the list of players.
        self.note_reading: Callable[[Disk | None], None] = lambda disk: None
        self.refresh: Callable[[], object] = lambda: None
        # A slow task that need not hold up the picture is given to this.
        self.once_shown: Callable[[Callable[[], object]], None] = self._refresh_and_do
        # Answers that were typed before the next picture is shown are then discarded.
        self.drop_early_input: Callable[[], None] = lambda: None
        # The launcher and the kiosk report here the errors that they survive.
        self.report: Callable[[Exception], None] = _raise

    @property
    def is_under_way(self) -> bool:
        """Whether the run has got past its start, so that a failure is no longer a refusal."""
        return self.now > 0 or self.has_had_input

    def clock(self) -> datetime:
        return self.started + timedelta(microseconds=self.now)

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
        """The screen as the player sees it, with any banner or corner button over it."""
        video = self.video.under(self.banner)
        return video.with_corner() if self.pointing or self.hovering else video

    def _refresh_and_do(self, task: Callable[[], object]) -> None:
        self.refresh()
        task()


def _raise(error: Exception) -> None:
    raise error
