"""Scripts and logs in the real process: statuses, pipes and signals."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.sitting import command
from tools.drivers.desktop import eventually

PROBE = Path(__file__).parents[2] / "probe_toy.py"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


pytestmark = pytest.mark.usefixtures("empty_folder")


@contextmanager
def piped(toy=PROBE, stdout=subprocess.PIPE):
    words = ["run", toy, "--script", "-", "--data-dir", "data", "--log", "log"]
    pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "retrotoys", *words], bufsize=0, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


def ask(child, lines):
    child.stdin.write(f"{lines}\nstate\n".encode())
    return json.loads(child.stdout.readline())


def ended_well(child):
    """It has exited quietly, and saved the one key."""
    assert (child.wait(30), child.stderr.read()) == (0, b"")
    assert Path("data/KEYS").read_text() == '["a"]'


def test_a_program_plays_through_a_pipe_and_reads_the_log_as_it_goes():
    with piped() as child:
        assert ask(child, "wait 2")["time"] == 2
        assert bytes.fromhex(ask(child, "key a")["cells"])[160:162] == b"a\x07"
        assert Path("log").read_text().endswith('{"event": "key", "key": "a"}\n')
        child.stdin.close()
        ended_well(child)


def test_the_run_ends_when_the_toy_exits_though_the_pipe_stays_open():
    with piped() as child:
        child.stdin.write(b"key a F7 b\nnonsense\n")
        ended_well(child)


@linux
def test_a_reader_that_goes_away_ends_the_run():
    with piped() as child:
        child.stdout.close()
        child.stdin.write(b"key a\nscreen\n")
        ended_well(child)


@linux
@pytest.mark.parametrize(
    ("name", "busy_with"),
    [("SIGTERM", ""), ("SIGHUP", "wait 30000000\n"), ("SIGINT", ""), ("SIGTERM", "state\n" * 500)],
    ids=["reading", "waiting", "ctrl-c", "writing"],
)
def test_a_signal_closes_the_toy(name, busy_with):
    with piped() as child:
        child.stdin.write(f"key a\n{busy_with}".encode())
        eventually(lambda: Path("log").exists() and '"a"' in Path("log").read_text(), "the key")
        child.send_signal(getattr(signal, name))
        ended_well(child)


@linux
def test_insisting_stops_a_toy_that_never_waits():
    Path("stuck.py").write_text("async def main(pc):\n pc.log('here')\n while True: pass\n")
    with piped("stuck.py") as child:
        eventually(lambda: Path("log").exists() and Path("log").read_text(), "the toy")
        eventually(lambda: child.send_signal(signal.SIGINT) or child.poll() is not None, "its end")
        assert (child.returncode, child.stderr.read()) == (0, b"")


@linux
def test_output_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full, piped(stdout=full) as child:
        told = child.communicate(b"screen\n", 30)[1]
    assert child.returncode == 2
    assert told == b"-:1: cannot write the output: no space left on device\n"


def test_a_bad_line_gives_its_place_and_the_toy_still_saves():
    Path("my script").write_bytes(b"# one\r\n\r\nkey a\r\nstate\r\njump\r\nstate\r\n")
    result = command("run", PROBE, "--script", "my script", "--data-dir", "data")
    assert (result.returncode, result.stdout.count("\n"), result.stderr.count("\n")) == (2, 1, 1)
    assert result.stderr.startswith("my script:5: 'jump' is no command")
    assert Path("data/KEYS").read_text() == '["a"]'


def test_a_failed_until_prints_the_screen_and_both_streams_are_utf8_in_any_locale():
    script = "type ♥\nscreen\nuntil never\n"
    result = command("run", PROBE, script=script, env={"PYTHONIOENCODING": "ascii"})
    reason, *rows = result.stderr.splitlines()
    assert (result.returncode, reason[:5], len(rows)) == (1, "-:3: ", 25)
    assert rows[1] == result.stdout.splitlines()[1] == "♥".ljust(80)


def test_without_a_named_folder_the_disk_is_in_memory(tmp_path):
    assert command("run", PROBE, script="key a").returncode == 0
    assert not list(tmp_path.iterdir())
    named = {"RETROTOYS_DATA_DIR": "named"}
    command("run", PROBE, script="key a", env=named)
    assert 'saved=["a"]' in command("run", PROBE, script="screen", env=named).stdout


def test_a_toys_own_printing_stays_off_the_output_and_pygame_is_never_loaded():
    Path("toy.py").write_text(
        "import sys\nprint('loading')\nasync def main(pc):\n"
        " try:\n  pc.beep()\n  await pc.key()\n finally:\n  print('pygame' in sys.modules)\n"
    )
    result = command("run", "toy.py", script="wait 1\npng p.png\nwav s.wav\n")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "loading\nFalse\n")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--script", "absent", "--log", "log"], "cannot read the script absent: no such file"),
        (["--script", "-", "--log", "absent/log"], "cannot write the log"),
        (["--script", "-", "--kiosk", "--visits", "absent/v"], "cannot write the visits file"),
    ],
)
def test_a_file_that_cannot_be_opened_stops_the_run_before_it_starts(tmp_path, words, told):
    result = command("run", PROBE, "--data-dir", "data", *words)
    assert (result.returncode, result.stderr.count("\n"), told in result.stderr) == (2, 1, True)
    assert not list(tmp_path.iterdir())


def test_the_log_is_appended_to_even_after_a_line_that_was_cut_short():
    Path("log").write_text('{"event": "old"}\n{"event": "cu')
    command("run", PROBE, "--log", "log", script='type é"')
    old, cut, *new = Path("log").read_text().splitlines()
    assert (old, cut) == ('{"event": "old"}', '{"event": "cu')
    assert [json.loads(line).get("key") for line in new] == [None, "é", '"']


@linux
def test_a_log_on_a_full_disk_is_reported_once_and_play_goes_on():
    result = command("run", PROBE, "--log", "/dev/full", script="key a b\nuntil a|b\n")
    assert result.returncode == 0
    assert result.stderr == "retrotoys: cannot write the log /dev/full: no space left on device\n"
