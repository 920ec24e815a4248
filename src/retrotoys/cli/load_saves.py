"""The command that loads a zip of saves, as a browser gives, into the data folder."""

from pathlib import Path

from retrotoys.app import saves_zip
from retrotoys.cli.arguments import Request
from retrotoys.host.disk.folder import FolderDisk, usual_folder
from retrotoys.host.errors import UserError, printable, reason


def load_saves(request: Request) -> None:
    path, disk = Path(request.word), FolderDisk(request.folder or usual_folder())
    try:
        saves = saves_zip.unpack(_zip_at(path))
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}", 2) from None
    print(printable(saves_zip.question(saves, disk, request.player)))
    try:
        answer = input("Load them? (y/N) ")
    except (EOFError, UnicodeError):
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise UserError("nothing was loaded, since the answer was not yes")
    print(printable(saves_zip.load(saves, disk, request.player)))


def _zip_at(path: Path) -> bytes:
    """A folder will do as well, since Safari unpacks a zip as it downloads it."""
    if path.is_dir():
        return saves_zip.pack(FolderDisk(path))
    with path.open("rb") as file:
        return file.read(saves_zip.LARGEST_ZIP + 1)
