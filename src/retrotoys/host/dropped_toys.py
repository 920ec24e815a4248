"""The toys that somebody has dropped into the data folder's toys/. Listing them runs none."""

import warnings
from pathlib import Path

from retrotoys.host.errors import UserError, readable, reason, warn
from retrotoys.host.initial_state import DroppedToy
from retrotoys.pc.computer import PC
from retrotoys.pc.video import NeedsColour, NeedsWindow

_MOST_TOYS = 200
_LARGEST_PARSED = 1024 * 1024
_LONGEST_SUMMARY, _LONGEST_FAULT = 120, 500


def listing(data_folder: Path) -> tuple[tuple[DroppedToy, ...], list[str]]:
    """The toys in the order of their names, and a sentence for each problem with the folder."""
    folder, problems = data_folder / "toys", []
    try:
        paths = sorted(filter(_is_toy, folder.iterdir()), key=lambda p: (p.name.lower(), p.name))
    except (FileNotFoundError, NotADirectoryError):
        return (), []
    except OSError as error:
        return (), [f"The toys in {folder} cannot be listed: {reason(error)}."]
    if len(paths) > _MOST_TOYS:
        problems.append(f"Only the first {_MOST_TOYS} toys in {folder} are offered.")
    return tuple(DroppedToy(path.name, *_summary(path)) for path in paths[:_MOST_TOYS]), problems


async def play(data_folder: Path, file: str, pc: PC) -> None:
    """Reads the file afresh, so that an edit can be tried without leaving retrotoys."""
    from retrotoys.host.toy_file import toy_from

    path = data_folder / "toys" / file
    try:
        with toy_from(path, let_through=(NeedsColour, NeedsWindow)) as toy:
            await toy(pc)
    except UserError as error:
        warn(str(error))
        fault = str(error).replace(str(path), file, 1)[:_LONGEST_FAULT]
        pc.notices.append(f"The toy had to stop.\n\n{fault}")


def _is_toy(path: Path) -> bool:
    """A file whose name starts with an underscore is a module for toys to import."""
    return path.suffix.lower() == ".py" and path.name[0] not in "._" and path.is_file()


def _summary(path: Path) -> tuple[str, int]:
    """The docstring's first line, or else what is wrong with the file; and the file's size."""
    import ast

    from retrotoys.host.toy_file import source_of

    size = 0
    try:
        size = path.stat().st_size
        if size > _LARGEST_PARSED:
            return "", size
        with warnings.catch_warnings(action="ignore"):
            text = ast.get_docstring(ast.parse(source_of(path))) or ""
    except SyntaxError as error:
        text = f"Broken{f' at line {error.lineno}' if error.lineno else ''}: {error.msg}"
    except (OSError, ValueError) as error:
        text = f"It cannot be read: {reason(error)}"
    except (RecursionError, MemoryError):
        text = "Broken: it is nested too deeply"
    return readable(text.strip().partition("\n")[0][:_LONGEST_SUMMARY]), size
