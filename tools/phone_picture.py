"""Makes docs/images/phone.png, which is also a link's preview: python -m tools.phone_picture

It needs Chromium. Build the page first, with python -m tools.web.
"""

import io
from collections.abc import Callable
from contextlib import closing

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tools.building.site.site import PREVIEW, SITE
from tools.drivers.browser.browsers import PHONE, how_to_launch
from tools.drivers.browser.server import serving
from tools.walking.screen import Screen, Start
from tools.walking.showcase import Showcase
from tools.walking.walk import Walk

_WIDTH, _HEIGHT, _GAP, _RIM, _CORNER = 390, 780, 56, 10, 26
_DESK, _CASE = "#15161a", "#3b3d45"


def _first(program: str, is_wanted: Callable[[Screen], object]) -> Screen:
    screens = Walk(Start(program, aids=True)).screens(2000)
    return next(one for one in screens if one.waits and one.face == "today" and is_wanted(one))


def _is_half_full(screen: Screen) -> bool:
    return "F4" in screen.choices and sum(len(key) == 1 for key in screen.choices) == 6


def _is_in_mid_hand(screen: Screen) -> bool:
    laid = [line for line in screen.video.lines() if str(line).startswith("On the table")]
    held = sum("-" in key for key in screen.choices)
    return "F4" in screen.choices and str(laid).count("-") >= 8 and held >= 4 and len(laid) > 1


def main() -> None:
    screens = (
        _first("cribbage", _is_half_full),
        _first("launcher", lambda screen: True),
        _first("dominoes", _is_in_mid_hand),
    )
    picture = Image.new("RGB", (3 * _WIDTH + 4 * _GAP, _HEIGHT + _GAP), _DESK)
    rounded = Image.new("1", (_WIDTH, _HEIGHT))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, _WIDTH, _HEIGHT), _CORNER - _RIM, 1)
    device = PHONE | {"viewport": {"width": _WIDTH, "height": _HEIGHT}, "device_scale_factor": 1}
    with (
        sync_playwright() as tool,
        serving(SITE) as site,
        closing(tool.chromium.launch(**how_to_launch())) as browser,
    ):
        showcase = Showcase(browser.new_context(**device).new_page(), site)
        for place, screen in enumerate(screens):
            showcase.show(screen, with_dots=True)
            showcase.page.evaluate("() => new Promise(requestAnimationFrame)")
            left, top = _GAP + place * (_WIDTH + _GAP), _GAP // 2
            case = left - _RIM, top - _RIM, left + _WIDTH + _RIM, top + _HEIGHT + _RIM
            ImageDraw.Draw(picture).rounded_rectangle(case, _CORNER, _CASE)
            picture.paste(Image.open(io.BytesIO(showcase.page.screenshot())), (left, top), rounded)
    picture.save(PREVIEW, optimize=True)
    print(f"Made {PREVIEW}")


if __name__ == "__main__":
    main()
