"""Remakes the last screen beside each recording in tests/sittings: python -m tools.last_screens

Run it after a screen is redrawn, and read the difference before you commit it. It leaves the logs
alone, since no redrawing may change a game.
"""

import subprocess
import sys
from pathlib import Path

SITTINGS = Path(__file__).parents[1] / "tests" / "sittings"


def main() -> None:
    for recording in sorted(SITTINGS.glob("*.rec")):
        command = [sys.executable, "-m", "retrotoys", "replay", str(recording), "--no-window"]
        screen = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        recording.with_suffix(".screen").write_bytes(screen)


if __name__ == "__main__":
    main()
