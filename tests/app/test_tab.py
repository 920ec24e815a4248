"""The Python that runs in a page, driven here as the page's worker drives it."""

import json
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from retrotoys.app import saves_zip
from retrotoys.app.address import link, read_address, to_go_on
from retrotoys.app.catalogue import GAMES
from retrotoys.app.page import Tab
from retrotoys.host.errors import UserError
from retrotoys.host.live import pace
from retrotoys.pc import PC, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The live loop's clock moves only when a test moves it."""
    monkeypatch.setattr(Page, "nanoseconds", 0)
    monkeypatch.setattr(pace, "time", SimpleNamespace(perf_counter_ns=lambda: Page.nanoseconds))


class Page:
    nanoseconds = 0

    def __init__(self, query, parts=()):
        self.dots, self.text, self.view = None, "", {}
        self.has_stored, self.query, self.finishes = False, query, 0
        self.tab = Tab("https://example.org/toys/", self.take)
        for part in parts:
            self.tab.warming.add(part, [])
        assert self.tab.switch_on(query) == ""
        self.pass_time()

    def take(self, update):
        assert self.has_stored, "something is shown before its step has been stored"
        self.query = update.get("query", self.query)
        self.finishes += update.get("finished", 0)
        self.text = update.get("text", self.text)
        self.view = update.get("view", self.view)
        if band := update.get("band"):
            lines = np.array(band["colours"])[list(band["dots"])].reshape(-1, band["width"])
            if len(lines) == band["height"]:
                self.dots = lines
            self.dots[band["top"] : band["top"] + len(lines)] = lines

    def pass_time(self, *events):
        for step in range(40):
            self.has_stored = False
            self.tab.step(json.dumps([] if step else events))
            self.tab.disk.note_stored()
            self.tab.disk.note_shown()
            self.has_stored = True
            self.tab.finish_step()
            Page.nanoseconds += 10**8

    def press(self, *keys):
        for key in keys:
            event = {"type": "key", "key": key, "code": "", "repeat": False, "leftAlt": False}
            self.pass_time(event)
        return self


@pytest.mark.parametrize("switches", ["C", "M"])
def test_the_page_has_the_screens_dots_and_text_and_only_once_the_move_is_stored(switches):
    page = Page(f"game=cribbage&quick&deal=261225&switches={switches}").press(" ", "a", "f")
    assert b'"squares": "AF"' in page.tab.disk.files["CRIBBAGE.TMP"]
    video = page.tab._machine.video
    picture = raster.picture(video, raster.blink_at(video, page.tab._machine.now)[0])
    assert (page.dots == np.array(raster.colours(video, "green"))[picture]).all()
    assert page.text.splitlines() == video.text()


def stored_again(files):
    """The files as JavaScript hands them over."""
    return [(name, SimpleNamespace(to_bytes=data.__bytes__)) for name, data in files.items()]


def test_a_link_is_acted_on_until_the_first_move_and_then_a_reload_goes_on_with_the_game():
    page = Page("game=cribbage&quick&deal=today&switches=M")
    assert "deal=today" in page.query
    page.press(" ", "a")
    assert page.query == "game=cribbage&quick&switches=M&resume"
    assert page.tab.switch_on(page.query) == ""
    page.pass_time()
    page.press(" ", "f")
    assert b'"squares": "AF"' in page.tab.disk.files["CRIBBAGE.TMP"]
    assert not page.finishes
    assert page.press(*"bcdeghijklmnop", *" " * 20).finishes == 1


@pytest.mark.parametrize(
    ("query", "game", "expected"),
    [
        ("game=dominoes&lesson&seed=3&x=%26", "dominoes", "game=dominoes&seed=3&x=%26&resume"),
        ("deal=5&switches=M", "launcher", "switches=M"),
        ("game=dos&deal=5", "cribbage", "game=cribbage&resume"),
    ],
)
def test_the_address_that_goes_on_keeps_all_but_what_begins_a_game(query, game, expected):
    assert to_go_on(query, game) == expected


def test_unstored_moves_that_another_tab_replaces_are_kept_as_a_zip():
    theirs = Page("game=cribbage&quick&deal=6").press(" ", "p").tab.disk.files
    tab = Page("game=cribbage&quick&deal=5").press(" ", "a").tab
    mine = dict(tab.disk.files)
    tab.disk.note_cut_off()
    tab.see_files(stored_again(theirs))
    text, _ = tab.give_way()
    assert "another tab" in text and tab.disk.files["CRIBBAGE.TMP"] == theirs["CRIBBAGE.TMP"]
    assert saves_zip.unpack(tab.zipped("REPLACED1.ZIP")[0]).files == mine


