"""These tests play the built page in real browsers. Run `python -m tools.web` before them."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tools.building.site.site import SITE
from tools.drivers.browser.browsers import PATIENCE, how_to_launch
from tools.drivers.browser.server import serving

# With no graphics card, each pixel costs CPU at every frame.
SMALL_DESKTOP = {"viewport": {"width": 720, "height": 540}}
# A page lives too briefly here to repay the optimising of its WebAssembly.
LEAN = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --liftoff"]


def pytest_collection_modifyitems(items):
    """Each worker is first dealt two tests. This makes one a whole game, which starts at once."""
    games = [item for item in items if item.path.name == "test_games.py"]
    items[:] = [item for item in items if item not in games]
    for place, game in enumerate(games):
        items.insert(2 * place, game)


@pytest.fixture(scope="session")
def site():
    """The page is served from a folder, as it is on GitHub Pages."""
    assert SITE.exists(), "there is no page yet; run: python -m tools.web"
    with serving(SITE.parent) as address:
        yield f"{address}{SITE.name}/"


@pytest.fixture
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def visitor(playwright):
    """Gives a new visitor's browser. No page may meet an error, or ask anything of another host."""
    wrong = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://plain.test:", "blob:")):
            wrong.append(request.url)

    def visitor(device=SMALL_DESKTOP, profile=None, allow_errors=False):
        launcher, how = playwright.chromium, how_to_launch()
        how["args"] += LEAN
        if profile:
            context = launcher.launch_persistent_context(profile, **how, **device)
        else:
            context = stack.enter_context(closing(launcher.launch(**how))).new_context(**device)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("request", note_request)
        if not allow_errors:
            context.on("weberror", lambda event: wrong.append(event.error))
        return stack.enter_context(closing(context))

    with ExitStack() as stack:
        yield visitor
    assert not wrong
