"""No home, a full disk, and names that hold more than text."""

import sys
from pathlib import Path

import numpy as np
import pytest

from retrotoys.cli import arguments, carry_out
from retrotoys.host import captures
from retrotoys.host.errors import UserError
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.settings import Settings
from tests.sitting import command

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux"),
    pytest.mark.usefixtures("empty_folder"),
]


@pytest.fixture
def no_home(monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)


@pytest.mark.parametrize("words", ["", "dominoes", "shortcuts install", "--data-dir ~/saves"])
def test_with_no_home_one_line_suggests_data_dir(no_home, words):
    with pytest.raises(UserError, match=r"^there is no home folder.*--data-dir.*$"):
        carry_out(words.split())
    assert not any(Path().iterdir())


def test_with_no_home_the_help_is_shown_and_suggests_it_too(no_home, capsys):
    with pytest.raises(SystemExit, match="0"):
        arguments.parse(["--help"])
    first, *_, last = capsys.readouterr().out.splitlines()
    assert first.startswith("usage:") and "no home folder" in last and "--data-dir" in last


def test_a_current_folder_that_has_gone_is_named(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    with pytest.raises(UserError, match="the current folder has gone"):
        arguments.parse(["--data-dir", "saves"])


def test_a_capture_that_does_not_fit_leaves_nothing(tmp_path):
    import resource

    machine = Machine(Settings())
    machine.video.set_mode("cga", "80x25")
    machine.now = SECOND
    pixels, usual = np.zeros((200, 320), np.uint32), resource.getrlimit(resource.RLIMIT_FSIZE)
    assert captures.save_screenshot(pixels, tmp_path).name == "screen001.png"
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, usual[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            captures.save_screenshot(pixels, tmp_path)
        for save in (captures.save_png, captures.save_wav):
            with pytest.raises(OSError, match="too large"):
                save(machine, tmp_path / "capture")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert list(Path().iterdir()) == [Path("screen001.png")]
    assert captures.save_screenshot(pixels, tmp_path).name == "screen002.png"


@pytest.mark.parametrize(
    "words", ["run {}.py --script -", "--help --data-dir {}", "--data-dir {} --script -"]
)
def test_control_codes_in_a_path_are_shown_escaped(tmp_path, words):
    name = "a\x1b[2J\x9b\r"
    (tmp_path / name).mkdir()
    (tmp_path / name / "settings.toml").write_text("?")
    result = command(*(word.format(name) for word in words.split()))
    shown = result.stdout + result.stderr
    assert r"a\x1b[2J\x9b\x0d" in shown and "\x1b" not in shown


def test_a_toys_mistake_is_on_its_own_line_whatever_the_line_ends(tmp_path):
    (tmp_path / "toy.py").write_bytes(b"async def main(pc):\r\r\n    pc.cls()\r\r\n    1 / 0\r\r\n")
    assert "toy.py:3: ZeroDivisionError" in command("run", "toy.py", script="").stderr
