"""The monkey finds each fault that is planted in a small toy, and none in a sound one."""

from dataclasses import replace
from importlib import import_module

import pytest
from PIL import Image

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import ask, confirm
from retrotoys.toys.common.look import MENU, bar, page, tell
from retrotoys.toys.common.pager import browse
from tests.sitting import Sitting, command
from tools import monkey, screenshots
from tools.drivers.whereabouts import ORIGINALS
from tools.walking import rules
from tools.walking.lettering import contrast
from tools.walking.screen import Start
from tools.walking.walk import Walk, distinct

GO, QUIT, DROP = Choice("G", "Go on", "main"), Choice("F7", "Quit"), Choice("Y", "Drop", "harmful")
TODAY, OF_1987 = Start("toy", aids=True), Start("toy")


def toy_with(plant):
    async def toy(pc):
        with pc.offering(MENU, corner=1):
            page(pc, "A sound page")
            tell(pc, 5, "Is this a question?")
            bar(pc, GO, QUIT)
            plant(pc)
            await ask(pc)

    return toy


def first_screen(toy, start=TODAY):
    """It is shown to someone who is pointing, as if in a game."""

    async def pointed_at(pc):
        await pc.key()
        await toy(pc)

    sitting = Sitting(pointed_at, **start.settings).do("point x")
    screen = next(Walk(start, toy=toy).screens(1))
    where = screen.where._replace(program="dominoes")
    return replace(screen, video=sitting.machine.seen(), pointing=True, where=where)


def broken(plant, start=TODAY):
    screen = first_screen(toy_with(plant), start)
    return {rule.replace(" ", "_") for rule, _ in rules.broken(screen)}


def in_graphics(draw):
    def plant(pc):
        pc.screen("320x200")
        pc.palette(2, bright=True)  # Its colours are light cyan, light magenta and white.
        pc.say(1, "A table.")
        bar(pc, GO, ground=0)
        draw(pc)

    return plant


def stamped_on_cyan(ink):
    return in_graphics(lambda pc: (pc.box(0, 0, 99, 30, 1, fill=True), pc.stamp(3, 5, "Hi", ink)))


def without_the_menu(pc):
    pc._video.standing = ()
    bar(pc, GO)


def six_buttons(pc):
    for number in range(3):
        pc.offer(Choice(str(number), f"Extra {number}"), (9, 10 * number + 1, 5, 1))


def blinking_button(pc):
    pc.blinking(True)
    pc.cls(23, 25)
    pc.write(24, 4, "GO ON", 0x9F)
    pc.offer(GO, (23, 4, 5, 3))
    pc.offer(MENU, (23, 64, 14, 3))


def covered_corner(pc):
    pc.spot(None, *pc.choices["Tab"].area)
    pc.write(1, 78, "7", 0x1F)


FOR_BOTH = [
    (rules.labels_are_plain, lambda pc: pc.spot("X", 9, 1)),
    (rules.labels_are_plain, lambda pc: pc.spot("PgDn", 9, 1)),
    (rules.labels_are_plain, lambda pc: pc.offer(Choice("A", "A", "move"), (9, 1, 1, 1))),
    (rules.one_main_at_most, lambda pc: bar(pc, GO, Choice("H", "Also", "main"))),
    (rules.harm_is_asked_about, lambda pc: bar(pc, Choice("N", "Keep"), DROP)),
    (rules.harm_is_asked_about, lambda pc: (pc.cls(5, 5), bar(pc, GO, DROP))),
    (rules.harm_is_out_of_the_way, lambda pc: bar(pc, GO, DROP, first="Y")),
    (rules.spots_lie_apart, lambda pc: pc.offer(Choice("X", "Over"), (22, 4, 2, 2))),
    (rules.a_pad_reaches_all, lambda pc: bar(pc, QUIT)),
    (rules.the_menu_is_offered, without_the_menu),
    (rules.the_corner_is_blank, covered_corner),
    (rules.waiting_has_words, lambda pc: pc.cls(1, 20)),
]
FOR_TODAY = [
    (rules.the_main_is_in_its_place, lambda pc: (bar(pc), pc.offer(GO, (9, 4, 8, 3)))),
    (rules.the_menu_is_in_its_place, lambda pc: pc.spot(None, *pc.choices["Tab"].area)),
    (rules.five_buttons_at_most, six_buttons),
    (rules.text_has_contrast, lambda pc: pc.write(9, 4, "Dim", 0x19)),
    (rules.text_has_contrast, stamped_on_cyan(3)),
    (
        rules.text_has_contrast,
        in_graphics(lambda pc: (setattr(pc, "border", 7), pc.write(1, 1, "Hi"))),
    ),
    (rules.lines_do_not_touch, lambda pc: pc.write(6, 8, "Beneath", 0x1F)),
    (
        rules.lines_do_not_touch,
        in_graphics(lambda pc: [pc.stamp(3, y, "Line", 3) for y in (3, 11)]),
    ),
    (rules.nothing_blinks, blinking_button),
    *[
        (rules.words_are_todays, lambda pc, word=word: pc.write(9, 4, f"{word} 7", 0x1F))
        for word in ("INSTRS", "STEP", "SIGMA", "TIP", "ME", "MINE")
    ],
    (rules.words_are_todays, in_graphics(lambda pc: pc.stamp(3, 5, "MINE", 3))),
    (rules.prompts_suit_a_pointer, lambda pc: tell(pc, 9, "Press a key.")),
    (rules.prompts_suit_a_pointer, lambda pc: tell(pc, 9, "Your turn. Type a bone.")),
]


