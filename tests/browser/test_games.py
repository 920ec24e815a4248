"""Both games in every way of playing: by keys, by touch, by clicks and by a screen reader."""

import json
import random
import re
import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as TimedOut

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
GRIDS = "() => [...document.querySelectorAll('#stage .panel')].map((e) => e.clientWidth > 0)"
COUNT_PERSISTS = """
  window.timesAskedToPersist = 0;
  if (navigator.storage) navigator.storage.persist = async () => ++timesAskedToPersist;
"""


def reload(player):
    """A phone is also turned the other way up."""
    if player.way == "touch":
        is_upright = player.page.viewport_size == PHONE["viewport"]
        player.page.set_viewport_size((PHONE_ON_ITS_SIDE if is_upright else PHONE)["viewport"])
    player.reload()


def play_until(player, done, pick=None):
    give_up = time.monotonic() + PATIENCE
    while not (player.look() and done()):
        assert time.monotonic() < give_up, f"the game does not end:\n{player.text}"
        seen = player.text, player.offered
        if key := pick() if pick else player.any_play:
            player.choose(key)
        player.wait(lambda seen=seen: (player.text, player.offered) != seen, 2)


def take(player, *keys):
    for key in keys:
        assert player.wait(lambda key=key: key in player.offered, 60), f"no {key}:\n{player.text}"
        seen = player.text
        player.choose(key).wait(lambda seen=seen: player.text != seen, 2)


def play_cribbage(player):
    def taken():
        return storage.squares_taken(storage.stored(player.page))

    play_until(player, lambda: len(taken()) >= 8)
    before = taken()
    reload(player)
    play_until(player, lambda: player.free_squares)
    assert taken().startswith(before) and not player.free_squares & set(before)
    play_until(player, lambda: {"X", "Y"} <= player.offered.keys())


def play_dominoes(player):
    def played():
        return storage.bones_played(storage.stored(player.page))

    def history():
        scores = storage.stored(player.page).get("DOMINOES.SCR")
        return scores and json.loads(scores)["history"]

    play_until(player, lambda: len(played()) >= 4)
    before = played()
    reload(player)
    play_until(player, lambda: len(played()) > len(before))
    assert played()[: len(before)] == before
    play_until(player, history, lambda: not history() and player.any_play)
    assert len(history()) == 1


def play_both(player, site, at_the_summary=lambda player: None):
    storage.replace_stored(storage.visit_quietly(player.page, site), NO_WAITING)
    play_cribbage(player.open(f"{site}index.html{CRIBBAGE}"))
    at_the_summary(player)
    play_dominoes(player.open(site + DOMINOES))


def review_and_retry(player):
    take(player, "R", "C", "Card 15", "P")
    assert player.wait(lambda: len(player.free_squares) == 2), player.text
    play_until(player, lambda: player.page.evaluate(GRIDS) == [True, False, False])
    assert player.press_on(".tab:last-child").page.evaluate(GRIDS) == [False, False, True]


def take_the_lessons(player, site):
    """A lesson refuses a wrong move, so any is tried. Its last screen offers the key `end`."""
    chance = random.Random(1)

    def any_move():
        moves = [key for key, choice in player.choices.items() if choice["isOnPanel"]]
        fitting = [key for key in moves if "-" not in key or player.choices[key]["drags"]]
        return chance.choice(fitting) if fitting else player.any_play

    for game, end in (("cribbage", "T"), ("dominoes", "Y")):
        player.open(f"{site}?game={game}&lesson&switches=*")
        play_until(player, lambda end=end: end in player.offered, any_move)


def start_dominoes_at_the_prompt(player, site):
    player.open(f"{site}?game=dos&switches=*")
    assert player.wait(lambda: "Enter" in player.offered)
    player.press_on("#field").page.keyboard.type("dominoes ms")
    player.until("A>dominoes ms").choose("Enter")
    assert player.wait(lambda: player.page.evaluate("() => !!document.querySelector('#view.mono')"))


def test_in_firefox(site, tmp_path):
    with firefox_page(tmp_path) as page:
        play_both(Player(page), site)


def test_in_webkit_by_clicks_with_a_second_link_and_a_lost_storage_process(tmp_path):
    tether = Tether()
    with serving(SITE, handler=tether.handler) as site, webkit_page(tmp_path) as page:
        page.ask("SetWindowRect", width=390, height=880)
        play_both(player := Player(page, "clicks"), site, review_and_retry)
        assert page.evaluate("() => document.body.dataset.look") == "close"
        take_the_lessons(player, site)
        start_dominoes_at_the_prompt(player, site)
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


def test_a_game_of_each_and_a_retry_by_touch(visitor, site):
    def share_and_retry(player):
        assert player.page.evaluate("timesAskedToPersist") == 1
        assert player.choose("X").wait(lambda: player.page.evaluate("window.shared"))
        line, link = player.page.evaluate("shared.text").splitlines()
        assert "261225" in line and link.startswith(site + CRIBBAGE)
        take(player, "Enter")
        review_and_retry(player)

    browser = visitor(PHONE | {"device_scale_factor": 1})
    browser.add_init_script(COUNT_PERSISTS + "navigator.share = async (it) => window.shared = it;")
    play_both(Player(browser.new_page(), "touch"), site, share_and_retry)


def test_both_lessons_and_the_prompt_by_touch(visitor, site):
    player = Player(visitor(PHONE | {"device_scale_factor": 1}).new_page(), "touch")
    take_the_lessons(player, site)
    start_dominoes_at_the_prompt(player, site)


def test_a_game_of_each_from_the_accessibility_tree_alone(visitor, site):
    """Here the wording is the point: the names must be enough to play by."""
    browser = visitor()
    browser.grant_permissions(["clipboard-read", "clipboard-write"])
    page = browser.new_page()
    storage.replace_stored(storage.visit_quietly(page, site), NO_WAITING)
    wanted = "End |Square |The .-., which fits|First card|Next|Go on|Continue|Keep|Draw"

    def play(query, ending):
        page.goto(site + query)
        give_up, heard = time.monotonic() + PATIENCE, ""
        while not re.search(ending, tree := page.get_by_role("region").aria_snapshot()):
            assert time.monotonic() < give_up, tree
            names, heard = re.findall(r'button "(.*?)"', tree), heard + tree
            if name := next((name for name in names if re.match(wanted, name)), None):
                with suppress(TimedOut):
                    page.get_by_role("button", name=name, exact=True).press("Enter", timeout=500)
            page.wait_for_timeout(100)
        return heard

    heard = play(CRIBBAGE, 'button "Share"')
    assert re.search(r'cell "\w+ of hearts"', heard) and re.search(r'"Square .*makes \d', heard)
    assert "card to place" in page.get_by_role("log").text_content() + heard
    page.get_by_role("button", name="Share").press("Enter")
    page.wait_for_function("async () => (await navigator.clipboard.readText()).includes('261225')")
    assert "On the table" in play(DOMINOES, "match is over")
