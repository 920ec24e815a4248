"""start.py, on a small project of the same shape, with no network."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import start

PROJECT = '[project]\ndependencies = ["{}"]\noptional-dependencies.test = []\n'
OFFLINE = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PYTHONPATH": ""}


def started(top):
    command = [sys.executable, top / "start.py", "a word"]
    return subprocess.run(command, env=OFFLINE, capture_output=True, text=True)


def runs_its_own_source(top):
    ended = started(top)
    assert (ended.returncode, ended.stdout) == (0, f"{top.name} a word\n"), ended.stderr
    return ended


@pytest.fixture(scope="module")
def first_clone(tmp_path_factory):
    top = tmp_path_factory.mktemp("first")
    (top / "src").mkdir()
    (top / "src" / "retrotoys.py").write_text(
        "import pathlib, sys\nprint(pathlib.Path(__file__).resolve().parents[1].name, sys.argv[1])"
    )
    (top / "pyproject.toml").write_text(PROJECT.format("pip"))
    shutil.copy(start.__file__, top)
    # Lending it our pip saves the seconds that installing one takes.
    venv.create(top / ".venv", symlinks=os.name != "nt")
    packages = next((top / ".venv").rglob("site-packages"))
    (packages / "pip.pth").write_text(str(Path(pytest.importorskip("pip").__file__).parents[1]))
    runs_its_own_source(top)
    return top


def test_a_copy_with_a_new_comment_starts_offline_and_a_new_library_is_asked_for(
    first_clone, tmp_path
):
    top = Path(shutil.copytree(first_clone, tmp_path / "moved here", symlinks=True))
    (top / "pyproject.toml").write_text("# new\n" + PROJECT.format("pip"))
    assert runs_its_own_source(top).stderr == ""
    (top / "pyproject.toml").write_text(PROJECT.format("pip>9999"))
    ended = started(top)
    assert ended.returncode == 1 and ended.stderr.endswith("It needs the network.\n")


@pytest.mark.parametrize("fate", ["upgraded", "removed"])
def test_the_environment_is_made_again_when_its_python_has_changed(tmp_path, monkeypatch, fate):
    folder = tmp_path / ".venv"
    monkeypatch.setattr(start, "PYTHON", folder / start.PYTHON.relative_to(start.VENV))
    monkeypatch.setattr(start, "VENV", folder)
    monkeypatch.setattr(start, "link_source", lambda version: None)
    monkeypatch.setattr(start, "pip", lambda: [start.PYTHON, "-c", ""])
    start.prepare(testing=False)
    (old_library := folder / "old").touch()
    start.prepare(testing=False)
    assert old_library.exists()
    if fate == "removed":
        start.PYTHON.unlink()
    else:
        record = (folder / "pyvenv.cfg").read_text()
        (folder / "pyvenv.cfg").write_text(record.replace("version = 3.", "version = 3.1"))
    start.prepare(testing=False)
    assert not old_library.exists() and start.answer(start.PYTHON, "print(6 * 7)") == "42"


@pytest.mark.parametrize(
    ("system", "advice"), [("win32", "winget"), ("darwin", "brew"), ("linux", "uv run")]
)
def test_an_old_python_gets_advice_for_its_system(monkeypatch, capsys, system, advice):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", {})
        patch.setattr(shutil, "which", lambda name: None)
        patch.setattr(sys, "version_info", (3, 9, 2))
        patch.setattr(sys, "platform", system)
        assert start.main(["dominoes"]) == 1
    assert advice in capsys.readouterr().err


@pytest.mark.parametrize(("words", "waits"), [([], True), (["dominoes"], False)])
def test_an_error_stays_on_the_screen_after_a_double_click(
    tmp_path, monkeypatch, capsys, words, waits
):
    asked = []
    monkeypatch.setattr(start, "TOP", tmp_path)  # as when it is opened inside a zip
    monkeypatch.setattr(start, "WINDOWS", True)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", asked.append)
    assert start.main(words) == 1
    assert "extract it all" in capsys.readouterr().err and bool(asked) == waits
