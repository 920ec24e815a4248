"""The command that loads a zip of saves, as a browser gives, into the data folder."""

from pathlib import Path

from retrotoys import saves_zip
from retrotoys.host.errors import UserError, printable, reason
from retrotoys.pc.disk import Disk


def load_saves(path: Path, disk: Disk) -> None:
    try:
        with path.open("rb") as file:
            saves = saves_zip.unpack(file.read(saves_zip.LARGEST_ZIP + 1))
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}", 2) from None
    print(printable(saves_zip.question(saves, disk)))
    try:
        answer = input("Load them? (y/N) ")
    except (EOFError, UnicodeError):
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise UserError("nothing was loaded, since the answer was not yes")
    print(printable(saves_zip.load(saves, disk)))
