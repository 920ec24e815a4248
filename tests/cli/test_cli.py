"""The command line, through the real program."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from retrotoys import __version__
from retrotoys.cli.arguments import parse
from retrotoys.host.errors import UserError
from tests.sitting import command

PROBE = Path(__file__).parents[1] / "probe_toy.py"
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "", "XDG_RUNTIME_DIR": ""}
unix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


pytestmark = pytest.mark.usefixtures("empty_folder")


def one_line(result, status):
    assert (result.returncode, result.stdout) == (status, ""), result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("words", "settings"),
    [
        ("", {}),
        *((words, {"mono": True, "sound": False}) for words in ("MS", "s m", "/M /S", "/s/m")),
        ("M*", {"mono": True, "show": False}),
        ("MC", {"mono": False}),
        ("c /m", {"mono": True}),
        ("--no-show S", {"show": False, "sound": False}),
        ("--monitor amber", {"mono": True, "phosphor": "amber"}),
        ("C --monitor=WHITE", {"mono": True, "phosphor": "white"}),
        ("--monitor green C", {"mono": False, "phosphor": "green"}),
        ("--volume 0 --level Expert", {"volume": 0, "level": "expert"}),
        ("--tube", {"tube": True, "crt": True}),
        ("--nostalgia", dict.fromkeys(("tube", "crt", "fullscreen"), True)),
        ("--crt m --text --fullscreen", dict.fromkeys(("crt", "mono", "text", "fullscreen"), True)),
    ],
)
def test_switches_and_options(words, settings):
    assert parse(["dominoes", *words.split()]).settings == settings
    assert parse(words.split()).settings == settings


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("", "launcher"),
        ("MS", "launcher"),
        ("DOMINOES", "dominoes"),
        ("--seed 1 Cribbage", "cribbage"),
    ],
)
def test_the_game_is_named_in_any_case(words, name):
    assert parse(words.split()).command == name


def test_an_options_value_is_never_a_switch_or_a_game():
    request = parse(["--log", "m", "--script", "cribbage", "--seed", "-7", "dominoes"])
    assert (request.command, request.settings) == ("dominoes", {})
    assert (request.log, request.script, request.seed) == (Path("m"), "cribbage", -7)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["domino"], "dominoes and cribbage"),
        (["dominoes", "cribbage"], "no switch"),
        (["dominoes", ""], "no switch"),
        (["--full"], "no option"),
        (["--volume", "11"], "0 to 10"),
        (["--seed", "x"], "--seed"),
        (["--seed"], "--seed"),
        (["--monitor", "blue"], "amber"),
        (["--level", "hard"], "expert"),
        (["--data-dir", ""], "empty"),
        (["--log="], "empty"),
        (["run"], "the toy's file"),
        (["shortcuts"], "install or remove"),
        (["shortcuts", "make"], "install or remove"),
        (["shortcuts", "install", "M"], "no switch"),
        (["shortcuts", "install", "--volume", "0"], "no option"),
    ],
)
def test_a_mistake_names_its_cause(words, cause):
    with pytest.raises(UserError, match=cause) as caught:
        parse(words)
    assert caught.value.status == 2


def test_an_unknown_switch_gets_one_line_that_lists_the_real_ones():
    line = one_line(command("dominoes", "MX"), 2)
    assert all(part in line for part in ("'MX'", "S (", "M (", "C (", "* ("))


def test_the_option_beats_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("RETROTOYS_DATA_DIR", "variable")
    assert parse([]).folder == tmp_path / "variable"
    assert parse(["--data-dir", "option"]).folder == tmp_path / "option"


def test_version():
    assert command("--version").stdout == f"retrotoys {__version__}\n"


@unix
def test_help_names_the_data_folder_and_makes_nothing(tmp_path):
    assert str(tmp_path / ".data" / "retrotoys") in command("--help").stdout
    narrow = command("--help", "--data-dir", "Zoë", env={"PYTHONIOENCODING": "ascii"})
    assert (narrow.returncode, f"{tmp_path}/Zo" in narrow.stdout) == (0, True)
    assert not list(tmp_path.iterdir())


def test_the_settings_and_the_seed_reach_the_toy(tmp_path):
    for seed in (5, 5, 6):
        command("run", PROBE, "S*", "--monitor=amber", "--seed", seed, "--log", "log", script="")
    first, again, other = map(json.loads, (tmp_path / "log").read_text().splitlines())
    wanted = {"mono": True, "sound": False, "show": False, "phosphor": "amber"}
    assert wanted.items() <= first.items()
    assert first["roll"] == again["roll"] != other["roll"]


@unix
def test_no_display_is_one_line():
    assert "no display" in one_line(command("run", PROBE, env=NO_DISPLAY), 1)


@pytest.mark.parametrize(
    ("module", "source", "told"),
    [
        ("pygame", "", "plain pygame is installed"),
        ("pygame", "raise ModuleNotFoundError('no pygame', name='pygame')", "install pygame-ce"),
        ("numpy", "raise ModuleNotFoundError('no numpy', name='numpy')", "pip install numpy"),
    ],
)
def test_a_wrong_or_missing_library_is_one_line(tmp_path, module, source, told):
    (tmp_path / "mock").mkdir()
    (tmp_path / "mock" / f"{module}.py").write_text(source)
    assert told in one_line(command("run", PROBE, env={"PYTHONPATH": str(tmp_path / "mock")}), 1)


@pytest.mark.parametrize(
    ("source", "status", "told"),
    [
        (None, 2, "cannot read toy.py: no such file"),
        ("x = 1\ndef main(:\n", 2, "toy.py:2: SyntaxError"),
        ("\n\nimport absent\n", 2, "toy.py:3: ModuleNotFoundError"),
        ("def main(pc): pass\n", 2, "does not define `async def main(pc)`"),
        ("async def main(): pass\n", 2, "does not define `async def main(pc)`"),
        ("async def main(pc):\n await pc.key()\n 1 / 0\n", 1, "toy.py:3: ZeroDivisionError"),
        ("async def main(pc):\n pc.sound(1, 1)\n", 1, "toy.py:2: ValueError: sound"),
        ("async def main(pc):\n raise OSError('a\\nb')\n", 1, "toy.py:2: OSError: a b"),
    ],
)
def test_a_toys_failure_is_one_line_with_its_place(tmp_path, source, status, told):
    if source is not None:
        (tmp_path / "toy.py").write_text(source)
    assert told in one_line(command("run", "toy.py", script="key a\n"), status)


def test_a_toy_may_come_from_notepad_have_a_neighbour_and_be_named_like_a_module(tmp_path):
    (tmp_path / "neighbour.py").write_text("WORD = 'hello'")
    source = "import neighbour\r\nasync def main(pc):\r\n pc.print('é ' + neighbour.WORD)\r\n"
    source += " await pc.key()\r\n"
    (tmp_path / "wave.py").write_bytes(source.encode("utf-16"))
    result = command("run", "wave.py", script="until é hello\nwav sound.wav\n")
    assert (result.returncode, result.stderr) == (0, "")


@unix
@pytest.mark.parametrize("words", [["--help"], ["X"], ["run", PROBE, "--script", "script"]])
def test_nothing_breaks_without_standard_streams(tmp_path, words):
    (tmp_path / "script").write_text("screen\npng done.png\n")
    closed = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", sys.executable, "-m", "retrotoys"]
    status = subprocess.run([*closed, *map(os.fspath, words)], timeout=60).returncode
    assert status == (2 if words == ["X"] else 0)
    assert (tmp_path / "done.png").exists() == ("run" in words)


def test_a_script_cannot_be_its_own_log(tmp_path):
    (script := tmp_path / "s.txt").write_text("key Q\nwait 5\n")
    run = command("dominoes", "--script", script, "--log", script)
    assert run.returncode == 2 and "named twice" in run.stderr
    assert script.read_text() == "key Q\nwait 5\n"
