"""Measures a page in Chromium: its answer to a key, its CPU, its worker's delays and its bytes."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

from playwright.sync_api import Browser, Page

from tools.drivers.browser.server import Handler, serving

_PIECE = 2**14
_SLACK = 0.01  # A server that wakes this many seconds late does not slow the line.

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
# A key waits in the worker's queue of jobs. This sends a trifling job there, over and over, from
# the first frame in which the PC is on.
PING_WORKER = """{
  window.delays = [];
  window.Worker = class extends Worker {
    constructor(...words) {
      super(...words);
      let sent;
      const ping = () => {
        sent = performance.now();
        this.postMessage({ type: "list kept" });
      };
      this.addEventListener("message", ({ data }) => {
        if (data.type === "on") requestAnimationFrame(() => setTimeout(ping));
        if (data.type !== "kept") return;
        delays.push(performance.now() - sent);
        setTimeout(ping, 5);
      });
    }
  };
}"""
# This notes when a canvas is first drawn on and shown, and when our PC has answered a key that was
# pressed as soon as it was on. A bare Pyodide's worker says only that it is ready.
TIME_THE_START = """{
  window.shown = new Promise((done) => {
    const pen = CanvasRenderingContext2D.prototype;
    const draw = pen.putImageData;
    pen.putImageData = function (...words) {
      draw.apply(this, words);
      pen.putImageData = draw;
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    };
  });
  const key = { key: "ArrowDown", cancelable: true };
  window.answered = new Promise((done) => {
    window.Worker = class extends Worker {
      constructor(...words) {
        super(...words);
        let isOn = false;
        this.addEventListener("message", ({ data }) => {
          if (data === "ready" || (isOn && (data.update?.highlight || data.update?.band))) {
            done(performance.now());
          } else if (data.type === "on") {
            isOn = true;
            setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", key)));
          }
        });
      }
    };
  });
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
def slow_line(folder: Path, bits: float, delay: float) -> Iterator[tuple[str, list[int]]]:
    """Serves the folder as GitHub Pages does, with all but pictures and .bin files compressed.

    All requests share so many bits a second, and each first waits `delay` seconds. It yields the
    address, and the length of each piece that has been sent.
    """
    sizes: list[int] = []
    line, free_at = threading.Lock(), 0.0

    def wait_for_room(length: int) -> None:
        nonlocal free_at
        with line:
            free_at = max(free_at, time.monotonic() - _SLACK) + 8 * length / bits
            sent_at = free_at
        time.sleep(max(sent_at - time.monotonic(), 0))
        sizes.append(length)

    class Slow(Handler):
        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            if not (path := path / "index.html" if path.is_dir() else path).exists():
                self.send_error(404)
                return
            is_packed = path.suffix not in (".bin", ".png")
            data = _gzipped(path) if is_packed else path.read_bytes()
            time.sleep(delay)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "max-age=600")
            if is_packed:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(data), _PIECE):
                wait_for_room(len(piece := data[start : start + _PIECE]))
                self.wfile.write(piece)

    with serving(folder, handler=Slow) as address:
        yield address, sizes


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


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
