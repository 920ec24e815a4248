"""Drives a page through its own web server, for when the browser's driver has let go of it.

WebKit ends a WebDriver session when it loses its network process, although the page lives on.
"""

import json
from pathlib import Path
from queue import Queue
from typing import Any

from tools.drivers.browser.browsers import PATIENCE
from tools.drivers.browser.server import Handler

# It posts each script's value, and is answered with the next script.
_ERRANDS = b"""<script type="module">
  for (let value = null; ; ) {
    const errand = await fetch("errand", { method: "POST", body: JSON.stringify(value ?? null) });
    value = await eval(await errand.text());
  }
</script>"""
_PRESS = "(key) => dispatchEvent(new KeyboardEvent('keydown', { key }))"


class Tether:
    """Stands in for a Playwright page. Serve the site with its `handler`."""

    def __init__(self) -> None:
        self.keyboard = self
        self.is_wanted = False  # From then on, the server puts the errands into the page.
        self.scripts: Queue[str] = Queue()
        self.values: Queue[Any] = Queue()
        tether = self

        class Tethering(Handler):
            def do_GET(self) -> None:
                if tether.is_wanted and self.path.startswith("/?"):
                    self.answer(Path(self.directory, "index.html").read_bytes() + _ERRANDS)
                else:
                    super().do_GET()

            def do_POST(self) -> None:
                tether.values.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.answer(tether.scripts.get().encode())

            def answer(self, body: bytes) -> None:
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(body)

        self.handler: type[Handler] = Tethering

    def wait_for_a_new_page(self) -> None:
        self.values.get(timeout=PATIENCE)

    def set_default_timeout(self, milliseconds: int) -> None:
        pass

    def evaluate(self, function: str, argument: object = None) -> Any:
        self.scripts.put(f"({function})({json.dumps(argument)})")
        return self.values.get(timeout=PATIENCE)

    def press(self, key: str) -> None:
        self.evaluate(_PRESS, " " if key == "Space" else key)
