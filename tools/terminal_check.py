"""Plays both games in tmux, by real keys and at three sizes: python -m tools.terminal_check

It needs Linux, tmux, Xvfb and xdotool, and takes about four minutes.
"""

import sys

from tools.drivers.desktop import RETROTOYS, Desktop, eventually
from tools.drivers.terminal_player import dominoes_moves, logged, play_cribbage, press_until
from tools.drivers.tmux import Tmux

_SIZES = (80, 24), (80, 25), (120, 40)
_LAUNCHER = "Cribbage Squares"


def from_the_launcher(columns: int, lines: int) -> str:
    with Tmux(columns, lines) as tmux:
        before = tmux.state()
        tmux.start("--seed", 1, "--no-show", "--log", tmux.folder / "log")
        tmux.until(_LAUNCHER)
        tmux.keys("d")
        press_until(tmux, "Enter", "YOUR (BONE|LEAD)")
        tmux.until("F7=QUIT")
        moves = len(list(dominoes_moves(tmux)))
        press_until(tmux, "F7", _LAUNCHER)
        tmux.keys("c")
        play_cribbage(tmux)
        [game] = logged(tmux, "game")
        tmux.keys("C-c")
        assert tmux.state() == before, "the terminal was not put back"
    return f"{columns}x{lines}: a hand of {moves} moves, and a game that scored {game['score']}"


def from_a_window() -> str:
    with Tmux(80, 24) as tmux:
        words = ("dominoes", "--no-show", "--log", tmux.folder / "log")
        words += ("--seed", 1, "--data-dir", tmux.folder / "data")
        with Desktop() as desktop:
            game = desktop.start(*RETROTOYS, *words)
            desktop.window("Dominoes")
            eventually(lambda: logged(tmux, "deal") or desktop.keys("Return"), "a deal")
            desktop.keys("F2")
            eventually(lambda: len(logged(tmux, "play")) >= 3, "three plays", 90)
            desktop.keys("ctrl+c")
            game.wait(30)
        in_window = len(logged(tmux, "play"))
        tmux.start(*words)
        press_until(tmux, "Enter", "YOUR BONE")
        moves = len(list(dominoes_moves(tmux)))
        assert len(logged(tmux, "deal")) == 1, "the hand was dealt again"
    return f"a hand with {in_window} plays in a window ended {moves} moves later in a terminal"


def main() -> int:
    for size in _SIZES:
        print(from_the_launcher(*size), flush=True)
    print(from_a_window())
    return 0


if __name__ == "__main__":
    sys.exit(main())
