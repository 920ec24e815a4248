"""Runs under Pyodide: it replays each recording in /folder, and writes the log beside it."""

import sys
from pathlib import Path

sys.path.insert(0, "/folder")

from retrotoys.app import assembly
from retrotoys.host.live.replay import Playback
from retrotoys.host.script.log import Log
from retrotoys.host.script.recording import load_recording
from retrotoys.host.signals import Signals
from retrotoys.pc.disk import MemoryDisk

assert sys.platform == "emscripten"
for path in sorted(Path("/folder").glob("*.rec")):
    recording, disk, log = load_recording(path), MemoryDisk(), Log(path.with_suffix(".log"))
    disk.files.update(recording.files)
    controls = assembly.assemble(recording.start, disk)
    controls.program.machine.log = log.write
    Playback(recording.acts, recording.length, controls).run_at_once(Signals())
    controls.program.stop()
    log.close()
