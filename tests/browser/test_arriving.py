"""The first visit, visits with no network, a new release, and the ways in which those fail."""

import shutil

from tests.browser.test_page import is_kept
from tools.building.site import site as building
from tools.building.site.site import SITE
from tools.drivers.browser.player import Player
from tools.drivers.browser.server import serving
from tools.meters import page_meters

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
        assert 10e6 < sum(sizes) <= 14e6
        counts = [int(count) for count in page.evaluate("counts")]
        assert counts == sorted(counts) and len(set(counts)) > 2
        assert page.get_attribute("#count", "aria-valuenow") == "640"
        hindrances = browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert hindrances == {"installabilityErrors": []}

        last = write_another_release(folder) / "worker" / "packages.bin"
        last.write_bytes(last.read_bytes()[:-1])
        assert page.evaluate(UPDATE) == "redundant"
    player.open(f"{site}index.html?game=dos").until("A>")
    assert page.title() == "retrotoys"

    write_another_release(folder)
    with serving(folder, int(site.strip("/").rpartition(":")[2])):
        assert page.evaluate(UPDATE) == "activated"
    player.open(site).until("Cribbage Squares")
    assert page.title() == "the new release"


def test_each_failure_to_start_has_a_plain_message(visitor, tmp_path):
    shutil.copytree(SITE, folder := tmp_path / "site")
    page = visitor().new_page()
    with serving(folder) as site:
        page.route("**/main.js", lambda route: route.fulfill(status=503), times=1)
        assert "The download has failed" in Player(page).open(site).page.inner_text("#notice")
        for name in ("worker/packages.bin", "worker/locks.js"):
            (file,) = folder.glob(f"*/{name}")
            file.write_bytes(file.read_bytes()[:1000]) if ".bin" in name else file.unlink()
            page = Player(page.context.browser.new_page()).open(site).page
            assert "The download has failed" in page.inner_text("#notice")
        assert not is_kept(page, "F5") and page.is_hidden("#saves-open")
        page.add_init_script("delete window.DecompressionStream")
        assert "too old" in Player(page).open(site).page.inner_text("#notice")


def test_the_site_has_its_licences():
    for part in ("Pyodide 314", "Mozilla Public License", "numpy 2", "tomlkit"):
        assert part in (SITE / "NOTICES.txt").read_text("utf-8")
