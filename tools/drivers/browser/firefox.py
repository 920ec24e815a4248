"""Drives the system's Firefox by Marionette, its own protocol.

Playwright asks a released Firefox for commands that it does not have yet. So this stands in for
the few verbs of Playwright's page that a game by keys needs.
"""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRWPair
from pathlib import Path
from typing import Any

from tools.drivers.browser.browsers import PATIENCE, program

# The browser picks a free port, and can find no other machine.
_PREFERENCES = 'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);'
_KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Space": " "}
_KEYS |= {f"F{number}": chr(0xE030 + number) for number in range(1, 13)}


class FirefoxPage:
    def __init__(self, wire: BufferedRWPair) -> None:
        self._wire, self.keyboard = wire, self
        self._receive()
        self._ask("NewSession")

    def set_default_timeout(self, milliseconds: int) -> None:
        self._ask("SetTimeouts", script=milliseconds)

    def goto(self, address: str) -> None:
        self._ask("Navigate", url=address)

    def reload(self) -> None:
        self._ask("Refresh")

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"return ({function})(arguments[0])"
        return self._ask("ExecuteScript", script=script, args=[argument])["value"]

    def press(self, key: str) -> None:
        strokes = [{"type": way, "value": _KEYS.get(key, key)} for way in ("keyDown", "keyUp")]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def _ask(self, command: str, **words: object) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{command}", words]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, answer = self._receive()
        assert not error, error
        return answer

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
