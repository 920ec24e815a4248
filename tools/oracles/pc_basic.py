"""PC-BASIC, worked from outside. Its code is under the GPL, so only tools and tests may use it."""

import tempfile
from pathlib import Path
from typing import Self

import numpy as np

from retrotoys.pc.fonts import Dots


class PCBasic:
    """A CGA machine with an empty disk. Use it in a `with`."""

    def __init__(self) -> None:
        import pcbasic  # It is slow to load, and most runs of the tests and the bench never use it.

        self._folder = tempfile.TemporaryDirectory()
        self.disk = Path(self._folder.name)
        self._session = pcbasic.Session(
            video="cga",
            font=pcbasic.font(pcbasic.codepage("437"), ["cga"]),
            input_streams=None,
            output_streams=None,
            devices={"C": self._folder.name, "Z": None},
            current_device="C",
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._session.close()
        self._folder.cleanup()

    def execute(self, statements: str) -> None:
        """Runs a line, without asking whether it was refused."""
        self._session.execute(statements)

    def run(self, statements: str) -> None:
        """Runs a line. PC-BASIC only prints its errors, so a variable shows that it got through."""
        self._session.set_variable("DONE%", 0)
        self._session.execute(f"{statements}:DONE%=1")
        if not self._session.get_variable("DONE%"):
            raise ValueError(f"PC-BASIC refused {statements}")

    def value(self, expression: str) -> float:
        return float(self._session.evaluate(expression))

    def dots(self) -> Dots:
        rows = self._session.get_pixels()
        return np.frombuffer(b"".join(map(bytes, rows)), np.uint8).reshape(len(rows), -1)
