"""The player's name where YOU stood, and a game in company."""

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.toys.cribbage.about import ABOUT
from tests.toys.cribbage.playing import SQUARES, cribbage, finish, quick_game, table_rows, words


def test_a_renamed_player_keeps_their_figures_and_has_one_line():
    shared = MemoryDisk()
    for deal, name in enumerate(("YOU", "Ann"), 1):
        game = quick_game(deal=str(deal), disk=PlayersDisk(shared, ABOUT.files, 1, name))
        assert name in game.text and finish(game).events[0]["player"] == name
        game.close()
    anna = PlayersDisk(shared, ABOUT.files, 1, "Anna")
    typed = cribbage("key 1", "type anna", "key Enter Enter", deal="3", disk=anna)
    finish(typed.do("until SHUFFLING", "key Space", "until START", "key Space")).close()
    scores = cribbage("key g", disk=anna, show=True)
    assert [tuple(row[:2]) for row in table_rows(scores)] == [("Anna", "3")]
    for page in ("T", "L"):
        assert words(scores.click(page)).count("Anna") == 2 and "YOU" not in scores.text
        scores.click("Esc")


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Ann", "Bo", "Cy", "Dorothea")])
def test_the_others_look_away_and_the_review_has_every_grid(names):
    sitting = cribbage(f"key {len(names)}", aids=True)
    for answer in (*names, *[30] * len(names)):
        sitting.do(f"type {answer}", "key Enter")
    sitting.do("until SHUFFLING", "key Space")
    for place, name in enumerate(names):
        assert f"{name} plays now. Everyone else, look away!" in words(sitting.do("until START"))
        finish(sitting.do("key Space"), SQUARES[place:] + SQUARES[:place])
    sitting.do("until AGAIN", "key r", "until Par was")
    headings = [f"{game['player']} {game['score']}".split() for game in sitting.events]
    assert sitting.row(4).split()[: 2 * len(names)] == [word for two in headings for word in two]
    first_rows = [
        card[0].replace("T", "10") for game in sitting.events for card in game["grid"][:4]
    ]
    cards = [word[:-1] for word in sitting.row(6).split() if word[-1] in "♠♦♣♥"]
    assert cards[: len(first_rows)] == first_rows
