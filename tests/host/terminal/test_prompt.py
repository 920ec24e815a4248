"""Where a terminal's cursor rests, which is where a screen reader looks."""

import pytest

from tests.host.terminal.test_painter import Emulated
from tests.sitting import Sitting
from tools.stress.fumbling import TOYS


def at_the_cursor(toy, lines, *script):
    """The text before and after the cursor, on its line."""
    sitting, terminal = Sitting(TOYS[toy], text=True).wait(2), Emulated(lines=lines)
    for line in (*script, "wait 1"):
        terminal.show(sitting.machine.seen())
        sitting.do(line)
    terminal.show(sitting.machine.seen())
    cursor = terminal.screen.cursor
    assert not cursor.hidden, sitting.text
    text = terminal.screen.display[cursor.y]
    return text[: cursor.x], text[cursor.x :]


CRIBBAGE_CALL = "key 1 Enter Enter Space", "until FIRST CARD"


@pytest.mark.parametrize("lines", [24, 25])
@pytest.mark.parametrize(
    ("toy", "script", "words"),
    [
        ("dominoes", (), "WHICH GAME"),
        ("dominoes", ("key p",), "HOW MANY BONES"),
        ("dominoes", ("key F5",), "SPACE=NEXT"),
        ("dominoes", ("key q", "until Your lead"), "Your lead"),
        ("dominoes", ("key q", "until Your lead", "key F8"), "Resign the match"),
        ("cribbage", (), "HOW MANY PLAYERS"),
        ("cribbage", ("key Esc",), "YOUR CHOICE?"),
        ("cribbage", CRIBBAGE_CALL, "PRESS A KEY"),
        ("cribbage", (*CRIBBAGE_CALL, "key Space", "until WHICH SQUARE"), "WHICH SQUARE"),
        ("cribbage", (*CRIBBAGE_CALL, "key Esc"), "HALTED"),
    ],
)
def test_the_cursor_rests_after_the_prompt(toy, lines, script, words):
    assert words in at_the_cursor(toy, lines, *script)[0]


@pytest.mark.parametrize(
    ("script", "words"), [("key x", "PLAY"), ("key Down", "TODAY'S"), ("key s Down Right", "On")]
)
def test_where_nothing_asks_the_cursor_rests_on_what_is_chosen(script, words):
    assert at_the_cursor("launcher", 25, script)[1].split()[0] == words


def test_between_prompts_the_cursor_is_hidden_and_does_not_follow_the_clock():
    sitting, terminal = Sitting(TOYS["dominoes"], text=True), Emulated()
    terminal.show(sitting.do("key q", "until Your lead").machine.seen())
    video = sitting.machine.seen()
    video.clear(16, 25, 7)
    video.store(2, 37, b"12:34:56", 7)
    terminal.show(video)
    assert (terminal.screen.cursor.y + 1, terminal.screen.cursor.hidden) == (17, True)
