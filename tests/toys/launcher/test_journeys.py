"""From the launcher through whole games and back, by clicks alone and by a gamepad alone."""

import pytest

from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.kiosk import kiosk
from retrotoys.toys.launcher.program import main
from tests.sitting import Sitting

SQUARES = "ABCDEFGHIJKLMNOP"
MENU = "Make 8 hands"


class Player:
    """Knows only the spots on the screen, and has no keyboard."""

    def __init__(self, how, **settings):
        self.sitting = Sitting(main, show=True, **settings)
        self._point = getattr(self.sitting, how)

    @property
    def offered(self):
        return [spot.name for spot in self.sitting.spots]

    def pick(self, *names):
        """Each in turn, once it is offered."""
        for name in names:
            self.go_on_until(lambda name=name: name in self.offered)
            self._point(name)

    def go_on_until(self, has_come):
        """Waits, and clicks through whatever only asks for a key."""
        for _ in range(600):
            if has_come():
                return
            if "Space" in self.offered:
                self._point("Space")
            self.sitting.wait(0.25)
        raise AssertionError(f"the player is stuck:\n{self.sitting.text}")

    def logged(self, event):
        return [each for each in self.sitting.events if each["event"] == event]


@pytest.fixture(params=["click", "click-mono", "pad", "pad-mono"])
def player(request):
    return Player(request.param.removesuffix("-mono"), mono="mono" in request.param)


def test_two_at_cribbage_squares(player):
    player.pick("C", "P", "2", *"ANN", "Enter", *"BOX", "Backspace", "B", "Enter")
    player.pick("4", "5", "Enter", "Enter")
    player.pick(*SQUARES, *reversed(SQUARES))
    player.pick("N", "B")
    assert MENU in player.sitting.text
    ann, bob = player.logged("game")
    assert [(game["player"], game["seconds"]) for game in (ann, bob)] == [("ANN", 45), ("BOB", 30)]
    assert ann["grid"] == ann["cards"][:16] == bob["grid"][::-1]
    player.pick("Q")
    assert not player.sitting.program.running


@pytest.mark.parametrize("only", [None, "cribbage"])
def test_a_kiosks_visitor_has_a_quick_game_of_cribbage_in_two_touches(only):
    sitting = Sitting(kiosk(GAMES.get(only), None), show=True).do("wait 3", "click 9 9")
    sitting.click("U").do("until FOR YOUR FIRST CARD")


def test_the_launcher_says_that_a_sitting_waits_and_its_button_resumes_it():
    player = Player("click")
    player.pick("U", "F", "F7", "Y")
    assert "A saved quick game is waiting" in player.sitting.text
    player.pick("U", *SQUARES.replace("F", ""))
    player.pick("N")
    [game] = player.logged("game")
    assert game["grid"][5] == game["cards"][0]
