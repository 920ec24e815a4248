"""Wires one toy to one host."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from pathlib import Path

from retrotoys.arguments import Request
from retrotoys.host.folder import FolderDisk, usual_folder
from retrotoys.host.signals import Signals
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.program import Program
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.settings_file import load_settings


def carry_out(request: Request) -> None:
    if request.command == "shortcuts":
        _shortcuts(request)
    elif request.script is not None:
        _in_script(request, request.script)
    else:
        _in_window(request)


def _in_script(request: Request, name: str) -> None:
    from retrotoys.host.script import open_script, run_script

    out = sys.stdout.buffer
    disk: Disk = MemoryDisk() if request.folder is None else FolderDisk(request.folder)
    with (
        open_script(name) as source,
        redirect_stdout(sys.stderr),  # a toy's own `print` must not mix with the script's output
        Signals() as signals,
        _program(request, disk) as program,
    ):
        run_script(program, signals, name, source, out)


def _in_window(request: Request) -> None:
    folder = request.folder or usual_folder()
    with Signals() as signals, _program(request, FolderDisk(folder)) as program:
        from retrotoys.host.live import Live
        from retrotoys.host.window import Identity

        identity = Identity(Path(request.word).stem or "retrotoys", "retrotoys")
        if game := GAMES.get(request.command):
            identity = Identity(game.title, _window_class(game.name))
        if sys.platform == "win32":
            from retrotoys.host.shortcuts.windows import join_task_bar_button

            join_task_bar_button(identity.name)
        second_enter = request.command != "launcher" and not request.kiosk
        Live(program, identity, folder, kiosk=request.kiosk, second_enter=second_enter).run(signals)


@contextmanager
def _program(request: Request, disk: Disk) -> Iterator[Program]:
    """The toy, ready to start. However the block ends, the toy gets its chance to save."""
    settings, problems = load_settings(disk)
    machine = Machine(settings)
    machine.change_settings(**request.settings)
    machine.report = _report
    for problem in problems:
        print(f"retrotoys: {problem}", file=sys.stderr)
    machine.notices += problems
    seed = int.from_bytes(os.urandom(6)) if request.seed is None else request.seed
    with ExitStack() as stack:
        own_toy = None
        if request.command == "run":
            from retrotoys.host.toy_file import toy_from

            own_toy = stack.enter_context(toy_from(Path(request.word)))
        if request.log is not None:
            from retrotoys.host.log import Log

            machine.log = stack.enter_context(closing(Log(request.log))).write
        program = Program(_toy(request, own_toy), machine, disk, seed)
        stack.callback(program.stop)
        yield program


def _toy(request: Request, own_toy: Toy | None) -> Toy:
    game = GAMES.get(request.command)
    if request.kiosk:
        from retrotoys.toys.launcher.kiosk import kiosk

        return kiosk(game, own_toy)
    if own_toy is not None:
        return own_toy
    if game is not None:
        return game.load()
    from retrotoys.toys.launcher.program import main as launcher

    return launcher


def _shortcuts(request: Request) -> None:
    from retrotoys.host.shortcuts import installing
    from retrotoys.host.shortcuts.entry import Entry

    saves = () if request.folder is None else ("--data-dir", str(request.folder))
    entries = [Entry("retrotoys", "retrotoys", saves)]
    entries += [Entry(_window_class(g.name), g.title, (g.name, *saves)) for g in GAMES.values()]
    act = installing.install if request.word.lower() == "install" else installing.remove
    print("\n".join(act(installing.plan_here(entries))))


def _window_class(game: str) -> str:
    return f"retrotoys-{game}"


def _report(error: Exception) -> None:
    import traceback

    traceback.print_exception(error)
