"""The first visit, visits with no network, a new release, and the ways in which those fail."""

import shutil
import subprocess
import threading
from contextlib import contextmanager

import pytest

from tests.browser.test_page import is_kept, picture
from tools.building.site import site as building
from tools.building.site.site import SITE
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import PATIENCE
from tools.drivers.browser.player import Player
from tools.drivers.browser.server import Handler, serving
from tools.meters import page_meters

FIRST_PARTS = ("engine.bin", "glue.bin", "boot.bin", "start.bin")
NOTE_THE_COUNT = """
  window.counts = [];
  const watched = { attributeFilter: ["aria-valuenow"], attributeOldValue: true, subtree: true };
  new MutationObserver((changes) => counts.push(...changes.map((change) => change.oldValue)))
    .observe(document, watched);
"""
# It gives "activated" if the service worker has taken the new release, and else "redundant".
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? { state: "redundant" };
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""
READ_AS_MEMORY_GROWS = """
  import { loadPyodide } from "pyodide";
  import { env, layOut } from "./src/worker/files.js";
  const pyodide = await loadPyodide();
  layOut(pyodide.FS, [["late/", [["word", 2]]]], () => {
    globalThis.room ??= pyodide._module._malloc(1e8);
    return new TextEncoder().encode("hi").buffer;
  });
  console.log(pyodide.runPython(`open("${env.PYTHONPATH}/late/word").read()`));
"""


def write_another_release(folder):
    """Returns its own folder. Its page differs from the first release's in its title."""
    (first,) = (path for path in SITE.iterdir() if path.is_dir())
    files = {
        path.relative_to(first).as_posix(): path.read_bytes()
        for path in filter(lambda path: path.is_file(), first.rglob("*"))
    }
    files["main.js"] += b"document.title = 'the new release';"
    building.write(folder, files, {})
    return next(path for path in folder.iterdir() if path.is_dir())


def test_after_one_visit_it_starts_offline_and_a_release_arrives_whole(visitor, tmp_path):
    shutil.copytree(SITE, folder := tmp_path / "site")
    browser = visitor(profile=tmp_path / "profile")
    page = browser.new_page()
    page.add_init_script(NOTE_THE_COUNT)
    with page_meters.counting_bytes(folder) as (site, sizes):
        player = Player(page).open(site).until("Cribbage Squares")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert 10e6 < sum(sizes) <= 11.5e6  # So no part came twice.
        counts = [int(count) for count in page.evaluate("counts")]
        assert counts == sorted(counts) and len(set(counts)) > 2
        assert page.get_attribute("#count", "aria-valuenow") == "640"
        hindrances = browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert hindrances == {"installabilityErrors": []}

        last = write_another_release(folder) / "worker" / "rest.bin"
        last.write_bytes(last.read_bytes()[:-1])
        assert page.evaluate(UPDATE) == "redundant"
    player.open(f"{site}index.html?game=dos").until("A>")
    assert page.title() == "retrotoys"

    write_another_release(folder)
    with serving(folder, int(site.strip("/").rpartition(":")[2])):
        assert page.evaluate(UPDATE) == "activated"
    player.open(site).until("Cribbage Squares")
    assert page.title() == "the new release"


@contextmanager
def held_back():
    """Serves the engine only once `engine` is set, and cuts each late part until `late` is."""
    engine, late, sent = threading.Event(), threading.Event(), []

    class Holding(Handler):
        def copyfile(self, source, outputfile):
            name, data = self.path.partition("?")[0].rpartition("/")[2], source.read()
            if name == "engine.bin":
                engine.wait(PATIENCE)
            if name.endswith(".bin") and name not in FIRST_PARTS and not late.is_set():
                outputfile.write(data[:1000].ljust(len(data), b"\0"))
            else:
                sent.append(outputfile.write(data))

    with serving(SITE, handler=Holding) as site:
        try:
            yield site, engine, late, sent
        finally:
            engine.set()


def test_a_choice_on_the_front_page_is_kept_and_waits_for_its_game(visitor):
    page = visitor().new_page()
    with held_back() as (site, engine, late, sent):
        page.goto(f"{site}?seed=1")
        player = Player(page).until("Cribbage Squares")
        drawn = picture(page).tobytes()
        player.choose("L").choose("T").choose("X")
        assert player.look().state == "starting"
        assert "Today's deal" in page.inner_text("#sign")
        engine.set()
        page.wait_for_selector("#sign:has-text('Waiting for the network')")
        assert sum(sent) <= 7.5e6
        assert player.look().state == "on" and picture(page).tobytes() == drawn
        player.choose("Space")  # It would turn up the first card, unseen.
        late.set()
        player.until("FIRST CARD")
        assert page.inner_text("#sign-text") == ""
        assert not player.wait(lambda: player.free_squares, 0.5)


