"""Nothing is lost: to a second tab, to a storage that fails, to a load or to a closed tab."""

import json
from pathlib import Path

from retrotoys.cli import main
from tests.app.test_saves_zip import NEW, files_in
from tools import web_tabs
from tools.drivers.browser import storage
from tools.drivers.browser.player import Player

CRIBBAGE = "?game=cribbage&quick&deal=261225"


def place(player, squares):
    """Goes on through any notice or halt, and plays those squares."""
    for square in squares:
        while not player.wait(lambda square=square: square in player.offered, 1):
            player.choose(player.likeliest or " ")
        player.choose(square)
        assert player.wait(lambda square=square: square not in player.offered and player.offered)


def taken(player):
    return storage.squares_taken(storage.stored(player.page))


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path())


def test_a_second_tab_saves_nothing_and_saves_travel_as_a_zip(visitor, site, tmp_path, monkeypatch):
    browser = visitor()
    first = Player(browser.new_page()).open(site + CRIBBAGE)
    place(first, "AB")
    second = Player(browser.new_page()).open(site + CRIBBAGE).until("Another copy of retrotoys")
    place(second, "C")
    second.until("NOT SAVED")
    place(first, "D")
    assert taken(first) == "ABD"
    second.page.click("#saves-open")
    second.offer_saves(NEW)
    second.page.click("#saves-yes")
    second.page.get_by_text("is using CRIBBAGE").wait_for()
    second.page.close()

    page, mine = first.page, storage.stored(first.page)
    page.click("#saves-open")
    monkeypatch.setattr("builtins.input", lambda prompt: "y")
    zip_file = downloaded(page, "Download saves")
    assert main(["load-saves", str(zip_file), "--data-dir", str(tmp_path)]) == 0
    assert storage.squares_taken(files_in(tmp_path)) == "ABD"

    assert "CRIBBAGE.TOP cannot be used" in first.offer_saves(NEW | {"CRIBBAGE.TOP": b"{}"})
    assert "<b>.py" in first.offer_saves(NEW | {"toys/<b>.py": b""})
    page.click("#saves-no")
    assert storage.stored(page).keys() == mine.keys()
    assert "It replaces your CRIBBAGE" in first.offer_saves(NEW)
    page.click("#saves-yes")
    kept = downloaded(page, "REPLACED1.ZIP")
    assert storage.stored(page)["DOMINOES.TMP"] == NEW["DOMINOES.TMP"]
    first.offer_saves(kept.read_bytes())
    page.click("#saves-yes")
    page.get_by_role("button", name="REPLACED2.ZIP").wait_for()
    assert taken(first) == "ABD"


def test_without_locks_a_full_storage_and_another_tabs_save_show_not_saved(visitor, site, tmp_path):
    browser, site = visitor(profile=tmp_path), site.replace("127.0.0.1", "plain.test")
    page = storage.visit_quietly(browser.new_page(), site)
    assert page.evaluate("navigator.locks") is None
    tools, origin = browser.new_cdp_session(page), {"origin": page.evaluate("origin")}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    player = Player(page).open(site + CRIBBAGE)
    place(player, "AB")
    player.until("NOT SAVED")
    assert page.inner_text("#trouble") == "NOT SAVED: there is no room left"
    tools.send("Storage.overrideQuotaForOrigin", origin)
    place(player, "CDE")
    assert taken(player) == "ABCDE"
    assert "NOT SAVED" not in player.look().text + page.inner_text("#trouble")

    theirs = {"CRIBBAGE.TMP": NEW["CRIBBAGE.TMP"]}
    storage.replace_stored(page, theirs)
    place(player, "FG")
    player.until("NOT SAVED")
    assert storage.stored(page) == theirs


def test_a_refused_storage_shows_not_saved_and_plays_on(visitor, site, tmp_path):
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(no_site_data))
    player = Player(visitor(profile=tmp_path).new_page()).open(site + CRIBBAGE)
    place(player, "AB")
    player.until("NOT SAVED")
    assert player.page.inner_text("#trouble") == "NOT SAVED: the browser does not allow it"


def test_closed_tabs_lose_no_move_that_was_shown():
    assert web_tabs.run(tabs=2, seed=1) > 0
