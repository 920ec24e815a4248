"""The most crowded screens fit a phone. Their buttons are made here, so no Pyodide need start."""

from tests.app.test_tab import Page, clock  # noqa: F401
from tools.drivers.browser.browsers import PHONE, PHONE_ON_ITS_SIDE

MISFITS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const misfits = [...document.querySelectorAll("#picture, #buttons button")].filter((element) => {
    const { width, height, left, top, right, bottom } = element.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
    return !fits || Math.min(width, height) < 44;
  });
  const isZoomed = visualViewport.scale !== 1;
  const scrolls = isZoomed || scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...misfits.map((element) => element.outerHTML), ...(scrolls ? ["the page"] : [])];
}"""
SHOW = """async (buttons) => {
  document.body.dataset.state = "on";
  document.body.className = "with-buttons";
  const { src } = document.querySelector("script[type=module]");
  (await import(new URL("buttons.js", src))).showButtons(buttons);
}"""
# Each has an address, the buttons that lead to the screen, and a button that it must have.
SCREENS = [
    ("switches=*", [], "S"),
    ("game=cribbage", ["P", "1"], "Backspace"),
    ("game=cribbage", ["C"], "Day 1"),
    ("game=cribbage&quick&deal=1", [" ", *"ABCDEFGHIJKLMNOP", "until R", "C"], "Card 16"),
]


def buttons_after(query, keys):
    page = Page(query)
    for key in keys:
        while key.startswith("until") and key[-1] not in page.offered:
            page.pass_time({"type": "button", "key": " "})
        page.pass_time({"type": "button", "key": key.removeprefix("until ")})
    page.tab.switch_off()
    return page


def test_crowded_screens_fit_either_way_up(visitor, site):
    page = visitor(PHONE).new_page()
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site)
    for query, keys, key in SCREENS:
        screen = buttons_after(query, keys)
        assert key in screen.offered, screen.text
        page.evaluate(SHOW, screen.buttons)
        for device in (PHONE, PHONE_ON_ITS_SIDE):
            page.set_viewport_size(device["viewport"])
            assert page.evaluate(MISFITS) == [], screen.text
