"""The buttons that the spots give, and what a screen reader is told."""

import pytest

from retrotoys.host.web.buttons import buttons_for
from retrotoys.host.web.labels import label_for
from retrotoys.host.web.lines import Layout
from retrotoys.host.web.reading import Announcer, caption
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
        ("Esc", ["|TOTAL= 2   |", "|ESC GOES ON|"], ("GOES ON", "ESC")),
        ("Day 14", ["|14  |"], ("14", "Day")),
        ("6-4", ["|│ 6 │|", "|│ 4 │|"], None),
    ],
)
def test_a_label_comes_from_the_text_under_the_spot(key, lines, expected):
    """The bars mark the spot's edges."""
    before, under, _ = lines[0].split("|")
    spot = Spot(key, 1, len(before) + 1, len(under), len(lines))
    assert label_for(spot, [line.replace("|", "").ljust(40) for line in lines]) == expected


def buttons_of(video, *spots, rows=(), layout=None):
    for spot in spots:
        video.mark(spot)
    buttons = buttons_for(video, [*rows, *video.text()], layout or Layout())
    lines = [[each and each["key"] for each in line["buttons"]] for line in buttons["choices"]]
    return lines, buttons


def test_a_grid_keeps_its_gaps_and_function_keys_stand_apart():
    places = {"A": (2, 2), "C": (2, 10), "E": (6, 6), "F": (6, 10)}
    squares = [Spot(key, *place, 4, 4) for key, place in places.items()]
    legend = [Spot("F7", 25, 1, 4), Spot("F2", 25, 9, 4), Spot("Up", 25, 30)]
    lines, buttons = buttons_of(Video(), *squares, *legend)
    assert lines == [["A", None, "C"], [None, "E", "F"]]
    assert [button["key"] for button in buttons["keys"]] == ["F2", "F7", "Up"]


def test_a_grid_stays_whole_until_its_last_square_is_taken():
    layout = Layout()
    a, b, c, d = (Spot(key, 2 + n // 2 * 4, 2 + n % 2 * 4, 4, 4) for n, key in enumerate("ABCD"))
    assert buttons_of(Video(), a, b, c, d, layout=layout)[0] == [["A", "B"], ["C", "D"]]
    assert buttons_of(Video(), layout=layout)[0] == []
    assert buttons_of(Video(), d, layout=layout)[0] == [[None, None], [None, "D"]]


def test_a_long_list_is_run_together():
    items = [Spot(f"Item{row}", row, 1, 9) for row in range(1, 5)]
    assert len(buttons_of(Video(), *items[:3])[0]) == 3
    assert len(buttons_of(Video(), *items)[0]) == 1


@pytest.mark.parametrize(("rapid", "keys"), [(False, ["S"]), (True, ["S", "Enter"])])
def test_a_default_shares_its_answers_button_unless_that_only_types(rapid, keys):
    spots = Spot("S", 1, 1, 5, rapid=rapid), Spot("Enter", 1, 8, 11, first=True)
    lines, buttons = buttons_of(Video(), *spots, rows=["SIGMA  ENTER=SIGMA"])
    assert lines == [keys]
    assert buttons["choices"][0]["buttons"][-1]["first"]


@pytest.mark.parametrize(("key", "labels"), [(" ", ["NEXT"]), ("Keyboard", ["Keyboard", "NEXT"])])
def test_a_click_anywhere_has_no_second_button_and_says_what_it_does(key, labels):
    (video := Video()).mark_anywhere((key, "", "main"))
    _, buttons = buttons_of(video, Spot("PgDn", 1, 1, 10), rows=["SPACE=NEXT"])
    assert [line["buttons"][0]["label"] for line in buttons["choices"]] == labels


def test_two_buttons_that_say_the_same_are_headed_by_those_over_them():
    spots = [Spot(key, 1 + n // 2, 1 + n % 2 * 7, 5) for n, key in enumerate("cdfq")]
    _, buttons = buttons_of(Video(), *spots, rows=["Cards  Bones", "Start  Start"])
    assert [button["hint"] for button in buttons["choices"][1]["buttons"]] == ["Cards", "Bones"]


def test_the_caption_has_the_sentences_of_a_wide_screen():
    rows = ["║ YOU: 0 ║  12:00:01", "A SPINNER IS A DOUBLET THAT CAN BE PLAYED", "ON ALL SIDES."]
    rows += ["HOW MANY?   SEVEN", "F1=MUTE F2=DEMO F3=VIEW F4=TIP F5=HELP", "THE STATUS LINE."]
    prose = "A SPINNER IS A DOUBLET THAT CAN BE PLAYED ON ALL SIDES.\nHOW MANY? SEVEN"
    assert (caption(Video(), rows), caption(Video(mode="320x200"), rows)) == (prose, "")


def test_a_click_anywhere_has_a_button_and_a_drawn_spot_shows_its_picture():
    video = Video(mode="320x200")
    video.mark_anywhere((" ", "", "main"))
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
