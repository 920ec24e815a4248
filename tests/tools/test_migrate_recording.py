"""Recordings of version 1 give the same games once the tool has converted them."""

import json
import os
import sys
from pathlib import PurePath

import pytest

from retrotoys.cli import main
from tools import migrate_recording
from tools.migrate_recording import RELEASES, Failure, from_history, has_same_games, migrate


@pytest.fixture(scope="module")
def sittings():
    """For each release, the files that it had in tests/sittings."""
    try:
        archives = [from_history(commit, "tests/sittings") for commit in RELEASES.values()]
    except Failure as why:
        # Wine has no git.
        (pytest.fail if os.environ.get("CI") and sys.platform != "win32" else pytest.skip)(str(why))
    return [{PurePath(name).name: zip.read(name) for name in zip.namelist()} for zip in archives]


def converted(folder, data):
    old, new = folder / "old.rec", folder / "new.rec"
    old.write_bytes(data)
    new.unlink(missing_ok=True)
    assert migrate(old, new), new.read_text("utf-8")
    lines = new.read_text("utf-8").splitlines()
    assert not [line for line in lines if line.startswith(("click", "pad"))]
    return lines


@pytest.mark.slow
def test_each_sitting_of_each_release_gives_the_games_in_that_releases_log(sittings, tmp_path):
    pairs = {
        (name, data, files[name.replace(".rec", ".log")])
        for files in sittings
        for name, data in files.items()
        if name.endswith(".rec")
    }
    assert len(pairs) == 14
    for name, data, old_log in sorted(pairs):
        converted(tmp_path, data)
        log = tmp_path / f"{name}.log"
        assert main(["replay", str(tmp_path / "new.rec"), "--no-window", "--log", str(log)]) == 0
        assert has_same_games(log.read_text(), old_log.decode()), name


def in_the_launcher(sittings, *lines):
    text = sittings[-1]["cribbage-lesson-and-shelf.rec"].decode()
    header = [line for line in text.splitlines() if line.startswith("#")]
    return "\n".join([*header, *lines]).encode()


@pytest.mark.slow
def test_places_in_the_launcher_become_letters_and_settings(sittings, tmp_path):
    # In 1.2.0 the level is the last row of the first page, and Cribbage Squares is the second game.
    old = in_the_launcher(sittings, "key s Up Right Esc Home Right Enter")
    lines = [line for line in converted(tmp_path, old) if not line.startswith(("#", "ready"))]
    assert lines == ["key s", "set level expert", "key Esc", "key C"]


def test_other_games_are_noticed_but_not_an_added_field():
    old = json.dumps({"event": "game", "score": 50})
    assert has_same_games(old.replace("{", '{"new": 1, '), old)
    assert not has_same_games(old.replace("50", "51"), old)
    assert not has_same_games("", old)


@pytest.mark.parametrize(
    ("text", "new", "told"),
    [
        ("key a", "new", "not a recording of version 1"),
        ("# retrotoys recording, version 1\n# release = 1.", "new", "is damaged"),
        ("# retrotoys recording, version 1", "old", "exists already"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(tmp_path, text, new, told):
    (tmp_path / "old").write_text(text)
    assert told in migrate_recording.main([str(tmp_path / "old"), str(tmp_path / new)])
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]
