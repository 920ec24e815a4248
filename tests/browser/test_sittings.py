"""Every recording gives the same log under Pyodide, from the very files that the page loads."""

import gzip
import io
import json
import shutil
from pathlib import Path

from tests.test_sittings import RECORDINGS, events_in
from tools.building.site.python import run_in_pyodide
from tools.building.site.site import SITE


def unpack_packages(folder):
    (worker,) = SITE.glob("*/worker")
    parts = (worker / "sizes.js").read_text().partition("parts = ")[2].partition(";\n")[0]
    for part, about in json.loads(parts).items():
        packed = io.BytesIO(gzip.decompress((worker / f"{part}.bin").read_bytes()))
        for inner, files in about["listing"]:
            (folder / inner).mkdir(parents=True, exist_ok=True)
            for name, length in files:
                (folder / inner / name).write_bytes(packed.read(length))


def test_each_recording_gives_its_log(tmp_path):
    unpack_packages(tmp_path)
    for recording in RECORDINGS:
        shutil.copy(recording, tmp_path)
    run_in_pyodide(Path(__file__).with_name("replay_all.py"), tmp_path)
    assert RECORDINGS
    for recording in RECORDINGS:
        events = events_in(tmp_path / f"{recording.stem}.log")
        expected = events_in(recording.with_suffix(".log"))
        assert len(events) == len(expected), recording.name
        for new, old in zip(events, expected, strict=True):  # A later release may add fields.
            assert {name: new.get(name) for name in old} == old, recording.name
