"""Drives the system's Firefox by Marionette, which has WebDriver's commands on a plain socket."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRWPair
from pathlib import Path
from typing import Any

from playwright.sync_api import Error

from tools.drivers.browser.browsers import PATIENCE, program
from tools.drivers.browser.webdriver import WebDriverPage

# The browser picks a free port, and can find no other machine.
_PREFERENCES = 'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);'


class FirefoxPage(WebDriverPage):
    def __init__(self, wire: BufferedRWPair) -> None:
        self._wire = wire
        self._receive()
        self.ask("NewSession")

    def ask(self, command: str, **words: object) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{command}", words]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, answer = self._receive()
        if error:
            raise Error(str(error))
        return (answer or {}).get("value")

    def _receive(self) -> Any:
        length = b""
        while (byte := self._wire.read(1)).isdigit():
            length += byte
        return json.loads(self._wire.read(int(length)))


@contextmanager
def firefox_page(profile: Path) -> Iterator[FirefoxPage]:
    (profile / "user.js").write_text(_PREFERENCES)
    command = [program("firefox"), "--headless", "--marionette", "--profile", str(profile)]
    port, give_up = profile / "MarionetteActivePort", time.monotonic() + PATIENCE
    with subprocess.Popen(command) as browser:
        try:
            while not (port.exists() and port.read_text()):
                assert browser.poll() is None and time.monotonic() < give_up, "Firefox has failed"
                time.sleep(0.1)
            address = "127.0.0.1", int(port.read_text())
            with socket.create_connection(address, PATIENCE) as line, line.makefile("rwb") as wire:
                yield FirefoxPage(wire)
        finally:
            browser.kill()
