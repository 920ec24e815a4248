"""Measures a page in Chromium: its answer to a key, its CPU, its worker's delays and its bytes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from playwright.sync_api import Browser, Page

from tools.drivers.browser.server import Handler, serving

# After each drawing on a canvas that can be seen, this looks whether the watched part has changed.
# The time is taken first, so the looking is not counted.
WATCH_CANVAS = """{
  const pen = CanvasRenderingContext2D.prototype;
  let watch;
  const pixels = (canvas, shares) => {
    const sizes = [canvas.width, canvas.height];
    const area = shares.map((share, index) => Math.ceil(share * sizes[index % 2]));
    return canvas.getContext("2d").getImageData(...area).data;
  };
  addEventListener("keydown", (event) => watch && (watch.pressed ??= event.timeStamp), true);
  for (const verb of ["putImageData", "drawImage"]) {
    const draw = pen[verb];
    pen[verb] = function (...words) {
      draw.apply(this, words);
      const now = performance.now();
      if (watch?.pressed && this.canvas === watch.canvas) {
        if (indexedDB.cmp(pixels(this.canvas, watch.shares), watch.before) === 0) return;
        watch.done(now - watch.pressed);
        watch = undefined;
      }
    };
  }
  window.watchCanvas = (shares) => {
    const canvas = document.querySelector("canvas");
    window.answered = new Promise((done, fail) => {
      watch = { canvas, shares, done, before: pixels(canvas, shares) };
      setTimeout(() => fail(new Error("the key changed nothing")), 20000);
    });
  };
}"""
# A key waits in the worker's queue of jobs. This sends a trifling job there, over and over.
PING_WORKER = """{
  window.delays = [];
  window.Worker = class extends Worker {
    constructor(...words) {
      super(...words);
      let sent;
      window.ping = () => {
        sent = performance.now();
        this.postMessage({ type: "list kept" });
      };
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "kept") return;
        delays.push(performance.now() - sent);
        setTimeout(ping, 5);
      });
    }
  };
}"""
# This presses S as soon as our PC is on, and notes when some text appears.
TIME_THE_START = """{
  const watch = (look) => {
    const changes = { attributes: true, childList: true, subtree: true };
    new MutationObserver((_, self) => look() && self.disconnect()).observe(document, changes);
    look();
  };
  const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "s", cancelable: true }));
  watch(() => document.body?.dataset.state === "on" && (press(), true));
  const shown = () => (document.getElementById("screen-text") ?? document.body).textContent;
  window.timeOf = (text) =>
    new Promise((done) => watch(() => shown().includes(text) && (done(performance.now()), true)));
}"""
# A browser that is driven keeps every tab in view, so the page is only told that it is hidden.
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def set_hidden(page: Page, hidden: bool) -> None:
    page.evaluate(_HIDE, hidden)


def key_to_canvas(page: Page, key: str, shares: list[float]) -> float:
    """Milliseconds from the browser's key event until that part of the canvas is drawn anew."""
    page.evaluate("(shares) => watchCanvas(shares)", shares)
    page.keyboard.down(key)
    time.sleep(0.06)  # Asking for the answer sooner would take CPU from the page.
    page.keyboard.up(key)
    return float(page.evaluate("() => answered"))


def cpu_percent(browser: Browser, seconds: float, only: str = "") -> float:
    """The share of one core that all of the browser's processes use, or those of one type."""
    session = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if only in ("", each["type"])}

    before = used()
    time.sleep(seconds)
    return 100 * sum(total - before.get(pid, 0) for pid, total in used().items()) / seconds


@contextmanager
def counting_bytes(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """Serves the folder so that nothing may be cached. Yields its address, and each file's size."""
    sizes: list[int] = []

    class Counting(Handler):
        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def copyfile(self, source: BinaryIO, outputfile: Any) -> None:
            sizes.append(outputfile.write(source.read()))

    with serving(folder, handler=Counting) as address:
        yield address, sizes
