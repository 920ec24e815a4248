"""A whole game of each, in every way of playing, with a reload in the middle."""

import json
import time

import pytest

from tools.building.site.site import SITE
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import PATIENCE, PHONE, PHONE_ON_ITS_SIDE
from tools.drivers.browser.firefox import firefox_page
from tools.drivers.browser.player import Player
from tools.drivers.browser.server import serving
from tools.drivers.browser.tether import Tether
from tools.drivers.browser.webkit import webkit_page

CRIBBAGE = "?game=cribbage&quick&deal=261225"
DOMINOES = "?game=dominoes&quick&seed=13&switches=*"  # This seed's match is a short one.
NO_WAITING = storage.QUICK_DOMINOES | {"SETTINGS.TOML": b'drawing = "instant"\n'}
COUNT_PERSISTS = """
  window.timesAskedToPersist = 0;
  if (navigator.storage) navigator.storage.persist = async () => ++timesAskedToPersist;
"""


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
            player.choose(key)
        player.wait(lambda seen=seen: (player.text, player.offered) != seen, 3)


def play_cribbage(player):
    def taken():
        return storage.squares_taken(storage.stored(player.page))

    def go_on():
        return " " in player.offered and " "

    def next_square():
        return min(player.free_squares, default=go_on())

    play_until(player, lambda: player.free_squares, go_on)
    way = player.way
    player.way = "touch" if way == "buttons" else way  # A finger can also tap the picture itself.
    player.choose("K").way = way
    assert player.wait(taken) and taken() == "K"
    play_until(player, lambda: len(taken()) >= 8, next_square)
    before = taken()
    reload(player)
    play_until(player, lambda: player.free_squares, go_on)
    assert taken().startswith(before)
    assert not player.offered.keys() & set(before)
    play_until(player, lambda: {"X", "Y"} <= player.offered.keys(), next_square)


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
    play_until(player, history, lambda: not history() and player.likeliest)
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


def test_in_webkit_with_a_second_link_and_a_lost_storage_process(tmp_path):
    tether = Tether()
    with serving(SITE, handler=tether.handler) as site, webkit_page(tmp_path) as page:
        play_both(page, site, "keys")
        player = Player(page).open(f"{site}?game=cribbage&quick&deal=5").place("AB")
        player.open(f"{site}?game=cribbage&quick&deal=6").place("C")
        before = storage.stored(page)
        assert storage.squares_by_deal(before) == {5: "AB", 6: "C"}

        # A driven WebKit has its storage in memory, so all must come from the page's own copy.
        tether.is_wanted = True
        page.lose_the_storage_process()
        tether.wait_for_a_new_page()
        player = Player(tether).started().place("D")
        after = storage.stored(tether)
        assert storage.squares_by_deal(after) == {5: "AB", 6: "CD"}
        assert after["DOMINOES.SCR"] == before["DOMINOES.SCR"] and not player.trouble


@pytest.mark.parametrize("way", ["buttons", "clicks", "keys"])
def test_in_chromium(visitor, site, way):
    def share(player):
        assert player.page.evaluate("timesAskedToPersist") == 1
        player.choose("X")
        assert player.wait(lambda: player.page.evaluate("navigator.clipboard.readText()"))
        line, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
        assert "261225" in line and link == site + CRIBBAGE

        # The link has been acted on, so a reload goes on with the next game.
        if way == "keys":
            player.choose("Y").place("B")
            assert player.reload().reach_the_squares().shows_taken("B")
            assert player.choose("F7").wait(lambda: "Y" in player.offered)
            assert player.choose("Y").wait(lambda: player.state == "off")

    browser = visitor(PHONE | {"device_scale_factor": 1}) if way == "buttons" else visitor()
    browser.grant_permissions(["clipboard-read", "clipboard-write"])
    browser.add_init_script(COUNT_PERSISTS)
    play_both(browser.new_page(), site, way, share)
