"""The buttons that the spots give, and what a screen reader is told."""

import pytest

from retrotoys.host.web.buttons import buttons_for
from retrotoys.host.web.labels import label_for
from retrotoys.host.web.reading import Announcer
from retrotoys.pc.machine import SECOND
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video


@pytest.mark.parametrize(
    ("key", "lines", "expected"),
    [
        ("F5", ["|F5=HELP| F7=QUIT"], ("HELP", "F5")),
        ("O", ["|T[O]DAY'S DEAL|"], ("TODAY'S DEAL", "")),
        ("L", ["|┌──────────┐|", "|│LESSON (L)│|"], ("LESSON", "L")),
        ("text", ["|► Text only|"], ("Text only", "")),
        ("N", ["AGAIN? (Y/|N)|"], ("No", "")),
        ("Q", ["|Q QUITS THIS GA|ME"], ("QUITS THIS GAME", "Q")),
        ("A", ["F7 |comes back| here", "   |A> prompt |"], ("A> prompt", "")),
        ("6-4", ["|│ 6 │|", "|│ 4 │|"], None),
    ],
)
def test_a_label_comes_from_the_text_under_the_spot(key, lines, expected):
    """The bars mark the spot's edges."""
    before, under, _ = lines[0].split("|")
    spot = Spot(key, 1, len(before) + 1, len(under), len(lines))
    assert label_for(spot, [line.replace("|", "").ljust(40) for line in lines]) == expected


def buttons_of(video, *spots):
    for spot in spots:
        video.mark(spot)
    buttons = buttons_for(video, video.text())
    lines = [[each and each["key"] for each in line["buttons"]] for line in buttons["choices"]]
    return lines, buttons


def test_a_grid_keeps_its_gaps_and_function_keys_stand_apart():
    places = {"A": (2, 2), "C": (2, 10), "E": (6, 6), "F": (6, 10)}
    squares = [Spot(key, *place, 4, 4) for key, place in places.items()]
    legend = [Spot("F7", 25, 1, 4), Spot("F2", 25, 9, 4), Spot("Up", 25, 30)]
    lines, buttons = buttons_of(Video(), *squares, *legend)
    assert lines == [["A", None, "C"], [None, "E", "F"]]
    assert [button["key"] for button in buttons["keys"]] == ["F2", "F7", "Up"]


def test_a_click_anywhere_has_a_button_and_a_drawn_spot_shows_its_picture():
    video = Video(mode="320x200")
    video.mark_anywhere(" ")
    lines, buttons = buttons_of(video, Spot("6-4", 21, 11, 4, 5), Spot("6-4", 1, 1))
    assert lines == [[" "], ["6-4"]]
    (go_on,), (bone,) = (line["buttons"] for line in buttons["choices"])
    assert (go_on["label"], go_on["first"], go_on["drawn"]) == ("Go on", True, False)
    assert (bone["label"], bone["area"], bone["drawn"]) == ("6-4", [0.25, 0.8, 0.1, 0.2], True)


def test_only_what_is_new_is_said_once_the_screen_is_still_and_never_the_clock():
    announcer, said = Announcer(), []
    screens = [
        ["║ YOU: 0 ║  12:00:01", "────"],
        ["║ YOU: 0 ║  12:00:02", "────"],
        ["║ YOU: 5 ║  12:00:02", "I SET THE 5-3"],
    ]
    for second, rows in enumerate(screens):
        assert announcer.news(rows, second * SECOND) == ""
        said.append(announcer.news(rows, second * SECOND + SECOND // 2))
    assert said == ["YOU: 0\n12:00:01", "", "YOU: 5\nI SET THE 5-3"]
