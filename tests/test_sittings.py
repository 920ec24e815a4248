"""Each recording in tests/sittings must give the log and the last screen that are beside it.

A new recording is a new test. After a screen is redrawn, run `python -m tools.last_screens`.
"""

import json
from pathlib import Path

import pytest

from retrotoys.cli import main

RECORDINGS = sorted(Path(__file__).with_name("sittings").glob("*.rec"))


def events_in(log):
    return [json.loads(line) for line in log.read_text("utf-8").splitlines()]


@pytest.mark.usefixtures("two_games")
@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_a_recording_gives_its_log_and_its_last_screen(recording, tmp_path, capfdbinary):
    assert main(["replay", str(recording), "--no-window", "--log", str(tmp_path / "log")]) == 0
    events, expected = events_in(tmp_path / "log"), events_in(recording.with_suffix(".log"))
    # A later release may add fields.
    known = [
        {name: new.get(name) for name in old} for new, old in zip(events, expected, strict=False)
    ]
    assert known == expected
    assert len(events) == len(expected) > 0
    screen = capfdbinary.readouterr().out.decode()
    assert screen == recording.with_suffix(".screen").read_text("utf-8")
