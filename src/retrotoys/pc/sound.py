"""BASIC's sound verbs."""

from retrotoys.pc import music
from retrotoys.pc.checks import finite, string
from retrotoys.pc.machine import SECOND, micros
from retrotoys.pc.speaker import TICKS_A_SECOND
from retrotoys.pc.waits import Waits

_REST = 32_767
_BACKGROUND_NOTES = 32


class Sound(Waits):
    _manner = music.Manner()

    @property
    def sounding(self) -> float:
        """Seconds until the speaker has played all that is queued."""
        now = self._machine.now
        return (self._machine.speaker.busy_until(now) - now) / SECOND

    def beep(self) -> None:
        self._queue(music.Note(800, SECOND // 4, 0))
        self.bell()

    def bell(self) -> None:
        """Marks a wrong key or a time-out for a terminal, whose only sound is its bell."""
        settings = self._machine.settings
        if settings.sound and settings.volume:
            self._machine.speaker.bells += 1

    def sound(self, hertz: float, ticks: float) -> None:
        """Queues a tone for so many clock ticks. 32767 Hz is a rest; 0 ticks stops all sound."""
        hertz, ticks = finite(hertz, "the pitch"), finite(ticks, "the length")
        if not (37 <= hertz <= _REST and 0 <= ticks <= 65_535):
            given = f"{hertz:g} and {ticks:g}"
            raise ValueError(f"sound takes 37-32767 Hz and 0-65535 ticks, not {given}")
        if ticks == 0:
            self._machine.speaker.stop(self._machine.now)
        else:
            pitch = None if hertz == _REST else hertz
            self._queue(music.Note(pitch, micros(ticks / TICKS_A_SECOND), 0))

    async def play(self, tune: str) -> None:
        """Plays a tune to its end or, after MB, until at most 32 notes are left."""
        notes, self._manner = music.parse(string(tune, "the tune"), self._manner)
        for note in notes:
            self._queue(note)
        now = self._machine.now
        notes_left = _BACKGROUND_NOTES if self._manner.background else 0
        if length := self._machine.speaker.busy_until(now, notes_left) - now:
            await self._wait(length, for_key=False)

    def _queue(self, note: music.Note) -> None:
        machine = self._machine
        hertz = note.hertz if machine.settings.sound else None
        machine.speaker.queue(machine.now, hertz, note.length, note.gap)
