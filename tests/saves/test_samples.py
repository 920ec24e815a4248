"""What each release stored must open in every later one, however it has been copied about."""

import json
from pathlib import Path

import pytest

from retrotoys.host.disk.folder import FolderDisk
from tests.sitting import Sitting
from tools.drivers.programs import launcher
from tools.drivers.sitting import load_settings

SAMPLES = Path(__file__).parents[1] / "samples"


def indented(text):
    return json.dumps(json.loads(text), indent=2, sort_keys=True) if text[0] == "{" else text


@pytest.mark.parametrize(
    ("rename", "resave"),
    [
        (str, str.encode),
        (str.lower, lambda text: text.encode("utf-8-sig")),
        (str.upper, lambda text: indented(text).replace("\n", "\r\n").encode("utf-16")),
        (str.title, lambda text: f"\n\n{indented(text)}\n".replace("\n", "\r").encode()),
    ],
    ids=["as stored", "BOM", "UTF-16 and CRLF", "blank lines and CR"],
)
def test_format_1(tmp_path, rename, resave):
    for path in (SAMPLES / "1").iterdir():
        (tmp_path / rename(path.name)).write_bytes(resave(path.read_text("utf-8")))
    disk = FolderDisk(tmp_path)
    settings, problems = load_settings(disk)
    assert (settings.phosphor, settings.volume, settings.level, problems) == (
        "amber",
        7,
        "expert",
        [],
    )
    sitting = Sitting(launcher, disk=disk, show=True)
    assert "Your match waits" in sitting.text
    history = sitting.do("key h").words
    assert "1987-01-01 Fives 100 Normal 60 100 Lost $0.50 demo" in history
    assert "you have $99.50" in history
    assert "1 Zoë 20 9 1987-01-01" in sitting.do("key Esc c t").words
    table = sitting.do("key Esc b d", "until Your turn").words
    assert "You 20, the computer 45" in table and "On the table: 6-4." in table
    assert "6-0, 5-5, 5-3, 4-1, 3-1, 2-1, 2-0." in table
