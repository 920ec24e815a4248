"""What passes between the live loop and a front end."""

from typing import Protocol

from retrotoys.host.live.controls import Choose, Paste, Switch
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.mouse import Pointer, Wheel
from retrotoys.host.live.pad import Button
from retrotoys.pc.keyboard import Key
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

Input = Key | Paste | Choose | Button | Switch | Pointer | Wheel | Command


class FrontEnd(Protocol):
    def show(self, video: Video, highlight: Spot | None) -> int | None:
        """Updates picture and sound, and returns the machine time at which to be called again."""

    def copy(self, text: str) -> bool:
        """Puts text on the clipboard, and returns whether it could."""

    def obey(self, command: Command) -> None:
        """Carries out a command that only a front end can, such as taking a screenshot."""
