"""What a shortcut starts and which files make it up, on any desktop."""

from pathlib import Path
from typing import NamedTuple

from retrotoys import resources
from retrotoys.host.alert import FROM_ICON

DESCRIPTION = "Play on a 1986 IBM PC"


class Target(NamedTuple):
    name: str  # The window's class and the icon in assets/icons have this name.
    title: str
    arguments: tuple[str, ...]

    def command(self, program: list[str]) -> list[str]:
        return [*program, *self.arguments, FROM_ICON]

    def icon(self, suffix: str) -> bytes:
        return resources.icon(self.name, suffix).read_bytes()


class Shortcut(NamedTuple):
    path: Path  # The user sees this file, or this app's folder.
    files: dict[Path, bytes]  # The first of them holds the command.


class Plan(NamedTuple):
    shortcuts: list[Shortcut]
    support: dict[Path, bytes]  # The shortcuts refer to these files.
    folders: list[Path]  # Removing the shortcuts also removes these, if they are empty.
    # If set, this says why no shortcuts can be made. Old ones can still be removed.
    refusal: str = ""
