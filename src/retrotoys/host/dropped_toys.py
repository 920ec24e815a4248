"""The toys that somebody has dropped into the data folder's toys/. Listing them runs none."""

import io
import json
import warnings
from contextlib import suppress
from pathlib import Path

from retrotoys.host.disk.folder import in_any_case
from retrotoys.host.errors import UserError, readable, reason, warn
from retrotoys.host.initial_state import DroppedToy
from retrotoys.pc.computer import PC
from retrotoys.pc.video import NeedsColour, NeedsWindow

_MOST_TOYS = 200
_HEAD = 16 * 1024  # The docstring must end within these bytes.
_LONGEST_SUMMARY, _LONGEST_FAULT = 120, 500


def listing(data_folder: Path) -> tuple[tuple[DroppedToy, ...], list[str]]:
    """The toys in the order of their names, and a sentence for each problem with the folder."""
    try:
        folder = in_any_case(data_folder, "toys")
        files = sorted(
            filter(_is_offered, folder.iterdir()), key=lambda p: (p.name.lower(), p.name)
        )
    except (FileNotFoundError, NotADirectoryError):
        return (), []
    except OSError as error:
        return (), [f"The toys in {data_folder} cannot be listed: {reason(error)}."]
    paths = [path for path in files if path.suffix.lower() == ".py"]
    problems = [
        f"{readable(path.name)} is not offered as a toy. Rename it so that it ends in .py."
        for path in files
        # Notepad and TextEdit add these endings, and the system may hide them.
        if path.name.lower().endswith((".py.txt", ".py.rtf")) and path.with_suffix("") not in paths
    ]
    if len(paths) > _MOST_TOYS:
        problems.append(f"Only the first {_MOST_TOYS} toys in {folder} are offered.")
    return tuple(DroppedToy(path.name, *_summary(path)) for path in paths[:_MOST_TOYS]), problems


async def play(data_folder: Path, file: str, pc: PC) -> None:
    """Reads the file afresh, so that an edit can be tried without leaving retrotoys."""
    from retrotoys.host.toy_file import toy_from

    path = in_any_case(data_folder, "toys") / file
    try:
        with toy_from(path, let_through=(NeedsColour, NeedsWindow)) as toy:
            await toy(pc)
    except UserError as error:
        warn(str(error))
        fault = str(error).replace(str(path), file, 1)[:_LONGEST_FAULT]
        pc.notices.append(f"The toy had to stop.\n\n{fault}")


def _is_offered(path: Path) -> bool:
    """A file whose name starts with an underscore is a module for toys to import."""
    return path.name[0] not in "._" and path.is_file()


def _summary(path: Path) -> tuple[str, int]:
    """The docstring's first line, and the file's size."""
    try:
        with path.open("rb") as file:
            text, size = _docstring(file.read(_HEAD)), path.stat().st_size
    except OSError as error:
        text, size = f"It cannot be read: {reason(error)}", 0
    return readable(text.strip().partition("\n")[0][:_LONGEST_SUMMARY]), size


def _docstring(head: bytes) -> str:
    """What is wrong with a broken toy is told when it is chosen."""
    import ast
    import tokenize

    lines = io.TextIOWrapper(io.BytesIO(head), json.detect_encoding(head), "replace")
    with (
        suppress(SyntaxError, ValueError, tokenize.TokenError),
        warnings.catch_warnings(action="ignore"),
    ):
        for token in tokenize.generate_tokens(lines.readline):
            if token.type not in (tokenize.COMMENT, tokenize.NL):
                return str(ast.literal_eval(token.string)) if token.type == tokenize.STRING else ""
    return ""
