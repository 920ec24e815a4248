"""No output spoils a file of another kind, and a recording tells no path."""

from pathlib import Path

import pytest

from retrotoys.cli import main
from retrotoys.host.dropped_toys import _MOST_TOYS

pytestmark = pytest.mark.usefixtures("empty_folder")

KINDS = {
    "--record": b"# retrotoys recording, version 1\nkey a\n",
    "--log": b'{"event": "lead", "player": "you"}\n',
    "--visits": b'{"start": "1987-01-01T12:00:00", "seconds": 5, "games": []}\n',
    "png": b"\x89PNG\r\n\x1a\n",
    "wav": b"RIFF\n\0\0\0WAVEfmt ",
}
OTHERS = [b"async def main(pc): ...\n", b"# notes on a retrotoys recording, by me", b"{}", b"\n"]


def write_with(output, old):
    Path("file").write_bytes(old)
    is_flag = output.startswith("--")
    Path("script").write_text("" if is_flag else f"{output} file")
    return main(["--kiosk", "--script", "script", *([output, "file"] if is_flag else [])])


@pytest.mark.parametrize("output", KINDS)
def test_a_file_of_another_kind_is_refused_and_left_alone(output, capfd):
    for old in [*OTHERS, *(data for kind, data in KINDS.items() if kind != output)]:
        assert write_with(output, old) == 2
        assert "it exists, and is not a" in capfd.readouterr().err
        assert Path("file").read_bytes() == old


@pytest.mark.parametrize("output", KINDS)
def test_an_empty_file_or_one_of_its_own_kind_is_taken(output):
    assert write_with(output, b"") == write_with(output, KINDS[output]) == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recording_that_an_editor_has_saved_is_still_one(encoding):
    assert write_with("--record", KINDS["--record"].decode().encode(encoding)) == 0


@pytest.mark.parametrize("is_readable", [True, False])
def test_a_recording_holds_no_path(is_readable, capfd):
    folder = Path("Zoë (home)").absolute()
    (folder / "toys").mkdir(parents=True)
    for number in range(_MOST_TOYS + 1):
        (folder / "toys" / f"toy{number}.py").touch()
    if is_readable:
        (folder / "settings.toml").write_text("volume = 11")
    else:
        (folder / "settings.toml").mkdir()
    Path("script").touch()
    assert main(["--data-dir", str(folder), "--script", "script", "--record", "file"]) == 0
    assert capfd.readouterr().err.count("(home)") == 2
    recording = Path("file").read_text("utf-8")
    assert recording.count("in the data folder") == 2 and "(home)" not in recording
