"""The picture, the sound, and the ways in and out. Each start is slow, so they share a few."""

import io

import numpy as np
from PIL import Image

from tests.sitting import command
from tools.drivers.browser import storage
from tools.drivers.browser.player import Player
from tools.drivers.screen_reader import text_of
from tools.meters import page_meters

NOTE_SOUNDS = """
  window.sounds = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const levels = this.buffer.getChannelData(0);
    sounds.push({ loudest: levels.reduce((a, b) => Math.max(a, b)), audio: this.context });
    start.call(this, when);
  };
"""
IS_KEPT = "(key) => !document.body.dispatchEvent(new KeyboardEvent('keydown', key))"
HOLD_PAD = """(place) => {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === place }));
  navigator.getGamepads = () => [null, { buttons, axes: [0, 0] }];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def is_kept(page, key, **modifiers):
    return page.evaluate(IS_KEPT, {"key": key, "bubbles": True, "cancelable": True, **modifiers})


def picture(page):
    return Image.open(io.BytesIO(page.locator("#picture").screenshot())).convert("RGB")


def test_the_launcher_by_every_kind_of_input(visitor, site):
    page = visitor({"viewport": {"width": 1280, "height": 874}}).new_page()
    page.add_init_script(NOTE_SOUNDS)
    player = Player(page).open(f"{site}?game=%3Cimg+src%3Dx%3E")
    assert "'<img src=x>' is no game" in page.inner_text("#notice")
    page.keyboard.press("Enter")
    player.until("Cribbage Squares")
    assert player.text == command(script="screen").stdout

    shot = picture(page)
    assert abs(shot.width * 3 - shot.height * 4) <= 7
    assert shot.getpixel((shot.width // 50, shot.height // 2)) == (0, 0, 0)
    assert "Cribbage" in text_of(shot)
    assert player.wait(lambda: "Cribbage Squares" in page.get_by_role("log").text_content())
    page.get_by_role("button", name="Settings").press("Enter")  # This is a screen reader's way.
    assert player.wait(lambda: player.likeliest == "Esc")
    page.focus("#tube")
    player.choose("v")
    page.wait_for_function("() => sounds[0]?.loudest > 0.01 && sounds[0].audio.currentTime > 0")
    player.choose("d")
    assert player.wait(lambda: b"mono = true" in storage.stored(page)["SETTINGS.TOML"])
    red, green, blue = np.asarray(picture(page))[20:-20, 20:-20].mean(axis=(0, 1))
    assert green > 2 * max(red, blue)

    page.focus("#tube")
    assert all(is_kept(page, f"F{number}") for number in range(1, 11))
    assert not any(is_kept(page, key) for key in ("F11", "F12"))
    assert not any(is_kept(page, "r", **{held: True}) for held in ("ctrlKey", "metaKey", "altKey"))
    player.choose("Esc").until("Cribbage Squares")
    page.keyboard.press("Alt+Enter")
    page.wait_for_function("() => document.fullscreenElement")

    page.evaluate(HOLD_PAD, 15)
    page.wait_for_selector("#highlight")
    page.evaluate(HOLD_PAD, None)
    player.choose("q")
    page.get_by_role("button", name="Switch on again").click()
    assert player.wait(lambda: player.state == "on")

    def taken():
        return len(storage.squares_taken(storage.stored(page)))

    player.choose("u").until("FIRST CARD").reach_the_squares().choose("F2")
    assert player.wait(taken)
    page_meters.set_hidden(page, True)
    halted = 0
    while taken() != halted:  # The computer would play on until the grid was full.
        halted = taken()
        page.wait_for_timeout(2000)
    assert halted < 16
    page_meters.set_hidden(page, False)
    assert player.wait(lambda: taken() > halted)