def test_two_players_tabs_hold_different_locks_and_each_reload_goes_on_as_its_own_player():
    page = Page("").press(*"pnBob", "Enter")
    assert page.tab.switch_on("game=cribbage&quick&deal=5&player=Eve") == ""  # She is not added.
    page.pass_time()
    assert page.press(" ", "a").query == "game=cribbage&quick&player=Bob&resume"
    assert page.tab.disk.stems_in_use() == ["PLAYER2-CRIBBAGE"]
    other = Page("")
    other.tab.see_files(stored_again(page.tab.disk.files))
    other.tab.switch_on("game=cribbage&quick&player=you")
    other.pass_time()
    assert other.press(" ", "b").tab.disk.stems_in_use() == ["CRIBBAGE"]
    page.tab.see_files(stored_again(other.tab.disk.files))
    assert not page.tab.disk.contested and page.tab.switch_on(page.query) == ""
    page.pass_time()
    assert b'"squares": "AF"' in page.press(" ", "f").tab.disk.files["PLAYER2-CRIBBAGE.TMP"]


def test_a_windows_settings_are_not_offered():
    page = Page("").press("s")
    seen = page.text + page.press("m").text + page.press("m").text
    assert all(words in seen for words in ("Volume", "Phosphor", "Face"))
    assert not any(words in seen for words in ("Look", "Contrast", "Full screen", "Kiosk"))


def test_an_address_means_what_the_command_line_does():
    request = read_address("game=Cribbage&quick&deal=261225&switches=/M+s&seed=-7&kiosk&x=1")
    assert (request.game, request.seed) == ("cribbage", -7)
    assert request.options == {"quick": True, "deal": "261225"}
    assert request.settings == {"mono": True, "sound": False}
    assert read_address("game=dominoes&aids").settings == {"aids": True, "purist": False}
    assert read_address("game=dos").game == "dos"
    assert read_address("game=cribbage&lesson").options == {"lesson": True}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("game=run", "'run' is no game"),
        ("game=--kiosk", "'--kiosk' is no game"),
        ("switches=--kiosk", "'--kiosk' is no switch"),
        ("game=cribbage&deal=0", "^deal: .*999999"),
        ("game=dominoes&deal=0", "^deal: a deal is a number"),
        ("seed=one", "^seed: .*'one'$"),
        ("quick=no", "quick takes no value"),
        ("seed=" + "9" * 5000, "longer than 100"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_value_is_named(query, message):
    with pytest.raises(UserError, match=message):
        read_address(query)


def test_a_result_has_a_link_only_where_the_host_has_an_address():
    machine, copied = Machine(Settings()), []
    machine.copy = copied.append
    pc, again = PC(machine, MemoryDisk(), 0), {"game": "cribbage", "quick": True, "deal": 1}
    pc.copy("58", again=again)
    machine.link = lambda words: link("https://example.org/", words)
    pc.copy("58", again=again)
    assert copied == ["58", "58\nhttps://example.org/?game=cribbage&quick&deal=1"]


@pytest.mark.parametrize("game", ["dominoes", "cribbage"])
def test_a_link_to_a_game_warms_up_only_that_game(game, monkeypatch):
    finished = []

    def noting(about):
        yield from about.warm_up()
        finished.append(about.name)

    for name, about in GAMES.items():
        monkeypatch.setitem(GAMES, name, about._replace(warm_up=partial(noting, about)))
    Page(f"game={game}&quick&switches=M*", ["play", *GAMES])
    assert finished == [game]


def test_lulls_in_the_launcher_warm_up_every_game_that_has_come(monkeypatch):
    monkeypatch.setattr("retrotoys.app.page.time", SimpleNamespace(perf_counter=lambda: 0))
    warmed = []
    for name, about in GAMES.items():
        monkeypatch.setitem(
            GAMES, name, about._replace(warm_up=partial(map, warmed.append, [name]))
        )
    page = Page("", ["dominoes"])
    assert warmed == ["dominoes"]
    page.tab.warming.add("cribbage", [])
    page.pass_time()
    assert warmed == ["dominoes", "cribbage"]


def test_a_mute_is_shown_first_and_then_saved_even_if_the_pc_is_switched_off_at_once():
    page = Page("game=dominoes&switches=*")
    key = {"type": "key", "key": "F1", "code": "", "repeat": False, "leftAlt": False}
    page.tab.step(json.dumps([key]))
    assert page.tab.finish_step() == 0 and "F1=MUTE" not in page.text
    assert not page.tab.disk.exists("settings.toml")
    page.tab.switch_off()
    assert b"sound = false" in page.tab.disk.read("settings.toml")
