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
    packages = io.BytesIO(gzip.decompress((worker / "packages.bin").read_bytes()))
    listing = (worker / "sizes.js").read_text().partition("packageFiles = ")[2].rstrip(";\n")
    for name, length in json.loads(listing):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(packages.read(length))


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
