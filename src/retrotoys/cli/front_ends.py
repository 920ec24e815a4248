"""Opens a window for a PC, and runs the PC there or in a terminal."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from retrotoys.app import assembly, settings_file
from retrotoys.app.catalogue import GAMES
from retrotoys.cli.arguments import Request
from retrotoys.host import loading
from retrotoys.host.errors import readable
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.loop import Live
from retrotoys.host.live.replay import Playback
from retrotoys.host.signals import Signals
from retrotoys.pc.disk import Disk, DiskError

if TYPE_CHECKING:
    from retrotoys.host.terminal.front import TerminalFront
    from retrotoys.host.window.front import WindowFront


def run_live(
    request: Request,
    controls: Controls,
    front: "WindowFront | TerminalFront",
    signals: Signals,
    replay: Playback | None = None,
) -> None:
    try:
        with loading.for_good():
            kiosk, longest = request.kiosk, front.LONGEST_SLEEP
            live = Live(controls, front, kiosk=kiosk, replay=replay, longest_sleep=longest)
        ahead = loading.Ahead(wanted_later(request.command, front))
        while not signals.received and (seconds := live.step(front.inputs())) is not None:
            front.wait(ahead.use(seconds))
    finally:
        # The toy may draw as it ends, so stop it before the front end closes.
        controls.program.stop()


def wanted_later(command: str, front: "WindowFront | TerminalFront") -> list[str]:
    """Names the code that a choice in that program would otherwise have to wait for."""
    folders = [command] if command in GAMES else []
    if command in assembly.WITH_ALL_GAMES:
        folders = ["common", *assembly.WITH_ALL_GAMES, *GAMES]
    toys = [f"retrotoys.toys.{folder}.*" for folder in folders]
    return [*front.WANTED_LATER, "filelock", *toys, "tomllib", "tomlkit"]


@contextmanager
def opened_window(
    request: Request,
    start: InitialState,
    controls: Controls,
    folder: Path,
    disk: Disk,
    signals: Signals,
) -> Iterator["WindowFront"]:
    """Opens the window. Outside a kiosk, its place and full screen are restored and saved."""
    with loading.for_good():
        from retrotoys.host.window.desktop import placement, x_errors
        from retrotoys.host.window.desktop.frame import Frame, WindowOptions
        from retrotoys.host.window.front import WindowFront

    title, name = readable(Path(request.word).stem) or "retrotoys", window_class(start.game)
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
        closing(WindowFront(machine, frame, folder, signals, second_enter=second_enter)) as front,
    ):
        x_errors.stopped_on_failure.append(controls.program)
        yield front
    if not kiosk and (frame.place != frame.first_place or request.display):
        placement.save_place(disk, frame.place)
    # Full screen is saved even if it ends as it began, as the launcher may have saved it meanwhile.
    if not kiosk and (frame.has_switched or machine.settings.fullscreen != options.fullscreen):
        with suppress(DiskError):
            settings_file.save_setting(disk, "fullscreen", machine.settings.fullscreen)


def window_class(game: str) -> str:
    if game == "dos":
        return "retrotoys-nostalgia"
    return f"retrotoys-{game}" if game in GAMES else "retrotoys"
