"""What terminals send, as the PC's keys. The sequences are xterm's, rxvt's and Linux's."""

import random

import pytest
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES

from retrotoys.host.live.controls import Paste
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.mouse import Wheel
from retrotoys.host.terminal.keys import CursorReport, Keyboard, MouseReport
from retrotoys.pc.keyboard import BLUR, NUDGE, Key, check_key_name

CLICK = "\x1b[<0;12;5M\x1b[<0;12;5m"
PRESS, MOVE, RELEASE = (MouseReport(action, 5, 12) for action in ("press", "move", "release"))


def timed(*reads, apart=0.1):
    """Each meaning with its time. Between reads the keyboard is woken when it asks to be."""
    keyboard, found = Keyboard(), []
    for now, text in [*((n * apart, text) for n, text in enumerate(reads)), (1e6, "")]:
        while (due := keyboard.due) is not None and due < now:
            found += [(due, meaning) for meaning in keyboard.translate("", due)]
        found += [(now, meaning) for meaning in keyboard.translate(text, now)]
    return [(time, meaning) for time, meaning in found if meaning is not NUDGE]


def meanings(*reads, apart=0.1):
    return [meaning for _, meaning in timed(*reads, apart=apart)]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("\x1bOP\x1b[11~\x1b[[A\x1b1", ["F1"] * 4),
        ("\x1b[15~\x1b[18~\x1b[21~\x1b0", ["F5", "F7", "F10", "F10"]),
        ("\x1b[A\x1bOB\x1b[C\x1b[D", ["Up", "Down", "Right", "Left"]),
        ("\x1b[H\x1b[4~\x1b[5~\x1b[6~", ["Home", "End", "PgUp", "PgDn"]),
        ("\x1b[2~\x1b[3~", ["Ins", "Del"]),
        ("\r\n\t\x7f\x08 ", ["Enter", "Enter", "Tab", "Backspace", "Backspace", " "]),
        ("\x1b\x1b\x1b[A\x1b", ["Esc", "Esc", "Up", "Esc"]),
        ("[Oé", ["[", "O", "é"]),
        ("\x1b[O\x1b[Ia", [BLUR, "a"]),
        ("\x03\x1a\x1b\x11", ["Break", Command.SUSPEND, Command.END_KIOSK]),
        ("\x1b[200~5\r\x1b[18~\x03\x1b[201~a", [Paste("5\r\x1b[18~\x03"), "a"]),
        ("\x1b[1;3C\x1bq\x1b\r\x1b[15;3~\x1b[?1;2c\x1bOk\x1b[2$\x00\udcff", []),
        ("\x1b[11^\x1b[2$a", ["a"]),
    ],
)
def test_keys_whole_or_a_character_at_a_time(sent, expected):
    assert meanings(sent) == expected
    assert meanings(*sent, apart=0.001) == expected


KEYS = [key for key in ANSI_SEQUENCES if key[:2] in ("\x1b[", "\x1bO") and key != "\x1b[200~"]
OTHERS = [
    *("\x1b[<0;12;5M", "\x1b[32;12;5M", "\x1b[M aq", "\x1b[?1;2c", "\x1b[2$", "\x1bO2P", "\x1bOk"),
    "\x1b[200~q\x1b[Aq\x1b[201~",
]


@pytest.mark.parametrize("apart", [0.05, 0.4])
def test_a_key_split_at_any_byte_is_at_worst_esc(apart):
    for sent in KEYS + OTHERS:
        worst = ["Esc", Paste("q\x1b[Aq"), "z"] if "200~" in sent else ["Esc", "z"]
        assert meanings("\x1b", sent[1:] + "z", apart=apart) == worst, sent
        assert meanings(*sent, "z", apart=apart) == worst, sent
        for cut in range(2, len(sent)):
            assert meanings(sent[:cut], sent[cut:], "z", apart=apart) == meanings(sent, "z"), sent


def test_a_split_report_still_counts():
    assert meanings("\x1b", "[O") == ["Esc", BLUR]
    assert meanings("\x1b", "[2;", "7R") == ["Esc", CursorReport(2, 7)]


def test_esc_and_a_letter_after_it_act_at_once_but_for_the_two_that_may_start_a_tail():
    assert timed("\x1b", "Q") == [(0.025, "Esc"), (0.1, "Q")]
    for opener in "O[":
        assert timed("\x1b", opener) == [(0.025, "Esc"), (0.6, opener)]
        assert timed("\x1b", opener, apart=1) == [(0.025, "Esc"), (1, opener)]
        assert meanings("\x1b", opener, "\r") == ["Esc", opener, "Enter"]
        assert meanings("\x1b", opener, "\x1b") == ["Esc", opener, "Esc"]
    assert meanings("\x1b", "O", "K") == ["Esc", "O", "K"]


