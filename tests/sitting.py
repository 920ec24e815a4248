"""Drives a real toy with the real script language, in this process or in another."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.drivers.sitting import Sitting

__all__ = ["Sitting", "command", "needs"]


def command(*words, script=None, env=None, **run):
    """Runs `python -m retrotoys`, with the script, if any, on standard input."""
    words = [*map(str, words), *(() if script is None else ("--script", "-"))]
    environment = {k: v for k, v in os.environ.items() if k != "RETROTOYS_DATA_DIR"} | (env or {})
    return subprocess.run(
        [sys.executable, "-m", "retrotoys", *words],
        input=script or "",
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=120,
        **run,
    )


def needs(*programs):
    """Skips a test where a program is missing. CI installs them all, so there it fails instead."""
    missing = [name for name in programs if not shutil.which(name)]
    skip = bool(missing) and not os.environ.get("CI")
    return pytest.mark.skipif(skip, reason=f"needs {', '.join(missing)}")
