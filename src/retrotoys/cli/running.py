"""Starts a PC that is joined to the files that the command line names."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from retrotoys.app import assembly
from retrotoys.cli.arguments import Request
from retrotoys.host import dropped_toys
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.errors import UserError, readable, warn
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.pc.disk import Disk
from retrotoys.pc.machine import Event
from retrotoys.pc.video import NeedsColour, NeedsWindow


def start_for(request: Request, disk: Disk) -> InitialState:
    start = assembly.initial_state(
        disk,
        request.command,
        settings=request.settings,
        options=request.options,
        seed=request.seed,
        kiosk=request.kiosk,
        scripted=request.script is not None,
        player=request.player,
    )
    if request.command in assembly.WITH_ALL_GAMES and isinstance(disk, FolderDisk):
        toys, problems = dropped_toys.listing(disk.folder)
        start = start._replace(toys=toys, notices=start.notices + problems)
    for problem in start.notices:
        warn(problem)
    return start


@contextmanager
def running(request: Request, start: InitialState, disk: Disk) -> Iterator[Controls]:
    """Yields the PC, ready to start. If the start is refused, no new empty file is left behind."""
    outputs = map(os.path.realpath, filter(None, (request.log, request.visits, request.record)))
    new_files = [Path(name) for name in outputs if not os.path.lexists(name)]
    controls = None
    try:
        with _connected(request, start, disk) as controls:
            yield controls
    except UserError:
        if not (controls and controls.program.machine.is_under_way):
            for path in new_files:
                with suppress(OSError):
                    if path.stat().st_size == 0:
                        path.unlink()
        raise


@contextmanager
def _connected(request: Request, start: InitialState, disk: Disk) -> Iterator[Controls]:
    """Joins the PC to the files that are named. However the block ends, the toy gets to save."""
    with ExitStack() as stack:
        outside = assembly.Outside()
        if request.command == "run":
            from retrotoys.host.toy_file import toy_from

            path = Path(request.word)
            outside = assembly.Outside(stack.enter_context(toy_from(path)), readable(path.stem))
        elif isinstance(disk, FolderDisk):  # A replay's disk is in memory.
            outside = assembly.Outside(play_dropped=partial(dropped_toys.play, disk.folder))
        log = _log_to(request.log, "log", stack)
        on_visit = _log_to(request.visits, "visits file", stack)
        controls = assembly.assemble(start, disk, outside._replace(on_visit=on_visit))
        machine = controls.program.machine
        machine.report, machine.log = _report, log
        stack.callback(controls.program.stop)
        if request.record is not None:
            from retrotoys.app.files_read import FilesRead
            from retrotoys.host.script.recorder import Recorder

            # Recordings get shared, and a folder's path tells its owner's name.
            folder = re.compile(rf" in {re.escape(disk.place)}(?!\w)")
            notices = [folder.sub(" in the data folder", notice) for notice in start.notices]
            read = FilesRead(start, disk)
            files, dates = read.at_first()
            start = start._replace(notices=notices, dates=dates)
            recorder = Recorder(request.record, start, files, machine)
            controls.record = stack.enter_context(recorder).record
            machine.note_reading = lambda theirs: recorder.add_files(*read.for_player(theirs))
        try:
            yield controls
        except (NeedsColour, NeedsWindow) as lack:
            if request.command == "run":  # The toy's author is told the line instead.
                raise
            if isinstance(lack, NeedsWindow):
                raise UserError(f"{start.game} needs a window for its graphics") from None
            raise UserError(f"{start.game} needs the colour adapter; give the switch C") from None


def _log_to(path: Path | None, kind: str, stack: ExitStack) -> Callable[[Event], None]:
    if path is None:
        return lambda event: None
    from retrotoys.host.script.log import Log

    return stack.enter_context(closing(Log(path, kind))).write


def _report(error: Exception) -> None:
    import traceback

    warn("".join(traceback.format_exception(error)).rstrip())
