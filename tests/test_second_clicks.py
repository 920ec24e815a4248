"""Nothing that does harm comes up under the last click, and the monkey's watch would notice."""

import pytest

from retrotoys.host.live.second_click import LastClick
from retrotoys.toys.common.legends import mark_legend
from tests.sitting import Sitting
from tests.toys.cribbage.playing import SQUARES, cribbage, finish, quick_game
from tests.toys.dominoes.playing import dominoes, events, resumed, staged_hand
from tools.stress.second_clicks import SecondClicks

every_look = pytest.mark.parametrize(
    "look", [{}, {"mono": True}, {"text": True}, {"purist": True}], ids=str
)
with_legends = pytest.mark.parametrize("look", [{}, {"mono": True}, {"text": True}], ids=str)


def faults_after(sitting, spot, seconds=2):
    """Clicks that spot, and gives what the watch finds at once and as the screen settles."""
    watch = SecondClicks(sitting)
    sitting.do(f"click {spot.row} {spot.column}")
    return [fault for pause in (0, seconds) if sitting.wait(pause) for fault in watch.faults()]


def lowest(sitting, key):
    return max((spot for spot in sitting.spots if spot.key == key), key=lambda spot: spot.row)


def two_screens(first, question, second, *, mode="80x25"):
    """A toy whose first legend leads to a second, in the same row."""

    async def toy(pc):
        pc.write(25, 1, first)
        mark_legend(pc, 25, 1, first)
        await pc.key()
        pc.screen(mode)
        pc.write(10, 1, question)
        pc.write(25, 1, second)
        mark_legend(pc, 25, 1, second)
        await pc.key()

    return Sitting(toy).wait(0)


@pytest.mark.parametrize(
    ("first", "question", "second", "harm"),
    [
        ("W=WAIT", "", "Q=QUIT", "quits"),
        ("W=WAIT", "", "     X=DROP", "drops"),
        ("W=WAIT", "GIVE UP THIS GAME?", "Y=YES  N=NO", "gives up"),
        ("W=WAIT", "GO ON WITH IT?", "N=NO  Y=YES", "drops"),
        ("Q=QUIT", "RESIGN?", "Y=YES  N=NO", "resigns"),
        ("W=WAIT", "", "      X=DROP", None),
        ("W=WAIT", "DROP IT?", "N=NO, DO NOT DROP  Y=YES", None),
        ("X=DROP", "DROP IT?", "Y=YES  N=NO", None),
    ],
)
def test_the_watch_reads_a_screen_that_it_has_never_seen(first, question, second, harm):
    sitting = two_screens(first, question, second)
    faults = faults_after(sitting, sitting.spots[0])
    assert all(f"which {harm}," in fault for fault in faults) and bool(faults) == bool(harm)


def test_the_watch_compares_places_across_screen_widths():
    sitting = two_screens(" " * 20 + "W=WAIT", "", " " * 10 + "Q=QUIT", mode="40x25")
    assert faults_after(sitting, sitting.spots[0])


def test_the_watch_follows_a_pads_highlight():
    sitting = two_screens("W=WAIT", "DROP IT?", "          Y=YES  N=NO")
    watch = SecondClicks(sitting)
    sitting.do("pad A")
    with pytest.raises(AssertionError, match="highlight"):
        watch.check()


@with_legends
def test_every_cell_of_halt_takes_the_game_up_again(look):
    sitting = quick_game(**look).do("type abcde", "wait 1")
    halt = sitting.spot("Esc")
    for click in (f"click {row} {column}" for row in halt.rows for column in halt.columns):
        assert "HALTED" in sitting.do(click, "wait 2").text
        assert "WHICH SQUARE" in sitting.do(click).text
    assert not faults_after(sitting, halt)
    assert "WHICH SQUARE" not in sitting.click("Q", "Y").wait(1).text


@with_legends
def test_halt_takes_up_the_count_again(look):
    sitting = quick_game(**look).do(f"type {SQUARES}", "until ROW 1", "wait 1")
    halt = sitting.spot("Esc")
    assert not faults_after(sitting, halt) and "HALTED" in sitting.text
    assert "HALTED" not in sitting.do(f"click {halt.row} {halt.column}").text


