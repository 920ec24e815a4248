"""Loads a toy that somebody has written, and points at the line when it fails."""

import inspect
import sys
import traceback
import types
from pathlib import Path

from retrotoys.host.errors import UserError, reason
from retrotoys.pc.computer import Toy
from retrotoys.pc.textfile import decode_text, wide_encoding


def load_toy(path: Path) -> Toy:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}", 2) from None
    module = sys.modules["__toy__"] = types.ModuleType("__toy__")
    module.__file__ = str(path)
    sys.path.insert(0, str(path.absolute().parent))  # as `python FILE` does
    try:
        text = decode_text(source) if wide_encoding(source) else source
        exec(compile(text, str(path), "exec"), vars(module))
    except Exception as error:
        raise UserError(describe_failure(path, error), 2) from None
    main: Toy | None = getattr(module, "main", None)
    if main is None or not inspect.iscoroutinefunction(main) or not _takes_one_argument(main):
        raise UserError(f"{path} does not define `async def main(pc)`", 2)
    return main


def describe_failure(path: Path, error: Exception) -> str:
    """One line, with the last place in the toy's file that the error passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, text = [error.lineno], error.msg
    return f"{path}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {text}"


def _takes_one_argument(main: Toy) -> bool:
    try:
        inspect.signature(main).bind(None)
    except TypeError:
        return False
    return True