@pytest.mark.parametrize("digit", "0123456789")
def test_a_split_alt_with_a_digit_never_types_the_digit(digit):
    assert meanings("\x1b", digit) == ["Esc"]
    assert meanings("\x1b", digit, apart=0.6) == ["Esc", digit]


def test_a_sequence_that_never_ends_costs_no_later_key():
    assert meanings("\x1b[<0;1", "a", apart=1) == ["a"]
    assert meanings("\x1b[200~q\x1b[2", "01~", "a", apart=1) == [Paste("q"), "a"]


def test_of_a_flood_15_keys_are_kept_and_ctrl_c_gets_through():
    kept = meanings(*["abcdefghijklmnopq" + CLICK] * 50, "\x03", apart=0.1)
    assert kept == [*"abcdefghijklmno", "Break"]
    assert meanings("a" * 999 + "\x03a") == [*"a" * 15, "Break"]
    assert meanings("a" * 99, "z", apart=0.3) == [*"a" * 15, "z"]


def test_a_flood_outlasts_a_toy_that_is_slow_to_answer():
    keyboard = Keyboard()
    assert [len(keyboard.translate("ab" * 99, now)) for now in (0, 5, 10)] == [15, 0, 0]


def test_keys_that_the_toy_keeps_up_with_and_a_moving_mouse_are_no_flood():
    assert len(meanings(*"a" * 99, apart=0.001)) == 99
    assert meanings("\x1b[<35;12;5M" * 99 + CLICK)[-2:] == [PRESS, RELEASE]


@pytest.mark.parametrize("focusing", ["\x1b[I" + CLICK, CLICK + "\x1b[I", CLICK])
def test_the_click_that_gives_the_focus_presses_nothing(focusing):
    assert meanings("\x1b[O", focusing, CLICK, apart=1) == [BLUR, MOVE, RELEASE, PRESS, RELEASE]


def test_the_first_click_counts_when_the_focus_came_back_some_other_way():
    assert meanings("\x1b[O", "\x1b[I", CLICK, apart=0.3) == [BLUR, PRESS, RELEASE]
    assert meanings("\x1b[O", "a", CLICK) == [BLUR, "a", PRESS, RELEASE]


@pytest.mark.parametrize(
    "click",
    [
        "\x1b[<0;100;5M\x1b[<0;100;5m",
        "\x1b[32;100;5M\x1b[35;100;5M",
        "\x1b[M \udc84%\x1b[M#\udc84%",
    ],
)
def test_a_click_in_each_form(click):
    assert meanings(click) == [MouseReport("press", 5, 100), MouseReport("release", 5, 100)]


@pytest.mark.parametrize("press", ["\x1b[<2;12;5M\x1b[<2;12;5m", "\x1b[34;12;5M", '\x1b[M",%'])
def test_a_right_click_asks_for_the_menu_once(press):
    assert meanings(press) == [MouseReport("menu", 5, 12)]


def test_a_drag_is_a_press_then_moves_then_a_release():
    drag = "\x1b[<0;12;5M", "\x1b[<32;20;6M", "\x1b[<0;20;6m"
    assert meanings(*drag) == [PRESS, MouseReport("move", 6, 20), MouseReport("release", 6, 20)]


def test_other_buttons_do_nothing_and_the_wheel_turns_both_ways():
    assert meanings("\x1b[<1;1;1M\x1b[<1;1;1m\x1b[<0;1M") == []
    assert meanings("\x1b[<35;7;2M") == [MouseReport("move", 2, 7)]
    spins = "\x1b[<65;1;1M", "\x1b[<64;1;1M"
    assert meanings(*spins, apart=1) == [Wheel("PgDn"), Wheel("PgUp")]


def test_only_a_key_that_repeats_by_itself_is_held():
    assert [key.held for key in meanings(*"aaaab", apart=0.033)] == [0, 0, 1, 1, 0]
    assert not any(key.held for key in meanings(*"1000", apart=0.09) + meanings("1000"))
    assert [key.held for key in meanings(*["\x1bOP"] * 4, apart=0.033)] == [0, 0, 1, 1]


def test_noise_gives_only_real_keys():
    chance = random.Random(1)
    for _ in range(300):
        noise = chance.choices([*"\x1b\x1b\x1b[[<;;Mm~O019\r\x9b\udc80", "\x1b[M", "\x1b[<"], k=30)
        for meaning in meanings(*noise):
            if isinstance(meaning, Key):
                check_key_name(meaning)
                assert meaning.isprintable()
