"""Every kind of screen that a walk reaches is laid out on phones of three shapes, and measured."""

from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from tools.building.site.python import SOURCES
from tools.drivers.browser.browsers import PHONE
from tools.walking.screen import Start
from tools.walking.showcase import Showcase
from tools.walking.walk import Walk, distinct

WALKS = {
    Start("cribbage", aids=True): 400,
    Start("dominoes", aids=True): 400,
    Start("cribbage"): 90,
    Start("dominoes"): 120,
    Start("cribbage", "mono", aids=True): 40,
    Start("dominoes", "mono", aids=True): 60,
    Start("launcher"): 90,
    Start("dos"): 20,
}
UPRIGHT, SMALL, ON_ITS_SIDE, TABLET = (390, 844), (320, 568), (844, 390), (820, 1180)
# It lists what is cut off, overlaps or is too small. What a list's own scrolling reaches is whole.
FAULTS = """(finger) => {
  const faults = [], view = document.getElementById("view"), body = document.getElementById("body");
  const isSeen = (element) => {
    for (let at = element; at; at = at.parentElement) {
      if (getComputedStyle(at).clipPath !== "none") return false;
    }
    return element.checkVisibility();
  };
  const name = (element) => element.dataset.key ?? (element.textContent.slice(0, 30) || element.id);
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
    && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const list = body.getBoundingClientRect(), scrolls = body.scrollHeight > body.clientHeight + 1;
  if (scrolls && view.dataset.form === "board" && document.body.dataset.look === "close") {
    faults.push("the words of a game in play scroll");
  }
  if (body.scrollWidth > body.clientWidth + 1) faults.push("the words are too wide");
  const placed = [];
  const things = "#picture, #toolbar button, #view :is(button, input, p, h2, h3, table, canvas)";
  for (const element of [...document.querySelectorAll(things)].filter(isSeen)) {
    let { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const isEnd = element.matches("[data-form=table] #stage .target");
    if (element.matches("button, input") && Math.min(width, height) < (isEnd ? 32 : 44) * finger) {
      faults.push(`${name(element)} is ${width} by ${height}`);
    }
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`${name(element)} spills over`);
    }
    if (scrolls && body.contains(element)) {
      [top, bottom] = [Math.max(top, list.top), Math.min(bottom, list.bottom)];
      if (bottom <= top) continue;
    }
    const box = { left, right, top, bottom };
    const rooms = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    rooms.push(element.closest("#stage, #body")?.getBoundingClientRect() ?? rooms[0]);
    if (!rooms.every((room) => within(box, room))) faults.push(`${name(element)} is cut off`);
    for (const [other, its] of placed) {
      const across = Math.min(right, its.right) - Math.max(left, its.left);
      const down = Math.min(bottom, its.bottom) - Math.max(top, its.top);
      const holdsIt = (other.matches("canvas") ? other.parentElement : other).contains(element);
      if (Math.min(across, down) > 1 && !holdsIt) faults.push(`${name(element)} on ${name(other)}`);
    }
    placed.push([element, box]);
  }
  for (const element of [...document.querySelectorAll("#view *, #toolbar *")].filter(isSeen)) {
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 14) {
      faults.push(`${name(element)} is small print`);
    }
  }
  return faults;
}"""
CHOICES = "[...document.querySelectorAll('[data-key]')].map((e) => [e.dataset.key, e.dataset.role])"
STAGE_WIDTH = "document.querySelector('#stage .crop').getBoundingClientRect().width"
BOX = "(key) => document.querySelector(`[data-key='${key}']`)?.getBoundingClientRect().toJSON()"
AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@cache
def walked(start):
    return list(Walk(start).screens(WALKS[start]))


@cache
def kinds():
    return [screen for start in WALKS for screen in distinct(walked(start), each=1)]


@pytest.fixture
def showcase(visitor, site):
    return Showcase(visitor(PHONE | {"device_scale_factor": 1}).new_page(), site)


def resize(showcase, size):
    showcase.page.set_viewport_size({"width": size[0], "height": size[1]})


