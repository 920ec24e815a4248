"""Carries out a command line: it connects a PC to a window, a terminal or a script."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from retrotoys import assembly, game_options
from retrotoys.arguments import Request
from retrotoys.host import dropped_toys
from retrotoys.host.disk.folder import FolderDisk, usual_folder
from retrotoys.host.errors import NoDisplay, UserError, printable, readable, warn
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.loop import Live
from retrotoys.host.live.replay import Playback
from retrotoys.host.signals import Signals
from retrotoys.host.terminal import choosing
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.machine import Event
from retrotoys.pc.video import NeedsColour, NeedsWindow
from retrotoys.toys.launcher import settings_file
from retrotoys.toys.launcher.catalogue import GAMES

if TYPE_CHECKING:
    from retrotoys.host.terminal.front import TerminalFront
    from retrotoys.host.window.front import WindowFront


def carry_out(request: Request) -> None:
    if request.command == "shortcuts":
        _shortcuts(request)
    elif request.command == "load-saves":
        from retrotoys.load_saves import load_saves

        load_saves(Path(request.word), FolderDisk(request.folder or usual_folder()))
    elif request.command == "replay":
        _replay(request)
    elif request.script is not None:
        _in_script(request, request.script)
    elif _uses_terminal(request):
        _in_terminal(request)
    else:
        _in_window(request)


def _in_script(request: Request, name: str) -> None:
    from retrotoys.host.script.runner import open_script, run_script

    out = sys.stdout.buffer
    disk: Disk = MemoryDisk() if request.folder is None else FolderDisk(request.folder)
    with (
        open_script(name) as source,
        redirect_stdout(sys.stderr),  # A toy's own `print` must not mix with the script's output.
        Signals() as signals,
        _running(request, _start(request, disk), disk) as controls,
    ):
        run_script(controls, signals, name, source, out)


def _uses_terminal(request: Request) -> bool:
    hindrance = choosing.why_no_terminal()
    if request.terminal and hindrance:
        raise UserError(f"--terminal needs a terminal, but {hindrance}", 2)
    if request.terminal or hindrance or choosing.in_background():
        return request.terminal
    if choosing.surely_no_display():
        return True
    from retrotoys.host.window.display import open_display

    try:
        open_display(_window_class(request.command))
    except NoDisplay:
        return True
    return False


def _in_terminal(request: Request) -> None:
    from retrotoys.host.terminal.front import TerminalFront

    disk = FolderDisk(request.folder or usual_folder())
    start = _start(request, disk)
    # The command line outranks NO_COLOR.
    no_colour = choosing.no_colour() and "phosphor" not in request.settings
    mono = request.settings.get("mono", no_colour or start.settings.mono)
    start = start._replace(text_only=True, settings=start.settings._replace(text=True, mono=mono))
    with Signals() as signals, _running(request, start, disk) as controls:
        machine = controls.program.machine
        front = TerminalFront(machine, signals, no_colour=no_colour, only_ascii=request.ascii)
        with front.opened():
            _play(request, controls, front, signals)


def _in_window(request: Request) -> None:
    folder = request.folder or usual_folder()
    disk = FolderDisk(folder)
    start = _start(request, disk)
    with (
        Signals() as signals,
        _running(request, start, disk) as controls,
        _window(request, start, controls, folder, disk) as front,
    ):
        _play(request, controls, front, signals)


def _play(
    request: Request,
    controls: Controls,
    front: "WindowFront | TerminalFront",
    signals: Signals,
    replay: Playback | None = None,
) -> None:
    try:
        live = Live(controls, front, kiosk=request.kiosk, replay=replay)
        while not signals.received and (seconds := live.step(front.inputs())) is not None:
            front.wait(seconds)
    finally:
        # The toy may draw as it ends, so stop it before the front end closes.
        controls.program.stop()


@contextmanager
def _window(
    request: Request, start: InitialState, controls: Controls, folder: Path, disk: Disk
) -> Iterator["WindowFront"]:
    """Opens the window. Outside a kiosk, its place and full screen are restored and saved."""
    from retrotoys.host.window import placement, x_errors
    from retrotoys.host.window.frame import Frame, WindowOptions
    from retrotoys.host.window.front import WindowFront

    title, name = readable(Path(request.word).stem) or "retrotoys", _window_class(start.game)
    if game := GAMES.get(start.game):
        title = game.title
    if sys.platform == "win32":
        from retrotoys.host.shortcuts.windows import join_task_bar_button

        join_task_bar_button(name)
    machine, kiosk = controls.program.machine, request.kiosk
    second_enter = request.command not in (*assembly.WITH_ALL_GAMES, "replay") and not kiosk
    place = None if kiosk else placement.load_place(disk)
    options = WindowOptions(
        title, name, kiosk, kiosk or start.settings.fullscreen, request.display, place
    )
    with (
        closing(Frame(options)) as frame,
        closing(WindowFront(machine, frame, folder, second_enter=second_enter)) as front,
    ):
        x_errors.stopped_on_failure.append(controls.program)
        yield front
    if not kiosk and (frame.place != frame.first_place or request.display):
        placement.save_place(disk, frame.place)
    # Full screen is saved even if it ends as it began, as the launcher may have saved it meanwhile.
    if not kiosk and (frame.has_switched or machine.settings.fullscreen != options.fullscreen):
        with suppress(settings_file.NotSaved):
            settings_file.save_setting(disk, "fullscreen", machine.settings.fullscreen)


def _replay(request: Request) -> None:
    from retrotoys.host.script.progress import Progress
    from retrotoys.host.script.recording import load_recording
    from retrotoys.host.script.runner import emit, screen_text

    with closing(Progress("Checking the recording", choosing.in_background)) as progress:
        recording = load_recording(Path(request.word), progress.report)
    start, disk = recording.start, MemoryDisk()
    if start.game == "run":
        raise UserError(
            f"{request.word} is of a toy from a file, and a replay runs no such code; use:"
            f" retrotoys run FILE.py --seed {start.seed} --script {request.word}",
            2,
        )
    if start.game not in (*assembly.WITH_ALL_GAMES, *GAMES):
        raise UserError(f"cannot replay {request.word}: {start.game[:20]!r} is no game", 2)
    if mistake := game_options.mistake_in(start.options):
        raise UserError(f"cannot replay {request.word}: {mistake}", 2)
    disk.files.update(recording.files)
    with (
        Signals() as signals,
        _running(request, start, disk) as controls,
        closing(Progress("Replaying", choosing.in_background)) as progress,
    ):
        replay = Playback(recording.acts, recording.length, controls, progress.report)
        if request.no_window:
            replay.run_at_once(signals)
            progress.close()
            emit(sys.stdout.buffer, screen_text(controls.program.machine))
        else:
            with _window(request, start, controls, Path(), MemoryDisk()) as front:
                _play(request, controls, front, signals, replay)


def _start(request: Request, disk: Disk) -> InitialState:
    start = assembly.initial_state(
        disk,
        request.command,
        settings=request.settings,
        options=request.options,
        seed=request.seed,
        kiosk=request.kiosk,
        scripted=request.script is not None,
    )
    if request.command in assembly.WITH_ALL_GAMES and isinstance(disk, FolderDisk):
        toys, problems = dropped_toys.listing(disk.folder)
        start = start._replace(toys=toys, notices=start.notices + problems)
    for problem in start.notices:
        warn(problem)
    return start


@contextmanager
def _running(request: Request, start: InitialState, disk: Disk) -> Iterator[Controls]:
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
        log = _log_to(request.log, "the log", stack)
        on_visit = _log_to(request.visits, "the visits file", stack)
        controls = assembly.assemble(start, disk, outside._replace(on_visit=on_visit))
        machine = controls.program.machine
        machine.report, machine.log = _report, log
        stack.callback(controls.program.stop)
        if request.record is not None:
            from retrotoys.host.script.recorder import Recorder

            recorder = Recorder(request.record, start, assembly.files_read(start, disk), machine)
            controls.record = stack.enter_context(recorder).record
        try:
            yield controls
        except (NeedsColour, NeedsWindow) as lack:
            if request.command == "run":  # The toy's author is told the line instead.
                raise
            if isinstance(lack, NeedsWindow):
                raise UserError(f"{start.game} needs a window for its graphics") from None
            raise UserError(f"{start.game} needs the colour adapter; give the switch C") from None


def _log_to(path: Path | None, what: str, stack: ExitStack) -> Callable[[Event], None]:
    if path is None:
        return lambda event: None
    from retrotoys.host.script.log import Log

    return stack.enter_context(closing(Log(path, what))).write


def _shortcuts(request: Request) -> None:
    from retrotoys.host.shortcuts import installing
    from retrotoys.host.shortcuts.shortcut import Target

    saves = () if request.folder is None else ("--data-dir", str(request.folder))
    targets = [
        Target("retrotoys", "retrotoys", saves),
        Target(_window_class("dos"), "retrotoys 1987", ("--nostalgia", *saves)),
    ]
    targets += [Target(_window_class(g.name), g.title, (g.name, *saves)) for g in GAMES.values()]
    act = installing.install if request.word.lower() == "install" else installing.remove
    print(printable("\n".join(act(installing.plan_here(targets)))))


def _window_class(game: str) -> str:
    if game == "dos":
        return "retrotoys-nostalgia"
    return f"retrotoys-{game}" if game in GAMES else "retrotoys"


def _report(error: Exception) -> None:
    import traceback

    warn("".join(traceback.format_exception(error)).rstrip())
