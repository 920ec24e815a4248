"""The owner's own manuals, as they come off old disks and out of editors."""

import pytest

from retrotoys.host.folder import FolderDisk
from retrotoys.toys.launcher.catalogue import GAMES
from tests.sitting import Sitting

TEXT = "Café ╔═╗\n\tindented\n" + "word " * 30 + "\n" + "x" * 200


def instructions(game, folder):
    return Sitting(game.load(), disk=FolderDisk(folder)).do("key F5")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("encoding", ["cp437", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("end", "case"), [("\n", str.upper), ("\r\n", str.lower), ("\r", str.title)]
)
def test_it_is_shown_whole_in_place_of_ours(tmp_path, game, encoding, end, case):
    data = (TEXT.replace("\n", end) + "\x1arubbish").encode(encoding) + b"\xff\x00\x81"
    (tmp_path / case(game.manual)).write_bytes(data)
    shown = instructions(game, tmp_path).text
    assert "Café ╔═╗" in shown and "        indented" in shown and "rubbish" not in shown
    assert (shown.count("word"), shown.count("x"), shown.count("PAGE 1 OF 1 ")) == (30, 200, 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_one_over_16_mb_is_refused_and_ours_follows(tmp_path, game):
    with (tmp_path / game.manual).open("wb") as file:
        file.truncate(16 * 2**20 + 1)
    sitting = instructions(game, tmp_path)
    assert "larger than 16 MB" in " ".join(sitting.text.split())
    sitting.do("key Space")
    assert "THE BONES" in sitting.text or "THE GAME" in sitting.text
