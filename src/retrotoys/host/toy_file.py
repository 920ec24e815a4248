"""Loads a toy that somebody has written, and points at the line when it fails."""

import inspect
import sys
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from retrotoys.host.errors import UserError, reason
from retrotoys.pc.computer import Toy
from retrotoys.pc.textfile import decode_text, wide_encoding


@contextmanager
def toy_from(path: Path, let_through: tuple[type[Exception], ...] = ()) -> Iterator[Toy]:
    """Yields the file's `main`, and reports any other error in the block as the toy's."""
    # It goes last, so that a toy named wave.py does not hide a module that the host needs.
    sys.path.append(folder := str(path.absolute().parent))
    try:
        yield _load(path)
    except Exception as error:
        if isinstance(error, (UserError, *let_through)):
            raise
        raise UserError(_describe(path, error)) from None
    finally:
        with suppress(ValueError):  # The toy may have changed the list.
            sys.path.remove(folder)


def source_of(path: Path) -> str | bytes:
    """Python reads a file's own declared encoding, but not UTF-16 or doubled carriage returns."""
    source = path.read_bytes()
    return decode_text(source) if wide_encoding(source) else source.replace(b"\r\r\n", b"\n")


def _load(path: Path) -> Toy:
    try:
        source = source_of(path)
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}", 2) from None
    module = sys.modules["__toy__"] = types.ModuleType("__toy__")
    module.__file__ = str(path)
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except Exception as error:
        raise UserError(_describe(path, error), 2) from None
    main: Toy | None = getattr(module, "main", None)
    if main is None or not inspect.iscoroutinefunction(main) or not _takes_one_argument(main):
        raise UserError(f"{path} does not define `async def main(pc)`", 2)
    return main


def _describe(path: Path, error: Exception) -> str:
    """One line, with the last place in the toy's file that the error passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, text = [error.lineno], error.msg
    place = f"{path}:{lines[-1]}" if lines and lines[-1] else str(path)
    return ": ".join(filter(None, (place, type(error).__name__, " ".join(text.splitlines()))))


def _takes_one_argument(main: Toy) -> bool:
    try:
        inspect.signature(main).bind(None)
    except TypeError:
        return False
    return True
