"""What is the same for every desktop."""

from pathlib import Path
from typing import NamedTuple

from retrotoys.host.alert import FROM_ICON
from retrotoys.resources import resource

DESCRIPTION = "Play on a 1986 IBM PC"


class Target(NamedTuple):
    name: str  # the window's class, and its file in assets/icons
    title: str
    words: tuple[str, ...]  # for the command line

    def command(self, program: list[str]) -> list[str]:
        return [*program, *self.words, FROM_ICON]

    def icon(self, suffix: str) -> bytes:
        return resource(f"assets/icons/{self.name}{suffix}").read_bytes()


class Shortcut(NamedTuple):
    path: Path  # what the user sees: a file, or an app's folder
    files: dict[Path, bytes]  # the first of them holds the command


class Plan(NamedTuple):
    shortcuts: list[Shortcut]
    support: dict[Path, bytes]  # what they refer to, in a folder of ours
    folders: list[Path]  # ours alone, and so to be removed once they are empty
    refusal: str = ""  # why they cannot be made, though older ones can be removed
