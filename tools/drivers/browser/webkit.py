"""Drives WebKitGTK, which has Safari's engine, by WebDriver on a private X server."""

import json
import os
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from playwright.sync_api import Error

from tools.drivers.browser.browsers import PATIENCE
from tools.drivers.browser.webdriver import WebDriverPage
from tools.drivers.desktop import Desktop, eventually
from tools.drivers.foreign import require

_PATHS = {
    "NewSession": "",
    "SetTimeouts": "/timeouts",
    "Navigate": "/url",
    "Refresh": "/refresh",
    "ExecuteScript": "/execute/sync",
    "SetWindowRect": "/window/rect",
    "PerformActions": "/actions",
}
_HOMES = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")


class WebKitPage(WebDriverPage):
    def __init__(self, driver: int, port: int) -> None:
        self._driver, self._port, self._session = driver, port, "/session"
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = self.ask("NewSession", capabilities={"alwaysMatch": options})
        self._session += f"/{session['sessionId']}"

    def ask(self, command: str, **words: object) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as line:
            line.request("POST", self._session + _PATHS[command], json.dumps(words))
            response = line.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise Error(str(value))
        return value

    def lose_the_storage_process(self) -> None:
        """Safari does this to a tab in the background. WebKit's network process has the storage."""
        ours = subprocess.check_output(["pgrep", "--pgroup", str(self._driver), "WebKitNetwork"])
        os.kill(int(ours), signal.SIGKILL)


def _is_listening(port: int) -> bool:
    with socket.socket() as line:
        return line.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit_page(home: Path) -> Iterator[WebKitPage]:
    require(WebKitWebDriver="webkit2gtk-driver", pgrep="procps")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Desktop() as desktop:
        # With no graphics card, compositing would take most of the CPU.
        env = desktop.env | dict.fromkeys(_HOMES, str(home))
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        command = ("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        driver = desktop.start(*command, env=env, stderr=subprocess.DEVNULL, process_group=0).pid
        try:
            eventually(lambda: _is_listening(port), "WebKit's driver")
            yield WebKitPage(driver, port)
        finally:
            os.killpg(driver, signal.SIGKILL)
