"""Wires one toy to one host."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from datetime import datetime
from pathlib import Path

from retrotoys import game_options
from retrotoys.arguments import Request
from retrotoys.host.disk.folder import FolderDisk, usual_folder
from retrotoys.host.errors import NoDisplay, UserError, printable, readable, warn
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.front_end import FrontEnd
from retrotoys.host.live.loop import Live
from retrotoys.host.signals import Signals
from retrotoys.host.start import Start
from retrotoys.host.terminal import choosing
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, DiskError, MemoryDisk
from retrotoys.pc.machine import SCRIPT_START
from retrotoys.pc.program import Program
from retrotoys.pc.settings import FOR_SCRIPTS
from retrotoys.toys.launcher import settings_file
from retrotoys.toys.launcher.catalogue import GAMES, GAMES_SETTINGS


def carry_out(request: Request) -> None:
    if request.command == "shortcuts":
        _shortcuts(request)
    elif request.command == "replay":
        _replay(request)
    elif request.script is not None:
        _in_script(request, request.script)
    elif _is_for_terminal(request):
        _in_terminal(request)
    else:
        _in_window(request)


def _in_script(request: Request, name: str) -> None:
    from retrotoys.host.script.runner import open_script, run_script

    out = sys.stdout.buffer
    disk: Disk = MemoryDisk() if request.folder is None else FolderDisk(request.folder)
    with (
        open_script(name) as source,
        redirect_stdout(sys.stderr),  # a toy's own `print` must not mix with the script's output
        Signals() as signals,
        _running(request, _start(request, disk), disk) as controls,
    ):
        run_script(controls, signals, name, source, out)


def _is_for_terminal(request: Request) -> bool:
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
    from retrotoys.host.terminal.front import terminal_front

    disk = FolderDisk(request.folder or usual_folder())
    start = _start(request, disk)
    # The command line outranks NO_COLOR.
    no_colour = choosing.no_colour() and "phosphor" not in request.settings
    mono = request.settings.get("mono", no_colour or start.settings.mono)
    start = start._replace(text_only=True, settings=start.settings._replace(text=True, mono=mono))
    with Signals() as signals, _running(request, start, disk) as controls:
        machine = controls.program.machine
        with terminal_front(
            machine, signals, kiosk=request.kiosk, no_colour=no_colour, only_ascii=request.ascii
        ) as front:
            Live(controls, front).run(signals)


def _in_window(request: Request) -> None:
    folder = request.folder or usual_folder()
    disk = FolderDisk(folder)
    start = _start(request, disk)
    with (
        Signals() as signals,
        _running(request, start, disk) as controls,
        _window(request, start, controls, folder, disk) as front,
    ):
        Live(controls, front).run(signals)


@contextmanager
def _window(
    request: Request, start: Start, controls: Controls, folder: Path, disk: Disk
) -> Iterator[FrontEnd]:
    """Outside a kiosk, it opens as the last window was left."""
    from retrotoys.host.window import placement
    from retrotoys.host.window.frame import Frame, Wishes
    from retrotoys.host.window.front import WindowFront
    from retrotoys.host.window.x_errors import stopping_if_x_fails

    title, name = readable(Path(request.word).stem) or "retrotoys", "retrotoys"
    if game := GAMES.get(start.game):
        title, name = game.title, _window_class(game.name)
    if sys.platform == "win32":
        from retrotoys.host.shortcuts.windows import join_task_bar_button

        join_task_bar_button(name)
    machine, kiosk = controls.program.machine, request.kiosk
    second_enter = request.command not in ("launcher", "replay") and not kiosk
    place = None if kiosk else placement.load_place(disk)
    wishes = Wishes(title, name, kiosk, kiosk or start.settings.fullscreen, request.display, place)
    with (
        closing(Frame(wishes)) as frame,
        closing(WindowFront(machine, frame, folder, second_enter=second_enter)) as front,
        stopping_if_x_fails(controls.program),
    ):
        yield front
    if not kiosk and (frame.place != frame.first_place or request.display):
        placement.save_place(disk, frame.place)
    # Even back to how it began, since the launcher may have saved the other way meanwhile.
    if not kiosk and (frame.has_switched or machine.settings.fullscreen != wishes.fullscreen):
        with suppress(settings_file.NotSaved):
            settings_file.save_setting(disk, "fullscreen", machine.settings.fullscreen)


def _replay(request: Request) -> None:
    from retrotoys.host.script.progress import Progress
    from retrotoys.host.script.recording import load_recording
    from retrotoys.host.script.replay import Replay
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
    if start.game not in ("launcher", *GAMES):
        raise UserError(f"cannot replay {request.word}: {start.game[:20]!r} is no game", 2)
    if mistake := game_options.mistake_in(start.options):
        raise UserError(f"cannot replay {request.word}: {mistake}", 2)
    disk.files.update(recording.files)
    with (
        Signals() as signals,
        _running(request, start, disk) as controls,
        closing(Progress("Replaying", choosing.in_background)) as progress,
    ):
        replay = Replay(recording, controls, progress.report)
        if request.no_window:
            replay.run_at_once(signals)
            progress.close()
            emit(sys.stdout.buffer, screen_text(controls.program.machine))
        else:
            with _window(request, start, controls, Path(), MemoryDisk()) as front:
                Live(controls, front, replay).run(signals)


def _start(request: Request, disk: Disk) -> Start:
    settings, problems = settings_file.load_settings(disk, GAMES_SETTINGS)
    games_own, _ = settings_file.read_settings(disk, GAMES_SETTINGS)
    for problem in problems:
        warn(problem)
    is_live = request.script is None
    return Start(
        game=request.command,
        kiosk=request.kiosk,
        settings=settings._replace(**({} if is_live else FOR_SCRIPTS) | request.settings),
        options=games_own | request.options,
        seed=int.from_bytes(os.urandom(6)) if request.seed is None else request.seed,
        seed_given=request.seed is not None,
        remembering=is_live and not request.kiosk,
        time=datetime.now() if is_live else SCRIPT_START,
        notices=problems,
    )


@contextmanager
def _running(request: Request, start: Start, disk: Disk) -> Iterator[Controls]:
    """The toy, ready to start. However the block ends, the toy gets its chance to save."""
    machine = start.machine()
    machine.report = _report
    with ExitStack() as stack:
        own_toy = None
        if request.command == "run":
            from retrotoys.host.toy_file import toy_from

            own_toy = stack.enter_context(toy_from(Path(request.word)))
        if request.log is not None:
            from retrotoys.host.script.log import Log

            machine.log = stack.enter_context(closing(Log(request.log))).write
        controls = Controls(Program(_toy(start, own_toy), machine, disk, start.seed))
        stack.callback(controls.program.stop)
        if request.record is not None:
            from retrotoys.host.script.recorder import Recorder

            recorder = Recorder(request.record, start, _files_read(start, disk), machine)
            controls.record = stack.enter_context(recorder).record
        yield controls


def _files_read(start: Start, disk: Disk) -> dict[str, bytes]:
    """The files that can bear on a sitting. A recording is passed round, so it holds no other."""
    names = [settings_file.NAME] if start.game == "launcher" else []
    for game in GAMES.values():
        if start.game in (game.name, "launcher"):
            names += [game.manual] if start.kiosk else [game.manual, *game.files]
    files = {}
    for name in names:
        with suppress(DiskError):
            if (data := disk.read(name)) is not None:
                files[name] = data
    return files


def _toy(start: Start, own_toy: Toy | None) -> Toy:
    game = GAMES.get(start.game)
    if start.kiosk:
        from retrotoys.toys.launcher.kiosk import kiosk

        return kiosk(game, own_toy, start.options)
    if own_toy is not None:
        return own_toy
    if game is not None:
        return game.load(start.options)
    from retrotoys.toys.launcher.program import main as launcher

    return lambda pc: launcher(pc, start.options)


def _shortcuts(request: Request) -> None:
    from retrotoys.host.shortcuts import installing
    from retrotoys.host.shortcuts.entry import Entry

    saves = () if request.folder is None else ("--data-dir", str(request.folder))
    entries = [Entry("retrotoys", "retrotoys", saves)]
    entries += [Entry(_window_class(g.name), g.title, (g.name, *saves)) for g in GAMES.values()]
    act = installing.install if request.word.lower() == "install" else installing.remove
    print(printable("\n".join(act(installing.plan_here(entries)))))


def _window_class(game: str) -> str:
    return f"retrotoys-{game}" if game in GAMES else "retrotoys"


def _report(error: Exception) -> None:
    import traceback

    warn("".join(traceback.format_exception(error)).rstrip())
