"""What terminals send, as the PC's keys. The sequences are xterm's, rxvt's and Linux's."""

import random

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from retrotoys.host.mouse import Wheel
from retrotoys.host.terminal.keys import Command, Keyboard, MouseReport
from retrotoys.pc.keyboard import BLUR, NUDGE, Key, check_key_name

PAUSE = None  # long enough for a lone Esc to count


def meanings(*reads, apart=0.1):
    presses, keyboard, found = [], Keyboard(), []
    parser = Vt100Parser(presses.append)
    for number, text in enumerate(reads):
        parser.flush() if text is PAUSE else parser.feed(text)
        found += keyboard.translate(presses, number * apart)
        presses.clear()
    return [meaning for meaning in found if meaning is not NUDGE]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("\x1bOP\x1b[11~\x1b[[A\x1b1", ["F1"] * 4),
        ("\x1b[15~\x1b[18~\x1b[21~\x1b0", ["F5", "F7", "F10", "F10"]),
        ("\x1b[A\x1bOB\x1b[C\x1b[D", ["Up", "Down", "Right", "Left"]),
        ("\x1b[H\x1b[4~\x1b[5~\x1b[6~", ["Home", "End", "PgUp", "PgDn"]),
        ("\r\n\t\x7f\x08 ", ["Enter", "Enter", "Tab", "Backspace", "Backspace", " "]),
        ("\x1b\x1b\x1b[A\x1b", ["Esc", "Esc", "Up", "Esc"]),
        ("[Oé", ["[", "O", "é"]),
        ("\x1b[O\x1b[Ia", [BLUR, "a"]),
        ("\x03\x1a\x1b\x11", [Command.CLOSE, Command.SUSPEND, Command.END_KIOSK]),
        ("\x1b[200~5\r\x1b[18~\x03\x1b[201~a", ["a"]),
        ("\x1b[1;3C\x1bq\x1b\r\x1b[15;3~\x1b[?1;2c\x1bOk\x1b[2$\x1b[3~\x00\udcff", []),
        ("\x1b[11^\x1b[2$a", ["a"]),
    ],
)
def test_keys_whole_or_a_character_at_a_time(sent, expected):
    assert meanings(sent, PAUSE) == expected
    assert meanings(*sent, PAUSE, apart=0.001) == expected


def test_esc_and_then_a_digit_is_no_function_key():
    assert meanings("\x1b", PAUSE, "1") == ["Esc", "1"]


def test_a_sequence_that_a_slow_line_cuts_in_two_makes_no_move():
    assert meanings("\x1b[<0;1", PAUSE, "2;5M", "a") == ["a"]
    assert meanings("\x1b[", PAUSE, "a", apart=1) == ["a"]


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


def test_other_buttons_do_nothing_and_a_spin_of_the_wheel_turns_one_page():
    assert meanings("\x1b[<2;1;1M\x1b[<2;1;1m\x1b[<1;1;1M\x1b[<0;1M") == []
    assert meanings("\x1b[<35;7;2M") == [MouseReport("move", 2, 7)]
    spins = "\x1b[<65;1;1M" * 5, "\x1b[<64;1;1M"
    assert meanings(*spins, apart=1) == [Wheel("PgDn"), Wheel("PgUp")]


def test_only_a_key_that_repeats_by_itself_is_held():
    assert [key.held for key in meanings(*"aaaab", apart=0.033)] == [0, 0, 1, 1, 0]
    assert not any(key.held for key in meanings(*"1000", apart=0.09) + meanings("1000"))
    assert meanings(*["\x1bOP"] * 9, apart=0.033) == ["F1", "F1"]


def test_noise_gives_only_real_keys():
    chance = random.Random(1)
    for _ in range(300):
        noise = chance.choices([*"\x1b\x1b\x1b[[<;;Mm~O019\r\x9b\udc80", "\x1b[M", "\x1b[<"], k=30)
        for meaning in meanings(*noise, PAUSE):
            if isinstance(meaning, Key):
                check_key_name(meaning)
                assert meaning.isprintable()
