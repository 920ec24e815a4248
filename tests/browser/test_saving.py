"""Nothing is lost: to a second tab, to a storage that fails, or to a load."""

import json

from retrotoys.cli import main
from tests.app.test_saves_zip import NEW, files_in
from tools.drivers.browser import storage
from tools.drivers.browser.player import Player, unzipped

CRIBBAGE = "?game=cribbage&quick&deal=261225"


def taken(player):
    return storage.squares_taken(storage.stored(player.page))


def has_given_way(player):
    assert player.wait(lambda: player.state == "off")
    return "another tab" in player.page.inner_text("#notice")


def take_over(player):
    player.page.click("#notice .first")
    assert player.wait(lambda: player.state == "on")
    return player


def test_one_tab_at_a_time_has_a_game_and_any_may_take_it_over(visitor, site):
    browser = visitor()
    first = Player(browser.new_page()).open(site + CRIBBAGE).place("AB")
    second = Player(browser.new_page()).open(site + CRIBBAGE)
    assert has_given_way(second)
    assert "Nothing was loaded" in second.load_saves(NEW)
    first.place("C")
    take_over(second).place("D")
    assert has_given_way(first)
    second.page.close()
    assert taken(take_over(first).place("E")) == "ABCDE"


def test_two_players_each_have_the_game_open_in_a_tab(visitor, site):
    browser = visitor()
    bob = Player(browser.new_page()).open(site)
    # Bob types while the players' page loads. With the clock stopped, that wait is never long.
    bob.page.evaluate("performance.now = () => 0")
    bob.choose("P").choose("N").page.keyboard.type("Bob")
    bob.choose("Enter").until("PLAYER: BOB").open(site + CRIBBAGE).place("AB")
    first = Player(browser.new_page()).open(f"{site}{CRIBBAGE}&player=you").place("P")
    bob.place("C").reload().place("D")
    assert taken(first.place("O")) == "PO"
    assert b'"ABCD"' in storage.stored(bob.page)["PLAYER2-CRIBBAGE.TMP"]


def test_saves_travel_as_a_zip_and_come_back_to_a_cleared_storage(
    visitor, site, tmp_path, monkeypatch
):
    player = Player(page := visitor().new_page()).open(site)
    page.click("#saves-open")
    page.click("#saves-download")
    page.locator("#saves-said", has_text="no saves").wait_for()

    # Without the aids, the game that is loaded below would go on in 1987's face.
    player.open(f"{site}{CRIBBAGE}&aids").place("AB")
    page.click("#saves-open")
    (zip_file := tmp_path / "saves.zip").write_bytes(player.download("#saves-download"))
    monkeypatch.setattr("builtins.input", lambda prompt: "y")
    assert main(["load-saves", str(zip_file), "--data-dir", str(tmp_path / "data")]) == 0
    assert storage.squares_taken(files_in(tmp_path / "data")) == "AB"

    assert "CRIBBAGE.TOP cannot be used" in player.offer_saves(NEW | {"CRIBBAGE.TOP": b"{}"})
    assert "<b>.py" in player.offer_saves(NEW | {"toys/<b>.py": b""})
    page.click("#saves-no")
    page.keyboard.press("Escape")
    assert "DOMINOES.TMP" not in storage.stored(page)

    # An owner's manual is read with a library that only then is imported.
    manual = {"CRIBBAGE.INS": "The manual of a café.\r\n".encode("utf-16")}
    assert "are loaded" in player.load_saves(NEW | manual)
    assert player.reach_the_squares().choose("F5").wait(lambda: "I" in player.with_role("command"))
    player.choose("I").until("café")
    page.click("#saves-open")
    kept = player.download("#saves-kept-list button")
    page.keyboard.press("Escape")
    storage.clear(page)
    assert "are loaded" in player.load_saves(kept)
    assert taken(player) == "AB" and storage.stored(page)["DOMINOES.TMP"] == NEW["DOMINOES.TMP"]


def test_a_full_storage_is_told_at_once_and_loses_nothing(visitor, site, tmp_path):
    """The page is not served securely, so it has no locks either."""
    browser, site = visitor(profile=tmp_path), site.replace("127.0.0.1", "plain.test")
    page = storage.visit_quietly(browser.new_page(), site)
    assert page.evaluate("navigator.locks") is None
    tools, origin = browser.new_cdp_session(page), {"origin": page.evaluate("origin")}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    player = Player(page).open(site + CRIBBAGE).place("A")
    assert "no room" in player.trouble
    assert "Nothing was loaded: there is no room" in player.load_saves(NEW)
    player.place("B").reload().place("C")
    tools.send("Storage.overrideQuotaForOrigin", origin)
    assert player.wait(lambda: not player.trouble) and taken(player) == "ABC"
    assert "are loaded" in player.load_saves({"DOMINOES.SCR": NEW["DOMINOES.SCR"]})

    player.reach_the_squares()
    storage.replace_stored(page, theirs := {"CRIBBAGE.TMP": NEW["CRIBBAGE.TMP"]})
    assert has_given_way(player.choose("D")) and "D" in player.free_squares
    assert storage.stored(page)["CRIBBAGE.TMP"] == theirs["CRIBBAGE.TMP"]


def test_with_a_refused_storage_the_game_goes_on_and_can_be_had_as_a_zip(visitor, site, tmp_path):
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(no_site_data))
    player = Player(visitor(profile=tmp_path).new_page()).open(site + CRIBBAGE).place("AB")
    assert "does not allow" in player.trouble
    assert storage.squares_taken(unzipped(player.download("#trouble-download"))) == "AB"
    with player.page.expect_event("dialog") as question:
        player.page.close(run_before_unload=True)
    assert question.value.type == "beforeunload"
