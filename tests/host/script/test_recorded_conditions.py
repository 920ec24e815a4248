"""What a recording's header holds, and what a replay makes of it, through the command line."""

import json

import pytest

from retrotoys import __version__
from tests.sitting import command
from tools.stress.sample_folders import SAMPLES

HEADER = {
    "release": "1.1.0",
    "game": "launcher",
    "kiosk": False,
    "settings": {"text": True, "show": False},
    "options": {},
    "seed": 1,
    "seed_given": True,
    "remembering": False,
    "time": "1987-01-01T12:00:00",
    "notices": [],
    "text_only": False,
    "toys": [],
    "files": {},
}


def replayed(folder, *acts, **fields):
    header = [f"# {name} = {json.dumps(value)}" for name, value in (HEADER | fields).items()]
    path = folder / "sitting.rec"
    path.write_text("\n".join(["# retrotoys recording, version 2", *header, *acts]))
    return command("replay", path, "--no-window")


@pytest.mark.parametrize(("text_only", "columns"), [(True, 80), (False, 40)])
def test_a_sitting_from_a_terminal_replays_without_graphics(tmp_path, text_only, columns):
    # The player turns off the setting "Text only", and starts a quick game of Cribbage Squares.
    ended = replayed(tmp_path, "key s t Esc u", "wait 9", text_only=text_only)
    assert "START OF PLAY" in ended.stdout
    assert {len(row) for row in ended.stdout.splitlines()} == {columns}


def test_releases_are_compared_as_numbers(tmp_path):
    # As text, 1.100.0 would come before 1.2.0.
    ended = replayed(tmp_path, release=f"{__version__.partition('.')[0]}.100.0")
    assert ended.returncode == 2 and "from a newer release" in ended.stderr


def test_a_kiosks_recording_holds_the_owners_manual_but_not_their_saves(tmp_path):
    (tmp_path / "CRIBBAGE.TOP").write_bytes((SAMPLES / "3" / "CRIBBAGE.TOP").read_bytes())
    (tmp_path / "CRIBBAGE.INS").write_text("House rules")
    path = tmp_path / "sitting.rec"
    command("cribbage", "--kiosk", "--data-dir", tmp_path, "--record", path, script="key x")
    files = path.read_text().partition("# files = ")[2].splitlines()[0]
    assert json.loads(files) == {"CRIBBAGE.INS": "House rules"}
