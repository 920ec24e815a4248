"""The command that plays a recording."""

import sys
from contextlib import closing
from pathlib import Path

from retrotoys.app import assembly, options
from retrotoys.app.catalogue import GAMES
from retrotoys.cli.arguments import Request
from retrotoys.cli.front_ends import opened_window, run_live
from retrotoys.cli.running import running
from retrotoys.host.errors import UserError
from retrotoys.host.live.replay import Playback
from retrotoys.host.script.progress import Progress
from retrotoys.host.script.recording import load_recording
from retrotoys.host.script.runner import emit, screen_text
from retrotoys.host.signals import Signals
from retrotoys.host.terminal import choosing
from retrotoys.pc.disk import MemoryDisk


def replay(request: Request) -> None:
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
    if mistake := options.mistake_in(start.options):
        raise UserError(f"cannot replay {request.word}: {mistake}", 2)
    disk.files.update(recording.files)
    disk.dates.update(start.dates)
    with (
        Signals() as signals,
        running(request, start, disk) as controls,
        closing(Progress("Replaying", choosing.in_background)) as progress,
    ):
        playback = Playback(recording.acts, recording.length, controls, progress.report)
        if request.no_window:
            playback.run_at_once(signals)
            progress.close()
            emit(sys.stdout.buffer, screen_text(controls.program.machine))
        else:
            with opened_window(request, start, controls, Path(), MemoryDisk(), signals) as front:
                run_live(request, controls, front, signals, playback)
