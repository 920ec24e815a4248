"""The last step of a release, with a stand-in for GitHub's `gh`; and the floors' list of tests."""

import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tools import floors, wheels

TOP = Path(__file__).parents[2]
LINUX, SETUP = "retrotoys-9.1.0-linux-x86_64.tar.gz", "retrotoys-9.1.0-setup.exe"
WINDOWS = "retrotoys-9.1.0-windows-amd64.zip"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="a release is published from Linux")


def publish(folder, tag, *files, lacks="view"):
    """Gives how it ended, and the commands that `gh` was given. By default there is no release."""
    (calls := folder / "calls").touch()
    (folder / "gh").write_text(f'#!/bin/sh\necho "$*" >> "$CALLS"\n[ "$2" != {lacks} ]\n')
    (folder / "gh").chmod(0o755)
    for name in files:
        (folder / "dist").mkdir(exist_ok=True)
        (folder / "dist" / name).write_text(name)
    env = {"PATH": f"{folder}:{os.defpath}", "CALLS": calls}
    command = [TOP / ".ci" / "publish", tag, folder / "dist"]
    ended = subprocess.run(command, env=env, capture_output=True, text=True)
    return ended, calls.read_text().splitlines()


@on_linux
@pytest.mark.parametrize(
    ("built", "missing"), [([LINUX], ["windows", "macos"]), ([LINUX, SETUP, WINDOWS], ["macos"])]
)
def test_what_was_built_is_published_with_its_checksums(tmp_path, built, missing):
    ended, calls = publish(tmp_path, "v9.1.0", *built)
    assert ended.returncode == 0
    _, creating = calls  # An immutable release would refuse a later upload.
    assert creating.startswith(f"release create v9.1.0 {' '.join(built)} SHA256SUMS.txt --")
    sums = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in built]
    assert (tmp_path / "dist" / "SHA256SUMS.txt").read_text().splitlines() == sums
    assert [name for name in ("windows", "macos", "linux") if name in ended.stdout] == missing


@on_linux
def test_a_second_run_adds_its_files_to_the_release(tmp_path):
    ended, calls = publish(tmp_path, "v9.1.0", LINUX, lacks="nothing")
    assert ended.returncode == 0
    assert calls[1:] == [f"release upload v9.1.0 {LINUX} SHA256SUMS.txt --clobber"]


def test_the_workflow_bundles_the_wheels_that_are_checked():
    workflow = (TOP / ".github" / "workflows" / "downloads.yml").read_text("utf-8")
    job = workflow.partition("\n  bundle:")[2].partition("tools.bundle")[0]
    assert f"-c {wheels.PINS.relative_to(wheels.TOP).as_posix()}" in job
    assert f'"{wheels.PYTHON_VERSION}"' in job and f"python:{wheels.PYTHON_VERSION}-" in job


@on_linux
@pytest.mark.parametrize(
    ("tag", "built", "reason"),
    [("v9.1.0", [], "No system's download"), ("v9.1", [LINUX], "is not the version")],
)
def test_no_download_or_a_wrong_tag_publishes_nothing(tmp_path, tag, built, reason):
    ended, calls = publish(tmp_path, tag, *built)
    assert ended.returncode and reason in ended.stderr and not calls


def test_each_library_has_a_floor_and_tests_to_try_it_with():
    project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
    assert all(map(floors.tests_touching, project["dependencies"]))
    for unknown in ("numpy", "stranger>=1"):
        with pytest.raises(SystemExit, match="needs a floor"):
            floors.tests_touching(unknown)