def test_every_screen_fits_and_at_390_by_844_has_the_sizes_for_a_finger(showcase):
    faults = {}
    for size in (UPRIGHT, SMALL, ON_ITS_SIDE, TABLET):
        resize(showcase, size)
        found = showcase.measure(kinds(), f"({FAULTS})({int(size == UPRIGHT)})")
        for screen, some in zip(kinds(), found, strict=True):
            if some:
                faults[f"{size} {screen.face} {screen.display} {screen.name}"] = some[0]
    assert not faults, "\n".join(map(str, faults.items()))


def test_each_choice_is_one_element_but_for_the_keys_that_a_text_field_has(showcase):
    for screen, shown in zip(kinds(), showcase.measure(kinds(), CHOICES), strict=True):
        declared = {spot.name: spot.role for spot in screen.choices.values()}
        assert len(shown) == len(dict(shown)), screen.name
        if screen.video.typed:
            assert "Enter" in dict(shown)
            assert {key for key, role in declared.items() if role != "move"} <= {
                *dict(shown),
                "Type",
            }
        else:
            assert dict(shown).keys() == declared.keys(), screen.name


def dots_to_pixels(showcase, screen, panel):
    showcase.show(screen)
    return showcase.page.evaluate(STAGE_WIDTH) / (8 * screen.video.panels[panel][2])


def test_a_card_and_a_bone_are_large_enough(showcase):
    def in_play(game, *panels):
        screens = walked(Start(game, aids=True))
        shown = (one for one in screens if one.waits and one.face == "today")
        return [
            one for one in shown if one.video.dots is not None and {*panels} <= {*one.video.panels}
        ]

    card = 29  # A card is so many dots wide.
    assert (
        min(card * dots_to_pixels(showcase, one, "grid") for one in in_play("cribbage", "grid"))
        >= 70
    )
    sides = []
    for screen in in_play("dominoes", "table", "hand"):
        laid = [line for line in screen.video.lines() if str(line).startswith("On the table")]
        if 0 < str(laid).count("-") <= 10 and "F4" in screen.choices:
            sides.append(short_side(screen) * dots_to_pixels(showcase, screen, "table"))
    print(f"{len(sides)} tables: a bone is {median(sides):.1f} px, and {min(sides):.1f} at least")
    assert len(sides) > 20 and median(sides) >= 22 and min(sides) >= 16


def short_side(screen):
    """A bone's longest run of white dots is a half's edge, one dot short of its shadow."""
    row, column, width, height = screen.video.panels["table"]
    white = screen.video.dots[8 * row - 8 :, 8 * column - 8 :][: 8 * height, : 8 * width] == 3
    lines = ["".join(".#"[dot] for dot in line.tolist()) for line in (*white, *white.T)]
    lengths = [len(run) for line in lines for run in line.split(".") if 6 <= len(run) <= 14]
    return max(set(lengths), key=lengths.count) + 1


def test_a_harmful_answer_is_never_where_its_question_was_asked_for(showcase):
    questions = 0
    for size in (UPRIGHT, ON_ITS_SIDE):
        resize(showcase, size)
        for screens in map(walked, WALKS):
            for before, after in pairwise(screens):
                harmful = [key for key, spot in after.choices.items() if spot.role == "harmful"]
                if harmful and after.opener and after.opener.key in before.choices.keys() - harmful:
                    showcase.show(before)
                    old = showcase.page.evaluate(BOX, after.opener.name)
                    showcase.show(after)
                    new = showcase.page.evaluate(BOX, harmful[0])
                    questions += 1
                    assert any(
                        a[start] >= b[end] - 1
                        for a, b in ((old, new), (new, old))
                        for start, end in (("left", "right"), ("top", "bottom"))
                    ), (size, before.name, after.opener.key)
    assert questions > 10


def test_axe_finds_nothing_serious(showcase):
    showcase.page.add_script_tag(path=SOURCES / "node_modules" / "axe-core" / "axe.min.js")
    one_of_each = {
        (screen.name, screen.video.adapter): screen for screen in kinds() if screen.waits
    }
    found = {}
    for size, screens in ((UPRIGHT, one_of_each.values()), ((1280, 800), kinds()[::40])):
        resize(showcase, size)
        for screen in screens:
            showcase.show(screen)
            found |= dict.fromkeys(showcase.page.evaluate(AXE), screen.name)
    assert not found
