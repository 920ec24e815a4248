"""What every file that a game saves must do. The files are found by watching the games start."""

import json
import re
from unittest import mock

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc.disk import LARGEST_FILE
from retrotoys.toys.common.saving import Keeper
from tests.sitting import Sitting
from tools.stress.sample_folders import disk_with, folders_with


def start(game, files):
    """Returns the format and value of each file that it opens, its notices, and its disk."""
    opened, notices, disk, real = {}, [], disk_with(files), Keeper.open

    def watched(keeper, name, format, **how):
        file = real(keeper, name, format, **how)
        opened[name] = format, file.value
        opened.setdefault(how.get("spare") or name, None)
        notices.extend(keeper._pc.notices)
        return file

    with mock.patch.object(Keeper, "open", watched):
        Sitting(game.load(), disk=disk, remembering=True).do("wait 1").close()
    return opened, " ".join(notices), disk


FILES = {
    name: (game, found[0])
    for game in GAMES.values()
    for name, found in start(game, {})[0].items()
    if found
}
each_file = pytest.mark.parametrize("name", FILES)


def version_of(data):
    return json.loads(data)["version"]


def latest_folder(name):
    return max(folders_with(name), key=lambda files: version_of(files[name]))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_about_names_every_file(game):
    assert set(start(game, {})[0]) == set(game.files)


@each_file
def test_every_version_has_a_sample_which_opens_and_is_written_back_whole(name):
    game, format = FILES[name]
    versions = {version_of(files[name]) for files in folders_with(name)}
    assert versions == set(range(1, format.version + 1))
    for files in folders_with(name):
        opened, notices, _ = start(game, files)
        value = opened[name][1]
        assert value is not None and not notices
        assert start(game, files | {name: format.encode(value)})[0][name][1] == value


def indented(text):
    return json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)


@each_file
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: indented(text).encode("utf-8-sig"),
        lambda text: indented(text).replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\n\n{text}\n".replace("\n", "\r").encode(),
    ],
    ids=["BOM", "UTF-16 and CRLF", "blank lines and CR"],
)
def test_it_is_the_same_however_an_editor_saves_it(name, resave):
    game, files = FILES[name][0], latest_folder(name)
    opened, notices, _ = start(game, files | {name: resave(files[name].decode())})
    assert opened[name][1] == start(game, files)[0][name][1] and not notices


@each_file
@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "goes wrong at line"),
        (lambda data: data.replace(b'"format": "', b'"format": "x'), "its format is not"),
        (lambda data: b"\xfd\x01\x80 of 1987", "another program may have written it"),
        (lambda data: b"[" * 100_000, "nested too deeply"),
        (lambda data: data.ljust(LARGEST_FILE + 1), "larger than 16 MB"),
    ],
    ids=["empty", "cut short", "another kind", "binary", "deep", "large"],
)
def test_a_damaged_one_is_set_aside_whole_with_the_cause(name, damage, why):
    game, files = FILES[name][0], latest_folder(name)
    _, notices, disk = start(game, files | {name: (data := damage(files[name]))})
    assert f"{name} cannot be used" in notices and why in notices
    assert disk.files[f"{name}.BAD1"] == data


@each_file
def test_one_from_a_newer_release_is_left_as_it_is(name):
    game, files = FILES[name][0], latest_folder(name)
    newer = re.sub(rb'"version": \d+', b'"version": 99', files[name])
    _, notices, disk = start(game, files | {name: newer})
    assert f"{name} is from a newer release" in notices and disk.files[name] == newer


@each_file
def test_one_that_is_not_unicode_is_left_as_it_is(name):
    game, files = FILES[name][0], latest_folder(name)
    resaved = files[name].replace(b"{", b'{"by": "Zo\xeb", ', 1)
    _, notices, disk = start(game, files | {name: resaved})
    assert f"{name} is not Unicode; save it again as UTF-8" in notices
    assert disk.files[name] == resaved
