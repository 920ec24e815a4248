"""The page as a front end. It sends what has changed, but never a move that is not yet stored."""

from collections.abc import Callable

from retrotoys.host.live.host_keys import Command
from retrotoys.host.web.buttons import shares
from retrotoys.host.web.picture import Band, Picture
from retrotoys.host.web.reading import Announcer
from retrotoys.host.web.sound import Sound
from retrotoys.host.web.view import has_corner, view_of
from retrotoys.pc import raster
from retrotoys.pc.machine import Machine
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

Update = dict[str, object]  # This is the `Update` type of web/src/messages.d.ts.


class WebFront:
    def __init__(self, machine: Machine, send: Callable[[Update], None]) -> None:
        self._machine, self._send = machine, send
        self._picture, self._sound, self.announcer = Picture(), Sound(machine), Announcer()
        self._highlight: Spot | None = None
        self._shown_highlight: Spot | None = None
        self._sent: Update = {}
        self._declared: object = None
        self._copied = ""
        self._band: Band | None = None

    def show(self, video: Video, highlight: Spot | None) -> int | None:
        """The picture waits for `finish_step`, since a toy may draw a move before it saves it."""
        self._highlight = highlight
        return raster.blink_at(video, self._machine.now)[1]

    def copy(self, text: str) -> bool:
        self._copied = text
        return True

    def obey(self, command: Command) -> None:
        """The page sends no command: its window and its screenshots are the browser's affair."""

    def note_edit(self) -> None:
        """The toy may refuse what was typed, and the text field must then be put right."""
        self._sent, self._declared = {}, None

    @property
    def due(self) -> int | None:
        """The machine time at which there will be more to play or to say."""
        times = (self._sound.due, self.announcer.due)
        return min((time for time in times if time is not None), default=None)

    def prepare_picture(self) -> None:
        """Works out the dots that have changed. The storage may be at work meanwhile."""
        if self._band is None:
            video, machine = self._machine.seen(), self._machine
            blink, _ = raster.blink_at(video, machine.now)
            self._band = self._picture.changes(video, blink, machine.settings.phosphor)

    def finish_step(self) -> None:
        """Sends what has changed, once the storage has had its turn. The picture goes first."""
        self.prepare_picture()
        video = self._machine.seen()
        has_changed = self._draw(video)
        copied, self._copied = self._copied, ""
        phosphor, is_original = self._machine.settings.phosphor, has_corner(self._machine.video)
        declared = (
            video.spots,
            video.anywhere,
            video.standing,
            video.words,
            video.panels,
            video.typed,
        )
        state: Update = {}
        if has_changed or declared != self._declared:
            self._declared = declared
            state["view"] = view_of(video, phosphor, is_original=is_original)
        if has_changed:
            state["text"] = "".join(f"{row}\n" for row in video.text())
        changes = {name: value for name, value in state.items() if value != self._sent.get(name)}
        self._sent |= changes
        others = {
            "sound": self._sound.piece(),
            "news": self.announcer.news(video.lines(), self._machine.now),
            "copy": copied,
        }
        if update := changes | {name: value for name, value in others.items() if value}:
            self._send(update)

    def _draw(self, video: Video) -> bool:
        """Returns whether any dot has changed."""
        band, self._band = self._band, None
        if band:
            self._send({"band": band})
        if self._highlight != self._shown_highlight:
            self._shown_highlight = spot = self._highlight
            area = shares(spot.area, video.columns) if spot else []
            self._send({"highlight": {"key": spot.name if spot else "", "area": area}})
        return band is not None