@pytest.mark.parametrize("is_early", [True, False])
def test_the_arrows_work_on_the_front_page_and_the_pc_goes_on_from_there(visitor, is_early):
    page = visitor().new_page()
    with held_back() as (site, engine, late, _):
        late.set()
        page.goto(site)
        player = Player(page).until("Cribbage Squares")
        for key in ("t", "Escape"):
            page.keyboard.press(key)
        assert page.inner_text("#sign-text") == ""
        for key in ("ArrowLeft", "ArrowLeft", *["Enter"] * is_early):  # From Quit, past A>.
            page.keyboard.press(key)
        assert page.is_visible("#highlight")
        engine.set()
        player.started()
        if not is_early:
            page.keyboard.press("Enter")
        player.until("Volume")


def test_a_break_in_the_line_during_a_first_visit_is_waited_out(visitor, site):
    page = visitor(allow_errors=True).new_page()
    page.context.route("**/engine.bin", lambda route: route.abort())
    page.goto(site)
    player = Player(page).until("Cribbage Squares").choose("S")
    page.wait_for_selector("#sign:has-text('Waiting for the network')")
    page.context.unroute("**/engine.bin")
    player.started().until("Volume")


def test_a_late_file_is_read_though_unpacking_it_makes_the_memory_grow():
    command = ["node", "--input-type=module", "--eval", READ_AS_MEMORY_GROWS]
    web = building.TOP / "web"
    assert subprocess.check_output(command, cwd=web, text=True, timeout=PATIENCE) == "hi\n"


def test_a_choice_on_the_front_page_is_dropped_if_the_saves_give_another_screen(visitor):
    page = visitor().new_page()
    with held_back() as (site, engine, late, _):
        late.set()
        page.goto(f"{site}?game=Cribbage")
        assert page.get_attribute("#count", "aria-label") == "Loading Cribbage Squares..."
        assert page.is_hidden("#picture")
        saves = {"SETTINGS.TOML": b"mono = true\n"}
        storage.replace_stored(storage.visit_quietly(page, site), saves)
        page.goto(site)
        player = Player(page).until("Cribbage Squares").choose("Q")
        assert "Quit" in page.inner_text("#sign")
        engine.set()
        assert not player.started().wait(lambda: player.state != "on", 0.5)
        assert player.choose("Q").wait(lambda: player.state == "off")


class Caching(Handler):
    """It lets a browser keep each file for ten minutes, as GitHub Pages does."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


@pytest.mark.parametrize("name", ["worker/start.bin", "worker/pyodide.js", "main.js"])
def test_a_file_that_came_cut_short_is_fetched_again(visitor, tmp_path, name):
    shutil.copytree(SITE, folder := tmp_path / "site")
    (file,) = folder.glob(f"*/{name}")
    whole = file.read_bytes()
    file.write_bytes(whole[:1000])
    with serving(folder, handler=Caching) as site:
        browser = visitor(profile=tmp_path / "profile", allow_errors=True)
        player = Player(browser.new_page()).open(site)
        assert "The download has failed" in player.page.inner_text("#notice")
        assert not is_kept(player.page, "F5") and player.page.is_hidden("#saves-open")
        file.write_bytes(whole)
        assert player.leave("document.getElementById('try-again').click()").started().state == "on"


def test_a_missing_script_and_an_old_browser_have_plain_messages(visitor, site):
    page = visitor().new_page()
    page.route("**/main.js", lambda route: route.fulfill(status=503), times=1)
    assert "The download has failed" in Player(page).open(site).page.inner_text("#notice")
    # An older browser drops each nested rule of the stylesheet, as any does with these.
    unnested = (SITE / "index.html").read_text("utf-8").replace("  & ", "  ?? ")
    page.route(site, lambda route: route.fulfill(body=unnested, content_type="text/html"))
    assert "needs Safari 16.5" in Player(page).open(site).page.inner_text("#notice")
    assert page.is_hidden("#try-again")


def test_an_embedded_page_takes_no_focus_until_it_is_clicked(visitor, site):
    page = storage.visit_quietly(visitor().new_page(), site)
    frame = f'<iframe src="{site}?game=dos" width="640" height="500"></iframe>'
    page.set_content(f'<input><div style="height: 3000px"></div>{frame}')
    page.focus("input")
    inside = Player(page)
    inside.page = page.frames[1]
    inside.started().until("A>")
    page.keyboard.type("mine")
    assert (page.input_value("input"), page.evaluate("scrollY")) == ("mine", 0)
    inside.page.click("#tube")
    page.keyboard.type("yours")
    assert inside.wait(lambda: "A>YOURS" in inside.text.upper())


def test_a_link_has_a_title_and_a_picture():
    head = (SITE / "index.html").read_text("utf-8")
    assert 'property="og:title"' in head and 'preview.png">' in head
    assert (SITE / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_the_site_has_its_licences():
    for part in ("Pyodide 314", "Mozilla Public License", "numpy 2", "tomlkit", "chardet"):
        assert part in (SITE / "NOTICES.txt").read_text("utf-8")
