"""Seeded games, whose logs must be the same bytes on every system."""

import subprocess
from collections.abc import Callable
from pathlib import Path

from tools.drivers.desktop import RETROTOYS
from tools.drivers.foreign import Failure

# The words, the script, and the event that shows the game to be whole. F2 has the computer play.
_GAMES = [
    ("dominoes --level expert", "key 5 F2\nuntil WIN THE MATCH\n", "match_end"),
    *((f"dominoes --deal {n}", "key F2\nuntil RESULT\n", "deal_end") for n in (1, 261225, 999999)),
    ("cribbage", "key 1 Enter 6 0 Enter Space\nwait 5\nkey F2\nwait 120\n", "game"),
]


def compare(system: str, play_there: Callable[[list[object], str], object], folder: Path) -> None:
    """`play_there` runs retrotoys with those words, and the script on standard input."""
    for game, script, last_event in _GAMES:
        words = [*game.split(), "--no-show", "--seed", "1987", "--script", "-", "--log"]
        here, there = (folder / f"{words[0]}-{name}.log" for name in ("Linux", system))
        for log in (here, there):
            log.unlink(missing_ok=True)
        subprocess.run([*RETROTOYS, *words, here], input=script, text=True, check=True)
        if f'"{last_event}"' not in here.read_text("utf-8"):
            raise Failure(f"the game in {here} did not reach its end")
        play_there([*words, there], script)
        if here.read_bytes() != there.read_bytes():
            raise Failure(f"{here} and {there} differ")
    print(f"  a match, three deals and a Cribbage game give Linux's logs on {system}")
