"""Wires one toy to one host."""

import os
import sys
from contextlib import ExitStack, closing, redirect_stdout
from pathlib import Path

from retrotoys import arguments
from retrotoys.host.errors import UserError, reason
from retrotoys.host.folder import FolderDisk, usual_folder
from retrotoys.host.signals import Signals
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.program import Program
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.settings_file import load_settings


def main(argv: list[str] | None = None) -> int:
    try:
        request = arguments.parse(sys.argv[1:] if argv is None else argv)
        if request.command == "run":
            _run_file(request)
        else:
            _play(request, None)
    except UserError as error:
        print(error.line, file=sys.stderr)
        return error.status
    except KeyboardInterrupt:  # before the toy has started
        pass
    return 0


def _run_file(request: arguments.Request) -> None:
    from retrotoys.host.toy_file import describe_failure, load_toy

    path = Path(request.word)
    toy = load_toy(path)
    try:
        _play(request, toy)
    except UserError:
        raise
    except Exception as error:
        raise UserError(describe_failure(path, error)) from None


def _play(request: arguments.Request, own_toy: Toy | None) -> None:
    in_memory = request.script is not None and request.folder is None
    folder = None if in_memory else request.folder or usual_folder()
    disk: Disk = MemoryDisk() if folder is None else FolderDisk(folder)
    settings, problems = load_settings(disk)
    machine = Machine(settings)
    machine.change_settings(**request.settings)
    machine.report = _report
    for problem in problems:
        print(f"retrotoys: {problem}", file=sys.stderr)
    machine.notices += problems
    seed = int.from_bytes(os.urandom(6)) if request.seed is None else request.seed
    with ExitStack() as stack:
        if request.log is not None:
            from retrotoys.host.log import Log

            machine.log = stack.enter_context(closing(Log(request.log))).write
        program = Program(_toy(request, own_toy), machine, disk, seed)
        stack.callback(program.stop)
        if request.script is not None:
            _in_script(program, request.script)
        else:
            _in_window(program, request, Path(disk.place))


def _toy(request: arguments.Request, own_toy: Toy | None) -> Toy:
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


def _in_script(program: Program, name: str) -> None:
    from retrotoys.host.script import run_script

    try:
        source = open(0 if name == "-" else name, "rb", closefd=name != "-")  # noqa: SIM115
    except OSError as error:
        raise UserError(f"cannot read the script {name}: {reason(error)}", 2) from None
    out = sys.stdout.buffer
    # Whatever a toy prints with Python's own print must not mix with the script's output.
    with source, redirect_stdout(sys.stderr):
        run_script(program, name, source, out)


def _in_window(program: Program, request: arguments.Request, folder: Path) -> None:
    with Signals() as signals:
        from retrotoys.host.live import Live
        from retrotoys.host.window import Identity

        game = GAMES.get(request.command)
        identity = Identity(Path(request.word).stem or "retrotoys", "retrotoys")
        if game is not None:
            identity = Identity(game.title, f"retrotoys-{game.name}")
        second_enter = request.command != "launcher" and not request.kiosk
        Live(program, identity, folder, kiosk=request.kiosk, second_enter=second_enter).run(signals)


def _report(error: Exception) -> None:
    import traceback

    traceback.print_exception(error)
