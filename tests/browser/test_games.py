"""A whole game of each, in every way of playing, with a reload in the middle."""

import json

import pytest

from tools.support.web import storage
from tools.support.web.browsers import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from tools.support.web.player import Player

NOT_A_DOUBLE_CLICK = 550
MISFITS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const misfits = [...document.querySelectorAll("#picture, #buttons button")].filter((element) => {
    const { width, height, left, top, right, bottom } = element.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
    return !fits || Math.min(width, height) < 44;
  });
  const isZoomed = visualViewport.scale !== 1;
  const scrolls = isZoomed || scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...misfits.map((element) => element.outerHTML), ...(scrolls ? ["the page"] : [])];
}"""


def choose(player, key):
    if player.way == "buttons":
        assert player.page.evaluate(MISFITS) == []
    player.choose(key).page.wait_for_timeout(0 if player.way == "keys" else NOT_A_DOUBLE_CLICK)


def reload(player):
    """A phone is also turned the other way up."""
    if player.way == "buttons":
        is_upright = player.page.viewport_size == PHONE["viewport"]
        player.page.set_viewport_size((PHONE_ON_ITS_SIDE if is_upright else PHONE)["viewport"])
    player.reload()


def play_until(player, done, pick):
    for _ in range(300):
        if done():
            return
        if player.wait(pick, 1):
            seen = player.text
            choose(player, pick())
            player.wait(lambda seen=seen: player.text != seen, 1)
    raise AssertionError(f"the game does not end:\n{player.text}")


def play_cribbage(player):
    def taken():
        return storage.squares_taken(storage.stored(player.page))

    def next_square():
        return min(player.offered.keys() & set("ABCDEFGHIJKLMNOP"), default=player.likeliest)

    play_until(player, lambda: len(taken()) >= 8, next_square)
    player.until("WHICH SQUARE")
    before = taken()
    reload(player)
    play_until(
        player,
        lambda: "P" in player.offered,
        lambda: "P" not in player.offered and player.likeliest,
    )
    assert taken() == before
    assert not player.offered.keys() & set(before)
    play_until(
        player,
        lambda: "PLAY AGAIN" in player.look().text,
        lambda: "S U M M A R Y" not in player.text and next_square(),
    )
    # The deal's cards, laid from A to P, score this on a desktop too.
    assert "YOU 33 33 33" in " ".join(player.text.split())


def play_dominoes(player):
    def played():
        return storage.bones_played(storage.stored(player.page))

    def history():
        return json.loads(storage.stored(player.page)["DOMINOES.SCR"])["history"]

    choose(player, "F")
    play_until(player, lambda: len(played()) >= 4, lambda: player.likeliest)
    before = played()
    reload(player)
    choose(player.until("A saved hand is waiting"), "F")
    assert player.wait(lambda: "F7" in player.offered)
    assert played()[: len(before)] == before
    play_until(player, history, lambda: "ANOTHER" not in player.text and player.likeliest)
    assert len(history()) == 1


@pytest.mark.parametrize(
    ("browser", "device", "way"),
    [
        ("firefox", DESKTOP, "keys"),
        ("chromium", PHONE, "buttons"),
        ("chromium", DESKTOP, "clicks"),
        ("chromium", DESKTOP, "keys"),
    ],
    ids=["firefox", "touch", "clicks", "keys"],
)
def test_a_game_of_each(visitor, site, browser, device, way):
    page = visitor(device, browser).new_page()
    storage.replace_stored(storage.visit_quietly(page, site), storage.QUICK_DOMINOES)
    player = Player(page, way).open(f"{site}index.html?game=cribbage&quick&deal=261225")
    play_cribbage(player)
    player.open(f"{site}?seed=1").until("Quick game")
    play_dominoes(player)