@pytest.mark.parametrize("start", [TODAY, OF_1987, TODAY._replace(display="mono")])
def test_a_sound_page_breaks_no_rule(start):
    assert broken(lambda pc: tell(pc, 9, "Some time, the view by type and chain."), start) == set()


def test_nor_does_black_on_cyan_in_graphics():
    assert broken(stamped_on_cyan(0)) == set()


@pytest.mark.parametrize(("rule", "plant"), FOR_BOTH)
def test_a_rule_of_both_faces(rule, plant):
    assert rule.__name__ in broken(plant)
    assert broken(plant, OF_1987) == {rule.__name__}


@pytest.mark.parametrize(("rule", "plant"), FOR_TODAY)
def test_a_rule_of_todays_face_alone(rule, plant):
    assert (broken(plant), broken(plant, OF_1987)) == ({rule.__name__}, set())


def test_every_rule_has_a_plant():
    assert {rule for rule, _ in FOR_BOTH} == set(rules.FOR_BOTH_FACES)
    assert {rule for rule, _ in FOR_TODAY} == set(rules.FOR_TODAY)


def test_a_spot_that_the_pads_steering_misses(monkeypatch):
    monkeypatch.setattr(rules, "neighbour", lambda video, spot, arrow: spot)
    assert broken(lambda pc: None) == {"a_pad_reaches_all"}


def test_contrast_is_wcags():
    assert contrast(0x000000, 0xFFFFFF) == pytest.approx(21)
    assert contrast(0x767676, 0xFFFFFF) == pytest.approx(4.54, abs=0.005)


def test_the_pager_is_an_originals_screen_in_todays_face():
    assert first_screen(lambda pc: browse(pc, 2, lambda index: None)).face == "1987"
    assert all(import_module(f"retrotoys.toys.{module}") for module in ORIGINALS)


def game_with(answer, place=(9, 4, 10, 1), can_quit=True):
    async def toy(pc):
        for turn in range(10**6):
            page(pc, f"Turn {turn}")
            bar(pc, GO, *[QUIT] * can_quit)
            pc.offer(Choice("X", "Extra"), place)
            while (key := await ask(pc)) == "X":
                await answer(pc)
            if key == QUIT.key:
                return

    return toy


def asks(pc):
    return confirm(pc, "Drop it?", "It is lost.", keep="Keep", lose="Drop")


async def beeps(pc):
    pc.beep()


async def fails(pc):
    raise KeyError("planted")


async def hangs(pc):
    pc.withdraw()
    await pc.key()


async def rejects(pc):
    pc.disk.write("TOY.BAD", b"")
    await asks(pc)


@pytest.mark.parametrize(
    ("toy", "found"),
    [
        (game_with(asks), set()),
        (
            game_with(asks, place=(24, 70, 4, 1), can_quit=False),
            {"harm is out of the way", "no dead end"},
        ),
        (game_with(beeps), {"no button is dead"}),
        (game_with(fails), {"no exception"}),
        (game_with(hangs), {"no dead end", "a pad reaches all"}),
        (game_with(rejects), {"no save is rejected"}),
    ],
)
def test_what_only_walking_finds(toy, found):
    assert {fault.rule for fault in monkey.faults_of(Walk(TODAY, toy=toy), 12)} == found


def test_a_game_that_logs_no_play_is_a_dead_end(monkeypatch):
    monkeypatch.setattr("tools.walking.walk._STEPS_TO_PLAY", 5)
    walk = Walk(Start("dominoes"), toy=game_with(asks, can_quit=False))
    assert "nothing was played" in str([fault.how for fault in monkey.faults_of(walk, 10)])


@pytest.mark.parametrize("start", [Start("cribbage", "mono", aids=True), Start("kiosk", "text")])
def test_a_screens_scripts_lead_to_it(start, tmp_path):
    *_, screen = (one for one in distinct(Walk(start).screens(12)) if one.waits)
    for run in screen.runs:
        script = "\n".join([*run.script, "screen"])
        printed = command(*run.start.arguments, "--data-dir", tmp_path, script=script).stdout
    assert printed.splitlines() == screen.video.text()


def test_sheets_are_written_for_each_display(tmp_path):
    files = list(screenshots.make_sheets(["dos"], tmp_path, steps=2, each=1))
    assert [file.stem for file in files] == [
        f"dos-1987-{on}-1" for on in ("colour", "text", "mono")
    ]
    with Image.open(files[0]) as sheet:
        assert sheet.width > 3 * 640 and (170, 170, 170) in dict(
            map(reversed, sheet.convert("RGB").getcolors())
        )
