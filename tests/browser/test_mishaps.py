"""Moves are mixed with all that befalls a page. Each that was shown must then be stored.

MISHAPS_SEED and MISHAPS_ROUNDS in the environment give another run, or a longer one.
"""

import os
import random

from tests.browser.test_saving import has_given_way, take_over
from tools.drivers.browser import storage
from tools.drivers.browser.player import SQUARES, Player, unzipped

SEED, ROUNDS = int(os.getenv("MISHAPS_SEED", "1987")), int(os.getenv("MISHAPS_ROUNDS", "2"))
MOST_SQUARES = 9  # No game is finished, so every move stays on the shelf.
NOTE_THAWS = "addEventListener('pageshow', (event) => event.persisted && console.log('thawed'))"


class Sitting:
    """One person, who remembers which squares of each deal they have seen taken."""

    def __init__(self, browser, site, chance):
        self.browser, self.site, self.chance = browser, site, chance
        self.witness = storage.visit_quietly(browser.new_page(), site)
        self.deal, self.seen = 1, {1: set()}
        self.player = Player(browser.new_page()).open(self.link(1))

    def link(self, deal):
        return f"{self.site}?game=cribbage&quick&deal={deal}&switches=M"

    def note(self):
        assert not self.player.trouble
        if self.player.free_squares:
            self.seen[self.deal] |= set(SQUARES) - self.player.free_squares

    def any_square(self):
        return self.chance.choice(sorted(self.player.reach_the_squares().free_squares))

    def move(self):
        if len(self.seen[self.deal]) >= MOST_SQUARES:
            self.open_another_link()
        self.player.place(self.any_square())
        self.note()

    def leave_in_haste(self, script=""):
        """Leaves while a move is on its way, which may or may not have been shown by then."""
        self.player.choose(self.any_square()).page.wait_for_timeout(self.chance.uniform(0, 40))
        self.player.leave(script)
        self.note()

    def check(self, files):
        stored = storage.squares_by_deal(files)
        for deal, squares in self.seen.items():
            assert squares <= set(stored.get(deal, "")), f"deal {deal} has lost a move"

    def is_back_in_the_game(self):
        return self.seen[self.deal].isdisjoint(self.player.reach_the_squares().free_squares)

    def reload(self):
        self.leave_in_haste("location.reload()")
        self.player.started()

    def open_another_link(self):
        deal = len(self.seen) + 1
        self.leave_in_haste(f"location.href = '{self.link(deal)}'")
        self.deal, self.seen[deal] = deal, set()
        self.player.started()

    def go_away_and_back(self):
        self.leave_in_haste(f"location.href = '{self.site}icon.png'")
        self.player.page.wait_for_url("**/icon.png")
        self.player.page.evaluate("history.back()")
        self.player.started()

    def close_the_tab(self):
        self.leave_in_haste()
        address = self.player.page.url
        self.player.page.close()
        self.player = Player(self.browser.new_page()).open(address)

    def use_a_second_tab(self):
        first, second = self.player, Player(self.browser.new_page()).open(self.link(self.deal))
        # Clearing a site's data also drops its locks. Then the first tab to move keeps the game.
        self.player = take_over(second) if second.state == "off" else second
        self.move()
        assert has_given_way(first)
        first.page.close()

    def clear_the_storage(self):
        storage.clear(self.witness)
        self.move()

    def load_an_earlier_zip(self):
        page = self.player.page
        page.click("#saves-open")
        earlier = self.player.download("#saves-download")
        page.keyboard.press("Escape")
        then = self.deal, {deal: set(squares) for deal, squares in self.seen.items()}
        self.move()
        assert "are loaded" in self.player.load_saves(earlier)
        files = storage.stored(self.witness)
        self.check(unzipped(files[f"REPLACED{sum('.ZIP' in name for name in files)}.ZIP"]))
        self.deal, self.seen = then


MISHAPS = (
    Sitting.reload,
    Sitting.open_another_link,
    Sitting.go_away_and_back,
    Sitting.close_the_tab,
    Sitting.use_a_second_tab,
    Sitting.clear_the_storage,
    Sitting.load_an_earlier_zip,
)


def test_no_move_that_was_shown_is_lost(visitor, site, tmp_path):
    chance, browser, said = random.Random(SEED), visitor(profile=tmp_path), []
    browser.add_init_script(NOTE_THAWS)
    browser.on("console", lambda message: said.append(message.text))
    sitting = Sitting(browser, site, chance)
    for mishap in chance.sample(MISHAPS * ROUNDS, len(MISHAPS) * ROUNDS):
        print(mishap.__name__)
        sitting.move()
        mishap(sitting)
        sitting.check(storage.stored(sitting.witness))
        assert sitting.is_back_in_the_game()
    assert "thawed" in said, "the back/forward cache was never used"
