"""Drags, second taps and the text field, in the running page."""

from tests.browser.test_games import DOMINOES, NO_WAITING, play_until, take
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import PHONE
from tools.drivers.browser.player import Player


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def drag(page, start, end):
    line = page.context.new_cdp_session(page)
    for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1), ("End", None)):
        x, y = (a + (b - a) * (share or 0) for a, b in zip(start, end, strict=True))
        points = [] if share is None else [{"x": x, "y": y}]
        line.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def box(page, selector):
    return list(page.locator(selector).bounding_box().values())


def test_drags_play_and_a_second_tap_does_not(visitor, site):
    page = visitor(PHONE | {"device_scale_factor": 1}).new_page()
    storage.replace_stored(storage.visit_quietly(page, site), NO_WAITING)
    player = Player(page, "touch").open(f"{site}?game=cribbage&quick&deal=1").reach_the_squares()
    drag(page, middle(box(page, "#aside .crop")), middle(player.box_of("G")))
    assert player.wait(lambda: player.shows_taken("G"), 20)
    page.tap("#whole-screen")  # A browser drops this tap if it took the drag for a fling.
    page.wait_for_selector("#whole-screen[aria-pressed=true]")
    player.way = "picture"
    player.place("B")
    assert storage.squares_taken(storage.stored(page)) == "GB"

    def played():
        return len(storage.bones_played(storage.stored(page)))

    def has_a_bone():
        return "-" in player.any_play

    player = Player(page, "touch").open(site + DOMINOES)
    play_until(player, has_a_bone)
    bone, before = player.any_play, played()
    drag(page, middle(player.box_of(bone)), middle(box(page, "#stage .crop")))
    assert player.wait(lambda: played() > before or "-" not in player.any_play, 20)

    # The taps carry their own times, so the second is two seconds late however slow the page is.
    line = page.context.new_cdp_session(page)

    def tap(x, y, time):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            words = {"type": kind, "touchPoints": points, "timestamp": time}
            line.send("Input.dispatchTouchEvent", words)

    for delay in (0.1, 1, 2):
        play_until(player, has_a_bone)
        page.wait_for_timeout(2300)
        bone, now = player.any_play, page.evaluate("Date.now() / 1000")
        tap(*(place := middle(player.box_of(bone))), now)
        page.wait_for_timeout(300)
        assert player.wait(lambda: player.any_play, 20)
        seen = played(), set(player.offered)
        if bone not in player.offered:
            tap(*place, now + delay)
            assert not player.wait(lambda seen=seen: (played(), set(player.offered)) != seen, 0.7)


def test_a_dead_key_and_a_paste_reach_the_prompt_on_a_desktop(visitor, site):
    browser = visitor()
    browser.grant_permissions(["clipboard-read", "clipboard-write"])
    player = Player(page := browser.new_page(), "picture").open(f"{site}?game=dos&switches=*")
    page.wait_for_function("() => document.activeElement.id === 'field'")
    page.keyboard.type("jos")
    page.wait_for_function("() => document.getElementById('field').value === 'jos'")
    line = browser.new_cdp_session(page)
    line.send("Input.imeSetComposition", {"text": "^", "selectionStart": 1, "selectionEnd": 1})
    line.send("Input.insertText", {"text": "é"})
    player.until("A>josé ")
    page.keyboard.press("Escape")
    page.evaluate("navigator.clipboard.writeText('dominoes *')")
    page.keyboard.press("Control+V")
    player.until("dominoes *")
    page.keyboard.press("Enter")

    assert player.wait(lambda: "Tab" in player.offered)
    page.mouse.click(*middle(box(page, "#tube")), button="right")
    take(player, "Esc")
    assert player.wait(lambda: "A" not in player.offered)
    page.keyboard.press("Tab")
    assert player.wait(lambda: player.likeliest == "Esc")
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.id") != "tube"