@every_look
@pytest.mark.parametrize(("aside", "way_back"), [("F7", "N"), ("F5", "Esc")])
def test_the_way_back_to_a_halt_or_the_summary_is_safe(look, aside, way_back):
    sitting = quick_game(**look)
    for lines in (["key Esc"], ["key Esc", f"type {SQUARES}", "until ROW 1", "key Esc"]):
        sitting.do(*lines, f"key {aside}", "wait 1")
        assert not faults_after(sitting, sitting.spot(way_back)) and "HALTED" in sitting.text
    sitting.do("key Esc", "until AGAIN", "wait 1", f"key {aside}", "wait 1")
    assert not faults_after(sitting, sitting.spot(way_back)) and "AGAIN" in sitting.text


@every_look
def test_giving_up_a_second_game_does_not_end_the_sitting_too(look):
    sitting = finish(quick_game(**look)).do("until AGAIN", "key Y", "until START OF", "key Space")
    sitting.do(f"type {SQUARES}", "until ROW 1", "key Esc")
    assert not faults_after(sitting, sitting.spot("Q"))
    assert not faults_after(sitting, sitting.spot("Y")) and "AGAIN" in sitting.text


@with_legends
def test_leaving_the_deal_question_does_not_leave_the_game(look):
    sitting = cribbage("wait 1", show=True, **look).click("D")
    go_back = next(spot for spot in sitting.spots if spot.key == "Esc" and spot.row < 25)
    assert not faults_after(sitting, go_back)
    assert not sitting.wait(10).click("B").program.running


def in_a_hand(view, **look):
    return resumed(staged_hand(["4-5"]), **look).do("until YOUR BONE", f"key {view}")


def in_the_review(view, **look):
    sitting = in_a_hand(view, **look).do("key F6", "wait 1")
    return sitting, lowest(sitting, "Esc")


def at_the_lessons_start(view, **look):
    saved = dominoes("wait 9", quick=True).disk if view == "F3" else None
    sitting = dominoes("until GO ON", lesson=True, disk=saved, **look)
    return sitting, sitting.spot("F8")


def reviewing_after_a_match(view, **look):
    sitting = in_a_hand(view, **look).do("key F8 Y", "until ANOTHER MATCH")
    sitting.click("F6").wait(1)
    return sitting, min((s for s in sitting.spots if s.key == "Esc"), key=lambda spot: spot.row)


def resigning(view, **look):
    sitting = in_a_hand(view, **look).click("F8")
    return sitting, max((s for s in sitting.spots if s.key == "Y"), key=lambda spot: spot.column)


WAYS_OUT = [in_the_review, at_the_lessons_start, reviewing_after_a_match, resigning]


@pytest.mark.parametrize("view", ["Tab", "F3"])
@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("reach", WAYS_OUT)
def test_dominoes_keeps_its_ways_to_quit_clear_of_the_last_click(reach, mono, view):
    sitting, spot = reach(view, mono=mono)
    assert not faults_after(sitting, spot, seconds=5)
    assert not sitting.wait(5).click("F7").wait(2).program.running


@pytest.mark.parametrize(
    ("reach", "view"),
    [
        (in_the_review, "Tab"),
        (in_the_review, "F3"),
        (at_the_lessons_start, "F3"),
        (reviewing_after_a_match, "F3"),
        (resigning, "Tab"),
    ],
)
def test_the_watch_finds_those_faults_if_nothing_is_guarded(reach, view, monkeypatch):
    monkeypatch.setattr(LastClick, "live", lambda self, spot, video, now: [spot])
    assert faults_after(*reach(view), seconds=5)


@pytest.mark.parametrize("view", ["Tab", "F3"])
def test_quit_keeps_its_cells_ignores_the_second_click_and_obeys_a_third(view):
    quit = in_a_hand(view).spot("F7")
    sitting, done = in_the_review(view)
    click = f"click {done.row} {max(done.column, quit.column)}"
    assert sitting.do(click, "wait 2").spot("F7") == quit
    assert sitting.do(click, "wait 2").program.running
    assert not sitting.do(click, "wait 2").program.running


def test_a_guarded_no_still_answers():
    sitting, done = reviewing_after_a_match("F3")
    sitting.do(f"click {done.row} {done.column}", "wait 10").click("N").wait(2)
    assert events(sitting, "match_end") and not sitting.program.running
