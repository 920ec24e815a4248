"""What the real-time loop needs from a window or a terminal. Times are the machine's."""

from collections.abc import Iterable
from typing import Protocol

from retrotoys.host.live.controls import Switch
from retrotoys.host.live.mouse import Pointer, Wheel
from retrotoys.host.live.pad import Button
from retrotoys.pc.keyboard import Key
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

Input = Key | Button | Switch | Pointer | Wheel


class FrontEnd(Protocol):
    is_closed: bool  # the player has ended the program, or has gone

    def show(self, video: Video, highlight: Spot | None) -> int | None:
        """Brings picture and sound up to date, and returns when it next has work of its own."""

    def wait(self, seconds: float) -> None:
        """Sleeps until there is input. If it stays longer than this, the machine stands still."""

    def inputs(self) -> Iterable[Input]:
        """What has come since the last call. Each is acted on before the next is asked for."""
