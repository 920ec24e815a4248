"""What a screen declares, and the kit that asks, confirms, picks and shows the menu."""

import json
from functools import partial

import pytest

from retrotoys.host.live.controls import Choose
from retrotoys.host.live.mouse import Mouse, Pointer
from retrotoys.pc import Choice, Drag
from retrotoys.toys.common.asking import ask, confirm, pick
from retrotoys.toys.common.look import bar, page
from retrotoys.toys.common.menu import Entry, Menu, game_menu
from tests.sitting import Sitting

AGAIN, REVIEW = Choice("Y", "Play again", "main"), Choice("R", "Review")


async def game(pc, mode="80x25", has_bar=True):
    async def resign():
        pc.log("resigns", it=await confirm(pc, "Resign?", "You lose.", keep="Stay", lose="Resign"))

    async def scores():
        with pc.modal("Tab"):
            rows = [[f"Game {number}"] for number in range(1, 21)]
            picked = await pick(pc, "Scores", ["Game"], rows, REVIEW, labels=[r[0] for r in rows])
            pc.log("picked", it=tuple(picked))

    ways, extras = [Entry("S", "Scores", scores)], [Entry("F4", "Hint")]
    menu = partial(Menu, "Toy", ways, extras, Entry("F8", "Resign", resign))
    pc.screen(mode)
    with game_menu(pc, menu, lambda: pc.log("redraw", it=pc.aids), corner=1):
        if has_bar:
            bar(pc, AGAIN, REVIEW)
        while True:
            pc.log("answer", it=await ask(pc, also=["F4"]))


def logged(sitting):
    return [(event["event"], event["it"]) for event in sitting.events]


@pytest.mark.parametrize("mode", ["80x25", "40x25", "320x200"])
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("key Enter", "Y"),
        ("key x r", "R"),
        ("key Right Enter", "R"),
        ("pad A", "Y"),
        ("pad Right A", "R"),
        ("choose R", "R"),
        ("key Tab F4", "F4"),
        ("key Right Right Enter F4", "F4"),
    ],
)
def test_every_kind_of_input_takes_what_is_offered(mode, line, answer):
    assert logged(Sitting(partial(game, mode=mode)).do(line)) == [("answer", answer)]


def test_a_script_reads_labels_roles_and_words():
    script = Sitting(game).script
    spots = [(one["name"], one["label"], one["role"]) for one in json.loads(script.do("spots"))]
    assert spots == [tuple(AGAIN), tuple(REVIEW), ("Tab", "Menu", "command")]
    script.do("key Tab s")
    assert json.loads(script.do("words"))[:4] == ["Scores", "Page 1 of 3", ["Game"], ["Game 1"]]


def test_words_and_panels_go_with_their_rows():
    async def toy(pc):
        page(pc, "Title")
        pc.say(9, "Nine.")
        pc.panel("grid", (9, 1, 5, 5))
        await pc.key()
        pc.cls(9, 10)
        await pc.key()

    sitting = Sitting(toy)
    video = sitting.machine.video
    assert (video.lines(), video.panels) == (["Title", "Nine."], {"grid": (9, 1, 5, 5)})
    sitting.press("x")
    assert (video.lines(), video.panels) == (["Title"], {})


def test_a_screen_with_no_bar_shows_the_menu_only_to_a_pointer():
    sitting = Sitting(partial(game, has_bar=False))
    assert "MENU" not in sitting.text
    assert "MENU" in sitting.do("click 12 12").row(1)
    assert "Scores" in sitting.click("Tab").text
    assert "MENU" not in sitting.press("Esc").text


def test_a_pads_start_opens_the_menu_and_closes_it():
    sitting = Sitting(game)
    before = sitting.text
    assert "Resign" in sitting.do("pad Start").text
    assert sitting.do("pad Start").text == before


@pytest.mark.parametrize(("answer", "resigns"), [("y", True), ("Enter", False), ("Esc", False)])
def test_only_the_harmful_answer_confirms(answer, resigns):
    assert logged(Sitting(game).press("Tab", "F8", answer)) == [("resigns", resigns)]


def test_a_pad_starts_on_the_answer_that_keeps():
    assert logged(Sitting(game).press("Tab", "F8").do("pad A")) == [("resigns", False)]


@pytest.mark.parametrize(
    ("keys", "picked"),
    [("Enter", ("Enter", 0)), ("PgDn Down Enter", ("Enter", 9)), ("PgUp Down r", ("R", 17))],
)
def test_a_list_turns_its_pages_and_says_which_row_was_meant(keys, picked):
    assert logged(Sitting(game).do(f"key Tab s {keys}")) == [("picked", picked)]


def test_the_menu_comes_back_from_a_page_that_it_opened():
    assert "Resign" in Sitting(game).press("Tab", "s", "Tab").text


@pytest.mark.parametrize("purist", [False, True])
def test_aids_changes_the_face_whatever_chose_it(purist):
    sitting = Sitting(game, purist=purist).do("key Tab a Esc", "key Tab a Esc")
    assert logged(sitting) == [("redraw", True), ("redraw", False)]


@pytest.mark.parametrize(
    ("start", "end", "taken"),
    [((20, 5), (8, 30), ["6-4", "B"]), ((20, 5), (12, 12), []), ((12, 12), (8, 30), [])],
)
def test_a_drag_takes_its_choices_only_from_its_source_to_its_target(start, end, taken):
    async def toy(pc):
        bone = 20, 5, 3, 3
        pc.offer(Choice("6-4", "The 6-4", "move"), bone, drags=[Drag(bone, (8, 30, 2, 2), "B")])
        await pc.key()

    video, mouse = Sitting(toy).machine.video, Mouse()
    mouse.see(video)
    mouse.follow(Pointer("press", start), video, 0)
    acts = mouse.follow(Pointer("release", end), video, 0)
    assert [act.name for act in acts if isinstance(act, Choose)] == taken
