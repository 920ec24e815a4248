"""What real shells do to `*`, and how it is undone."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from retrotoys.cli.arguments import parse
from retrotoys.host.errors import UserError
from tests.sitting import needs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")

PROJECT = ["Makefile", "Music", "README.md", "docs", "dominoes", "my notes", "src", ".hidden", "é"]
AWKWARD = ["--seed", "--kiosk", "-h", "C", "M", "S", "a\nb", "[x]", "cribbage"]
NO_SHOW = {"show": False}


def expanded(shell, line, files, folder):
    for name in files:
        (folder / name).touch()
    printed = subprocess.check_output([shell, "-c", f"printf '%s\\0' {line}"], cwd=folder)
    return os.fsdecode(printed).split("\0")[:-1]


@pytest.mark.parametrize(
    "shell", [pytest.param(name, marks=needs(name)) for name in ("sh", "bash")]
)
@pytest.mark.parametrize(
    ("line", "files", "game", "settings"),
    [
        ("dominoes *", [], "dominoes", NO_SHOW),
        ("dominoes *", ["one"], "dominoes", NO_SHOW),
        ("dominoes *", PROJECT, "dominoes", NO_SHOW),
        ("dominoes *", ["docs", "dominoes", "src"], "dominoes", NO_SHOW),
        ("dominoes *", ["a", "dominoes"], "dominoes", NO_SHOW),
        ("dominoes *", AWKWARD, "dominoes", NO_SHOW),
        ("dominoes *", ["C", "M", "S"], "dominoes", NO_SHOW),
        ("*", ["cribbage", "dominoes"], "launcher", NO_SHOW),
        ("cribbage", ["cribbage"], "cribbage", {}),
        ("dominoes M*", PROJECT, "dominoes", {"mono": True, **NO_SHOW}),
        ("dominoes s*", PROJECT, "dominoes", {"sound": False, **NO_SHOW}),
        ("dominoes *s", PROJECT, "dominoes", {"sound": False, **NO_SHOW}),
        ("dominoes MS*", PROJECT, "dominoes", {"mono": True, "sound": False, **NO_SHOW}),
        ("dominoes /*", PROJECT, "dominoes", NO_SHOW),
        ("dominoes M * S", AWKWARD, "dominoes", {"mono": True, "sound": False, **NO_SHOW}),
        ("dominoes * --crt", PROJECT, "dominoes", {"crt": True, **NO_SHOW}),
        ("dominoes M", AWKWARD, "dominoes", {"mono": True}),
        ("dominoes MS", ["MS", "other"], "dominoes", {"mono": True, "sound": False}),
        ("run toy.py *", ["toy.py"], "run", NO_SHOW),
    ],
)
def test_a_star_is_taken_as_typed(tmp_path, monkeypatch, shell, line, files, game, settings):
    monkeypatch.chdir(tmp_path)
    request = parse(expanded(shell, line, files, tmp_path))
    assert (request.command, request.settings, request.kiosk) == (game, settings, False)


def test_some_of_the_files_are_not_a_star(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="no switch"):
        parse(expanded("sh", "dominoes d*", PROJECT, tmp_path))


def test_a_star_holds_when_the_shell_makes_the_output_file_afterwards(tmp_path):
    for name in PROJECT:
        (tmp_path / name).touch()
    line = 'echo state | "$0" -m retrotoys run "$1" * M --script - > new.txt 2> newer.txt'
    probe = Path(__file__).parents[1] / "probe_toy.py"
    subprocess.run(["sh", "-c", line, sys.executable, probe], cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "new.txt").read_text())["adapter"] == "mda"
