"""The commands that play: in a script, a terminal or a window."""

import sys
from contextlib import redirect_stdout

from retrotoys.cli.arguments import Request
from retrotoys.cli.front_ends import opened_window, run_live, window_class
from retrotoys.cli.running import running, start_for
from retrotoys.host.disk.folder import FolderDisk, usual_folder
from retrotoys.host.errors import NoDisplay, UserError
from retrotoys.host.signals import Signals
from retrotoys.host.terminal import choosing
from retrotoys.pc.disk import Disk, MemoryDisk


def play(request: Request) -> None:
    if request.script is not None:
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
        running(request, start_for(request, disk), disk) as controls,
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
    from retrotoys.host.window.desktop.display import open_display

    try:
        open_display(window_class(request.command))
    except NoDisplay:
        return True
    return False


def _in_terminal(request: Request) -> None:
    from retrotoys.host.terminal.front import TerminalFront

    disk = FolderDisk(request.folder or usual_folder())
    start = start_for(request, disk)
    # The command line outranks NO_COLOR.
    no_colour = choosing.no_colour() and "phosphor" not in request.settings
    mono = request.settings.get("mono", no_colour or start.settings.mono)
    start = start._replace(text_only=True, settings=start.settings._replace(text=True, mono=mono))
    with Signals() as signals, running(request, start, disk) as controls:
        machine = controls.program.machine
        front = TerminalFront(machine, signals, no_colour=no_colour, only_ascii=request.ascii)
        with front.opened():
            run_live(request, controls, front, signals)


def _in_window(request: Request) -> None:
    folder = request.folder or usual_folder()
    disk = FolderDisk(folder)
    start = start_for(request, disk)
    disk.may_reserve = True
    with (
        Signals() as signals,
        running(request, start, disk) as controls,
        opened_window(request, start, controls, folder, disk, signals) as front,
    ):
        run_live(request, controls, front, signals)
