"""From the launcher through whole games and back, by clicks alone and by a gamepad alone."""

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc.steering import starting_spot
from tests.sitting import Sitting
from tools.drivers.programs import kiosk, launcher

SQUARES = "ABCDEFGHIJKLMNOP"
MENU = "OTHER RULES"


class Player:
    """Knows only the spots on the screen, and has no keyboard."""

    def __init__(self, how, **settings):
        self.sitting = Sitting(launcher, show=True, **settings)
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

    def play_the_match(self):
        """Takes whatever a pad's highlight would start on, up to the offer of another match."""
        for _ in range(2000):
            if self.logged("match_end") and "G" in self.offered:
                return
            if (spot := starting_spot(self.sitting.machine.seen())) and (
                spot.first or spot.role == "main"
            ):
                self._point(spot.name)
            self.sitting.wait(0.5)
        raise AssertionError(f"the match does not end:\n{self.sitting.text}")

    def logged(self, event):
        return [each for each in self.sitting.events if each["event"] == event]


@pytest.fixture(params=["click", "click-mono", "pad", "pad-mono"])
def player(request):
    return Player(request.param.removesuffix("-mono"), mono="mono" in request.param, level="easy")


def test_a_dominoes_match(player):
    player.pick("D", "5", "7", "S", "1", "Y", *"105", "Backspace", "0", "Enter", "N", "3")
    player.play_the_match()
    [match], [end] = player.logged("match"), player.logged("match_end")
    agreed = {
        "game": "fives",
        "bones": 7,
        "spinners": 1,
        "strict": True,
        "target": 100,
        "stake": 30,
    }
    assert agreed.items() <= match.items() and max(end["scores"].values()) >= 100
    player.pick("Tab", "F7", "H")
    assert "$100.30" in player.sitting.text and "$99.70" in player.sitting.text
    player.pick("Esc", "Q")
    assert not player.sitting.program.running


@pytest.mark.parametrize("how", ["click", "pad"])
def test_a_quick_game_of_dominoes_on_the_real_table(how):
    player = Player(how, level="easy")
    player.pick("F")
    assert player.sitting.machine.video.mode == "320x200"
    player.play_the_match()
    assert max(player.logged("match_end")[0]["scores"].values()) >= 100
    player.pick("Tab", "F7")
    player.go_on_until(lambda: MENU in player.sitting.text)


def test_two_at_cribbage_squares(player):
    player.pick("C", "P", "2", *"ANN", "Enter", *"BOX", "Backspace", "B", "Enter")
    player.pick("4", "5", "Enter", "Enter")
    player.pick(*SQUARES, *reversed(SQUARES))
    player.pick("N", "Tab", "F7", "Y")
    assert MENU in player.sitting.text
    ann, bob = player.logged("game")
    assert [(game["player"], game["seconds"]) for game in (ann, bob)] == [("ANN", 45), ("BOB", 30)]
    assert ann["grid"] == ann["cards"][:16] == bob["grid"][::-1]
    player.pick("Q")
    assert not player.sitting.program.running


@pytest.mark.parametrize("is_alone", [False, True])
@pytest.mark.parametrize(
    ("game", "button", "begun"),
    [("dominoes", "F", "Fives to 100"), ("cribbage", "U", "FIRST CARD")],
)
def test_a_kiosks_visitor_has_a_quick_game_in_two_touches(game, button, begun, is_alone):
    sitting = Sitting(kiosk(GAMES[game] if is_alone else None, None), show=True)
    assert begun in sitting.do("wait 3", "click 9 9").click(button).do("wait 1").text


def test_the_launcher_says_that_a_sitting_waits_and_its_button_resumes_it():
    player = Player("click")
    player.pick("U", "F", "Tab", "F7", "Y")
    assert "Your game waits" in player.sitting.text
    player.pick("U", *SQUARES.replace("F", ""))
    player.pick("R")
    [game] = player.logged("game")
    assert game["grid"][5] == game["cards"][0]
