"""What becomes of the files that a command line names, whether or not its start fails."""

import sys
from pathlib import Path

import pytest

from retrotoys.cli import carry_out, play
from retrotoys.host.errors import NoDisplay, UserError
from retrotoys.host.script.recording import load_recording
from retrotoys.host.terminal import choosing

pytestmark = pytest.mark.usefixtures("empty_folder")

OLD = b"# retrotoys recording, version 1"
FAILURES = {
    "no display": "dominoes",
    "no script": "dominoes --script missing",
    "a bad first line": "dominoes --script bad",
    "no log": "dominoes --script good --log missing/log",
    "no toy": "run missing.py --script good",
}


@pytest.fixture(autouse=True)
def inputs(empty_folder, monkeypatch):
    def no_window(*_):
        raise NoDisplay("there is no display")

    monkeypatch.setattr(play, "opened_window", no_window)
    monkeypatch.setattr(choosing, "why_no_terminal", lambda: "there is none")
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("good").write_text("key a b")
    Path("bad").write_text("kee a")
    Path("crash.py").write_text("async def main(pc):\n    1 / 0")


def run(words):
    log = [] if "--log" in words else ["--log", "old.log"]
    carry_out([*words.split(), "--record", "old.rec", *log])


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def keys_in(name):
    return [act for _, act in load_recording(Path(name)).acts if isinstance(act, str)]


@pytest.mark.parametrize(
    "words", [*FAILURES.values(), "run crash.py --script good"], ids=[*FAILURES, "a crash"]
)
def test_a_start_that_fails_changes_no_file(words):
    Path("old.rec").write_bytes(OLD)
    Path("old.log").write_bytes(b'{"event": "cut sho')
    before = files()
    with pytest.raises(UserError):
        run(words)
    assert files() == before


@pytest.mark.parametrize("words", FAILURES.values(), ids=FAILURES)
@pytest.mark.parametrize("old", [None, b""])
def test_a_start_that_is_refused_leaves_no_recording(words, old):
    if old is not None:
        Path("old.rec").write_bytes(old)
    with pytest.raises(UserError):
        run(words)
    assert files().get("old.rec") == old


@pytest.mark.parametrize("words", FAILURES.values(), ids=FAILURES)
def test_a_start_that_is_refused_leaves_no_new_file(words):
    before = files()
    with pytest.raises(UserError):
        run(f"{words} --kiosk --visits visits")
    assert files() == before


def test_a_recording_that_is_refused_leaves_no_new_log():
    Path("old.rec").mkdir()
    with pytest.raises(UserError, match="cannot write the recording"):
        run("dominoes --script good")
    assert "old.log" not in files()


def test_a_sitting_that_is_under_way_keeps_even_an_empty_log():
    Path("bad").write_text("key a\nkee")
    with pytest.raises(UserError, match="bad:2"):
        run("dominoes --script bad")
    assert files()["old.log"] == b""


def test_a_crash_at_the_start_is_recorded_where_that_costs_no_file():
    with pytest.raises(UserError, match="ZeroDivisionError"):
        run("run crash.py --script good")
    assert keys_in("old.rec") == []


@pytest.mark.parametrize(("script", "keys"), [("", []), ("key a b", ["a", "b"])])
def test_a_sitting_replaces_the_old_recording(script, keys):
    Path("good").write_text(script)
    Path("old.rec").write_bytes(OLD * 1000)
    run("dominoes --script good")
    assert keys_in("old.rec") == keys


@pytest.mark.parametrize(("script", "keys"), [("key a\nkee", ["a"]), ("wait 1\nkee", [])])
def test_a_sitting_that_fails_once_it_is_under_way_is_recorded(script, keys):
    Path("bad").write_text(script)
    Path("old.rec").write_bytes(OLD)
    with pytest.raises(UserError, match="bad:2"):
        run("dominoes --script bad")
    assert keys_in("old.rec") == keys


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_its_file_keeps_its_mode():
    Path("real").write_bytes(OLD)
    Path("real").chmod(0o640)
    Path("old.rec").symlink_to("real")
    run("dominoes --script good")
    assert keys_in("real") == ["a", "b"] and Path("old.rec").is_symlink()
    assert Path("real").stat().st_mode & 0o777 == 0o640
