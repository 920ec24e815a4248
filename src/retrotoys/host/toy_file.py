"""Loads a toy that somebody has written, and points at the line when it fails."""

import inspect
import json
import sys
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from retrotoys.host.errors import UserError, reason
from retrotoys.pc.computer import Toy


@contextmanager
def toy_from(path: Path, let_through: tuple[type[Exception], ...] = ()) -> Iterator[Toy]:
    """Yields the file's `main`. An error in the block, unless let through, is the toy's."""
    try:
        with _importing_from(path.absolute().parent):
            yield _load(path)
    except SystemExit as ending:
        if not isinstance(ending.code, str):
            raise
        raise UserError(_describe(path, ending)) from None
    except Exception as error:
        if isinstance(error, (UserError, *let_through)):
            raise
        raise UserError(_describe(path, error)) from None


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Lets a toy import the modules beside it, and caches them neither on disk nor in memory.

    So the next run sees an edit, and a kiosk keeps nothing of one visitor for the next.
    """
    known, was_uncached = set(sys.modules), sys.dont_write_bytecode
    # It goes last, so that a toy named wave.py does not hide a module that the host needs.
    sys.path.append(str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = was_uncached
        with suppress(ValueError):  # The toy may have changed the list.
            sys.path.remove(str(folder))
        for name in sys.modules.keys() - known:
            if getattr(sys.modules[name], "__file__", None) == str(folder / f"{name}.py"):
                del sys.modules[name]


def _load(path: Path) -> Toy:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}", 2) from None
    module = sys.modules["__toy__"] = types.ModuleType("__toy__")
    module.__file__ = str(path)
    try:
        # Python obeys a coding line in bytes, but it cannot read UTF-16 by itself.
        encoding = json.detect_encoding(data)
        source = data.replace(b"\r\r\n", b"\n") if encoding == "utf-8" else data.decode(encoding)
        exec(compile(source, str(path), "exec"), vars(module))
    except Exception as error:
        raise UserError(_describe(path, error), 2) from None
    main: Toy | None = getattr(module, "main", None)
    if main is None or not inspect.iscoroutinefunction(main) or not _takes_one_argument(main):
        raise UserError(f"{path} does not define `async def main(pc)`", 2)
    return main


def _describe(path: Path, error: BaseException) -> str:
    """One line, with the last place of the error in the toy, and in a module beside it."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    beside = [frame for frame in frames if Path(frame.filename).parent == path.absolute().parent]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, text = [error.lineno], error.msg
    elif beside and beside[-1].filename != str(path):
        text += f" ({Path(beside[-1].filename).name}, line {beside[-1].lineno})"
    if isinstance(error, SyntaxError) and ("can't decode" in text or "Non-UTF-8" in text):
        return f"{error.filename or path} is not UTF-8 text. In your editor, save it again as UTF-8"
    place = f"{path}:{lines[-1]}" if lines and lines[-1] else str(path)
    return ": ".join(filter(None, (place, type(error).__name__, " ".join(text.splitlines()))))


def _takes_one_argument(main: Toy) -> bool:
    try:
        inspect.signature(main).bind(None)
    except TypeError:
        return False
    return True
