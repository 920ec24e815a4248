"""The entry point, which turns every failure into a message and an exit status."""

import os
import sys
from contextlib import suppress

from retrotoys.host import alert, loading
from retrotoys.host.errors import UserError, printable


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    wants_box = alert.is_wanted(argv)
    _make_streams_safe()
    # Otherwise numpy starts a thread for each core as it loads, and nothing here uses them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        _run(argv)
    except KeyboardInterrupt:
        return 0
    except UserError as error:
        message, status = error.line, error.status
    except Exception as error:
        import traceback

        trace = "".join(traceback.format_exception(error, limit=-4 if wants_box else None))
        message, status = f"retrotoys has met a fault of its own.\n\n{trace.rstrip()}", 1
    else:
        return 0
    message = printable(message)
    with suppress(OSError):
        print(message, file=sys.stderr)
    if wants_box:
        alert.show(message)
    return status


def carry_out(argv: list[str]) -> None:
    """Runs the command, and loads the module of no other."""
    with loading.for_good():
        from retrotoys.cli.arguments import parse

        request = parse(argv)
        match request.command:
            case "shortcuts":
                from retrotoys.cli.shortcuts import shortcuts as command
            case "load-saves":
                from retrotoys.cli.load_saves import load_saves as command
            case "replay":
                from retrotoys.cli.replay import replay as command
            case _:
                from retrotoys.cli.play import play as command
    command(request)


def _run(argv: list[str]) -> None:
    try:
        carry_out(argv)
    except ModuleNotFoundError as error:
        package = (error.name or "retrotoys").partition(".")[0]
        if package == "retrotoys" or package in sys.stdlib_module_names:
            raise
        raise UserError(f"{package} is not installed; run: pip install {package}") from None


def _make_streams_safe() -> None:
    """Replaces streams that are None for lack of a console, and escapes what they cannot encode."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
