"""Recordings as editors, mail and full disks leave them."""

import errno
import tracemalloc
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from retrotoys.host.errors import UserError
from retrotoys.host.script import recording
from retrotoys.host.script.header import header_text
from retrotoys.host.script.lines import ScriptError
from retrotoys.host.script.recorder import Recorder
from retrotoys.host.script.recording import load_recording, parse_recording
from retrotoys.pc import Key

SAMPLE = Path(__file__).parents[2] / "sittings" / "dominoes-resumed-with-held-keys.rec"
TEXT = SAMPLE.read_text("utf-8")


def parsed(data):
    found = parse_recording(data)
    return SimpleNamespace(
        start=found.start, files=found.files, length=found.length, acts=list(found.acts)
    )


WHOLE = parsed(TEXT.encode())


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", " \t\r\r\n").encode(),
        f"\n\n{TEXT}".replace("\n", "\r\r").encode(),
        TEXT.replace("\n", "\n    ").encode(),
        TEXT.replace(" ", "\xa0").encode(),
    ],
    ids=["BOM", "UTF-16", "trailing blanks", "blank lines", "indented", "from a web page"],
)
def test_it_is_the_same_however_it_was_saved(data):
    assert parsed(data) == WHOLE and WHOLE.files and WHOLE.acts


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("version 2", "version 3", "a newer release"),
        ("version 2", "version 1", "python -m tools.migrate_recording OLD NEW"),
        ('release = "1', 'release = "99', "a newer release"),
        ("# retrotoys recording", "# a script", "not a recording"),
        ("# seed =", "# sed =", "its header has no line that starts with '# seed ='"),
        ("# seed = ", "# seed = " + "9" * 5000, "'# seed =' .* it should hold a whole number"),
        (
            "# files = ",
            "# files = " + "[" * 5000,
            "the line '# files =' in its header cannot be used: it",
        ),
        ('"volume": 7', '"volume": 70', "volume must be"),
        ('"DOMINOES.TMP"', '"../DOMINOES.TMP"', "'# files =' .* cannot be used"),
        ('time = "', 'time = "x', "'# time =' .* no date and time"),
        (TEXT, TEXT + "png a.png\n", f"line {len(TEXT.splitlines()) + 1}: 'png' is no command"),
    ],
    ids=lambda text: text[:12],
)
def test_damage_is_named(old, new, told):
    with pytest.raises(ScriptError, match=told):
        parse_recording(TEXT.replace(old, new).encode())


def test_a_field_that_is_not_unicode_is_named_but_a_remark_is_not():
    assert parsed(f"{TEXT}# café".encode("cp1252")) == WHOLE
    with pytest.raises(ScriptError, match="not Unicode"):
        parse_recording(TEXT.replace("notices = []", 'notices = ["é"]').encode("cp1252"))


def test_one_that_is_cut_short_anywhere_is_refused_or_plays_what_came_first():
    played = 0
    for length in range(0, len(TEXT), 5):
        try:
            cut = parsed(TEXT[:length].encode())
        except ScriptError:
            continue
        played += 1
        assert (cut.start, cut.files) == (WHOLE.start, WHOLE.files)
        assert cut.acts[:-1] == WHOLE.acts[: len(cut.acts[:-1])]
    assert played > 10


def test_a_line_over_64_kb_is_refused_as_in_a_script():
    number = len(TEXT.splitlines()) + 1
    with pytest.raises(ScriptError, match=f"line {number}: the line is longer than 64 kB"):
        parse_recording(f"{TEXT}type {'a' * 65_536}\n".encode())


@pytest.mark.parametrize("blank", [" ", "\xa0"])
def test_the_header_holds_saves_of_any_size(blank):
    files = {"DOMINOES.SCR": bytes(range(256)) * 300 + b'"\\' * 70_000}
    assert parsed(header_text(WHOLE.start, files).replace(" ", blank).encode()).files == files


@pytest.mark.parametrize(
    "body",
    ["key a\n" * 30_000, f"type {'a' * 2000}\n" * 500, f"# files = [{'[],' * 300_000}0]\n"],
    ids=["keys", "typing", "small values"],
)
def test_it_is_checked_in_a_few_times_the_memory_of_the_file(body):
    data = (TEXT + body).encode()
    tracemalloc.start()
    try:
        with suppress(ScriptError):
            parse_recording(data)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


def test_one_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(recording, "_LARGEST", len(TEXT) - 1)
    with pytest.raises(UserError, match="it is larger than"):
        load_recording(SAMPLE)


class FillingFile:
    """As the system does, it takes what fits and refuses the next write."""

    def __init__(self, room):
        self.room, self.data, self.closed = room, b"", False

    def write(self, data):
        if data and len(self.data) >= self.room:
            raise OSError(errno.ENOSPC, "No space left on device")
        taken = data[: self.room - len(self.data)]
        self.data += taken
        return len(taken)

    def truncate(self, size):
        self.data = self.data[:size]

    def close(self):
        self.closed = True


def test_a_disk_that_fills_at_any_byte_leaves_whole_lines_and_is_told_of(monkeypatch, capsys):
    keys = [Key("F10"), Key("Enter"), Key("F1")]

    def record(room):
        file = FillingFile(room)
        monkeypatch.setattr(Path, "open", lambda *_, **__: file)
        with Recorder(Path("a.rec"), WHOLE.start, {}, WHOLE.start.machine()) as recorder:
            for key in keys:
                recorder.record(key)
        return file.data

    whole = record(10**6)
    header = whole.index(b"key F10")
    assert record(header) == b"" and "no space left" in capsys.readouterr().err
    for room in range(header + len("key F10\n"), len(whole)):
        acts = [act for _, act in parse_recording(record(room)).acts]
        assert acts == keys[: whole[header:room].count(b"\n")]
        assert capsys.readouterr().err == "retrotoys: a.rec ends here: no space left on device\n"
