"""Whole data folders as 1.1.0 and 1.2.0 wrote them. What is expected is what their screens showed.

Each release played a match for a dollar, five bones of another, a game of Cribbage Squares as Zoë,
and a card of deal 7, on F. The folder of 1.0.0 is in test_old_folder.py.
"""

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc import PC
from retrotoys.pc.machine import Machine
from retrotoys.toys.cribbage.saves import keeping
from retrotoys.toys.dominoes.saves import files, preferences
from tools.drivers.sitting import load_settings
from tools.stress.sample_folders import SAMPLES, disk_with, files_in


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_it_opens_whole(release):
    disk = disk_with(files_in(SAMPLES / f"release-{release}"))
    settings, problems = load_settings(disk)
    assert (settings.phosphor, settings.volume, settings.level) == ("amber", 8, "easy")
    (machine := Machine(settings)).remembering = True
    pc = PC(machine, disk, 0)
    for game in (GAMES["dominoes"], GAMES["cribbage"]):
        game.check(pc)
    assert problems == pc.notices == []

    dominoes = files.Saves(keeper := files.dominoes_keeper(pc))
    [match] = dominoes.ledger.history
    assert "threes 60 easy 66 30 100 D" in match and dominoes.ledger.pots == (10100, 9900)
    assert dominoes.hand.match.options.game == "fives"
    assert len(dominoes.hand.position.table.bones()) == 5
    assert preferences.Remembered(pc, keeper).value.border == 2

    cribbage = keeping.Saves(keeping.keeper(pc))
    assert [(top.name, top.score, top.par) for top in cribbage.standings.top_ten] == [
        ("Zoë", 20, 50)
    ]
    [[game]] = (sitting.current for sitting in cribbage.shelf.sittings if sitting.current)
    taken = [
        letter for letter, card in zip("ABCDEFGHIJKLMNOP", game.grid.squares, strict=True) if card
    ]
    assert game.stack.deal == 7 and taken == ["F"]
