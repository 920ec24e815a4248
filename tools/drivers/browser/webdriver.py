"""Stands in for the few verbs of Playwright's page that a game by keys or clicks needs.

Playwright cannot drive the system's Firefox or WebKit, but both take WebDriver's commands.
"""

from abc import ABC, abstractmethod
from typing import Any, Self

_KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Space": " "}
_KEYS |= {f"F{number}": chr(0xE030 + number) for number in range(1, 13)}


class WebDriverPage(ABC):
    @abstractmethod
    def ask(self, command: str, **words: object) -> Any:
        """Returns the command's value, or raises Playwright's Error."""

    @property
    def keyboard(self) -> Self:
        return self

    @property
    def mouse(self) -> Self:
        return self

    def set_default_timeout(self, milliseconds: int) -> None:
        self.ask("SetTimeouts", script=milliseconds)

    def goto(self, address: str) -> None:
        self.ask("Navigate", url=address)

    def reload(self) -> None:
        self.ask("Refresh")

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"return ({function})(arguments[0])"
        return self.ask("ExecuteScript", script=script, args=[argument])

    def press(self, key: str) -> None:
        strokes = [{"type": way, "value": _KEYS.get(key, key)} for way in ("keyDown", "keyUp")]
        self.ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def type(self, text: str) -> None:
        for character in text:
            self.press(character)

    def click(self, x: float, y: float) -> None:
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            *({"type": way, "button": 0} for way in ("pointerDown", "pointerUp")),
        ]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
