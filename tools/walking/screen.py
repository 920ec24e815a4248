"""A screen that a walk has come to, and the way to it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from retrotoys.app.catalogue import GAMES
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video
from tools.drivers.whereabouts import Whereabouts
from tools.walking.lettering import Letter, letters

DISPLAYS: dict[str, dict[str, Any]] = {"colour": {}, "text": {"text": True}, "mono": {"mono": True}}


class Start(NamedTuple):
    """How a program is started."""

    program: str  # This is a game's name, "launcher", "dos" or "kiosk".
    display: str = "colour"
    aids: bool = False
    show: bool = False
    drawing: str = "instant"
    seed: int = 1

    @property
    def settings(self) -> dict[str, Any]:
        own = {"aids": self.aids, "show": self.show, "drawing": self.drawing}
        return own | DISPLAYS[self.display]

    @property
    def arguments(self) -> list[str]:
        """The words of the command line that starts it so."""
        words = {"launcher": [], "kiosk": ["--kiosk"]}.get(self.program, [self.program])
        words += {"text": ["--text"], "mono": ["--monitor", "green"]}.get(self.display, [])
        words += ["--aids"] * self.aids + ["--no-show"] * (not self.show)
        return [*words, "--drawing", self.drawing, "--seed", str(self.seed)]


class Run(NamedTuple):
    start: Start
    script: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Screen:
    video: Video  # It is as the player sees it, with any banner or corner button.
    memory: Video  # It is as the toy drew it.
    settings: Settings
    where: Whereabouts
    has_banner: bool
    pointing: bool
    waits: bool  # Otherwise it is passing, as while the computer plays.
    opener: Spot | None  # This spot was taken last. Its columns are those of an 80-column screen.
    runs: tuple[Run, ...]  # Played in order on one empty data folder, these lead here.

    @property
    def program(self) -> str:
        return "kiosk" if self.has_banner else self.where.program

    @property
    def face(self) -> str:
        """Either "today" or "1987". An original's own screen has 1987's face in any game."""
        has_aids = self.where.has_aids
        if self.where.program == "launcher":  # Under a banner it holds the end of a game's demo.
            has_aids = not self.has_banner
        return "today" if has_aids and not self.where.is_original else "1987"

    @property
    def display(self) -> str:
        return "mono" if self.video.adapter == "mda" else "text" if self.settings.text else "colour"

    @property
    def is_a_games(self) -> bool:
        return self.program in GAMES

    @property
    def name(self) -> str:
        """The two innermost calls that are the program's own, or else the kit's."""
        own = [call for call in self.where.calls if not call.module.startswith("common.")]
        calls = own[-2:] or self.where.calls[:2]
        return " > ".join(f"{call.module.rpartition('.')[2]}.{call.function}" for call in calls)

    @cached_property
    def choices(self) -> dict[str, Spot]:
        return self.video.offered()

    @cached_property
    def kind(self) -> object:
        """What screens share if they differ only in their cards, bones, figures or page."""
        buttons = frozenset(key for key, spot in self.choices.items() if spot.role != "move")
        own = [call for call in self.where.calls if not call.module.startswith("common.")]
        place = *own[-2:], *self.where.calls[-2:]
        return self.program, self.face, self.display, self.video.mode, place, buttons

    @property
    def wording(self) -> str:
        return re.sub(r"\d+", "", str(self.video.lines()))

    @cached_property
    def letters(self) -> list[Letter]:
        return letters(self.video, self.settings.phosphor)

    @property
    def text(self) -> str:
        return "\n".join(row.rstrip() for row in self.video.text())
