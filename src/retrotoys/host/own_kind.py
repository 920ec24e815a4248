"""Keeps an output from spoiling a file of another kind, as a slip or a shell's `*` would."""

import re
from pathlib import Path

_BEGINNINGS = {
    # An editor may have added a byte-order mark or blanks, or saved it as UTF-16.
    "recording": rb"\W*" + rb"\0*".join(bytes([code]) for code in b"retrotoys recording,"),
    "log": rb'(\xef\xbb\xbf)?\s*\{ ?"event" ?:',
    "visits file": rb'(\xef\xbb\xbf)?\s*\{ ?"start" ?:.*"seconds"',
    "PNG picture": rb"\x89PNG",
    "WAV sound": rb"(?s)RIFF....WAVE",
}


def check_kind(path: Path, kind: str) -> None:
    """Raises OSError if the file holds anything but that kind."""
    if path.is_file():
        with path.open("rb") as file:
            if (head := file.read(256)) and not re.match(_BEGINNINGS[kind], head):
                raise FileExistsError(f"it exists, and is not a {kind}; choose another name")
