"""A whole game of each, in every way of playing, with a reload in the middle."""

import json
import time

import pytest

from tests.browser.test_phone import MISFITS
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import PATIENCE, PHONE, PHONE_ON_ITS_SIDE
from tools.drivers.browser.firefox import firefox_page
from tools.drivers.browser.player import Player

CRIBBAGE = "?game=cribbage&quick&deal=261225"
DOMINOES = "?game=dominoes&quick&seed=13&switches=*"  # This seed's match is a short one.
NO_WAITING = storage.QUICK_DOMINOES | {"SETTINGS.TOML": b'drawing = "instant"\n'}


def reload(player):
    """A phone is also turned the other way up."""
    if player.way == "buttons":
        is_upright = player.page.viewport_size == PHONE["viewport"]
        player.page.set_viewport_size((PHONE_ON_ITS_SIDE if is_upright else PHONE)["viewport"])
    player.reload()


def play_until(player, done, pick):
    give_up = time.monotonic() + 3 * PATIENCE
    while not (player.look() and done()):
        assert time.monotonic() < give_up, f"the game does not end:\n{player.text}"
        seen = player.text, player.offered
        if key := pick():
            if player.way == "buttons":
                assert player.page.evaluate(MISFITS) == []
            player.choose(key)
        player.wait(lambda seen=seen: (player.text, player.offered) != seen, 3)


def play_cribbage(player):
    def taken():
        return storage.squares_taken(storage.stored(player.page))

    def is_asked():
        return "WHICH SQUARE" in player.text and len(player.offered) > 5

    def go_on():
        return " " in player.offered and " "

    def next_square():
        return min(player.offered.keys() & set("ABCDEFGHIJKLMNOP"), default=go_on())

    play_until(player, is_asked, go_on)
    way = player.way
    player.way = "touch" if way == "buttons" else way  # A finger can also tap the picture itself.
    player.choose("K").way = way
    assert player.wait(taken) and taken() == "K"
    play_until(player, lambda: len(taken()) >= 8, next_square)
    before = taken()
    reload(player)
    play_until(player, lambda: "P" in player.offered, go_on)
    assert taken().startswith(before)
    assert not player.offered.keys() & set(before)
    play_until(player, lambda: "PLAY AGAIN" in player.text, next_square)


def switch_to(player, query):
    """Quits, and switches on again at another address, which is quicker than a new page."""
    play_until(
        player,
        lambda: player.state == "off",
        lambda: min(player.offered.keys() & {"B", "N"}, default=""),
    )
    player.page.evaluate("(query) => history.replaceState(null, '', query)", query)
    player.page.keyboard.press("Enter")
    assert player.wait(lambda: player.state == "on")


def play_dominoes(player):
    def played():
        return storage.bones_played(storage.stored(player.page))

    def history():
        return json.loads(storage.stored(player.page)["DOMINOES.SCR"])["history"]

    play_until(player, lambda: len(played()) >= 4, lambda: player.likeliest)
    before = played()
    reload(player)
    play_until(player, lambda: len(played()) > len(before), lambda: player.likeliest)
    assert played()[: len(before)] == before
    play_until(player, history, lambda: "ANOTHER" not in player.text and player.likeliest)
    assert len(history()) == 1


def play_both(page, site, way, at_the_summary=lambda player: None):
    storage.replace_stored(storage.visit_quietly(page, site), NO_WAITING)
    player = Player(page, way).open(f"{site}index.html{CRIBBAGE}")
    play_cribbage(player)
    at_the_summary(player)
    switch_to(player, DOMINOES)
    play_dominoes(player)


def test_in_firefox(site, tmp_path):
    with firefox_page(tmp_path) as page:
        play_both(page, site, "keys")


@pytest.mark.parametrize("way", ["buttons", "clicks", "keys"])
def test_in_chromium(visitor, site, way):
    def share(player):
        player.choose("X").until("COPIED")
        line, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
        assert line.startswith("Cribbage Squares deal 261225: ")
        assert link == site + CRIBBAGE

    browser = visitor(PHONE | {"device_scale_factor": 1}) if way == "buttons" else visitor()
    browser.grant_permissions(["clipboard-read", "clipboard-write"])
    play_both(browser.new_page(), site, way, share)
