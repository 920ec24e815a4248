"""Shows a screen in the built page with no Python behind it, which takes a moment and no more."""

import base64
import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from playwright.sync_api import Page, Route

from retrotoys.host.web.picture import Picture
from retrotoys.host.web.view import View, has_corner, view_of
from retrotoys.pc import raster
from tools.building.site.python import SOURCES
from tools.walking.screen import Screen

_IN_PLACE_OF_MAIN = """
  import { draw } from "./screen.js";
  import { setUpToolbar } from "./toolbar.js";
  import { follow } from "./view/view.js";
  setUpToolbar();
  document.body.dataset.state = "on";
  window.show = ({ view, band }) => {
    if (band) draw({ ...band, dots: Uint8Array.from(atob(band.dots), (c) => c.charCodeAt(0)) });
    follow({ view });
  };
"""


class Showcase:
    def __init__(self, page: Page, site: str) -> None:
        self.page = page
        page.emulate_media(reduced_motion="reduce")
        page.route("**/*.js", _serve_unbundled)
        page.goto(site)
        page.wait_for_function("() => window.show")

    def show(self, screen: Screen, *, with_dots: bool = False) -> None:
        update: dict[str, object] = {"view": _view_of(screen)}
        band = with_dots and Picture().changes(screen.video, raster.LIT, screen.settings.phosphor)
        if band:
            update["band"] = {**band, "dots": base64.b64encode(band["dots"]).decode()}
        self.page.evaluate("(text) => show(JSON.parse(text))", json.dumps(update))

    def measure(self, screens: Iterable[Screen], script: str) -> list[Any]:
        """Returns what the script gives on each screen. One errand for all is much the quickest."""
        each = f"""(text) => JSON.stringify(JSON.parse(text).map((view) => {{
          show({{ view }});
          return {script};
        }}))"""
        values = self.page.evaluate(each, json.dumps([_view_of(screen) for screen in screens]))
        return list(json.loads(values))


def _serve_unbundled(route: Route) -> None:
    """Gives each script from its source, and no worker, so that its parts can be called."""
    name = re.split("/[0-9a-f]{12}/", route.request.url)[-1]  # It follows the release's folder.
    stand_ins = {"main.js": _IN_PLACE_OF_MAIN, "pc.js": "", "drawn.js": ""}
    script = stand_ins[name] if name in stand_ins else (SOURCES / "src" / name).read_text("utf-8")
    route.fulfill(content_type="text/javascript", body=script)


@cache
def _view_of(screen: Screen) -> View:
    return view_of(screen.video, screen.settings.phosphor, is_original=has_corner(screen.memory))
