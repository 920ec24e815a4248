"""SDL's events, as the keys that a toy gets."""

import pytest

from retrotoys.host.live.host_keys import Command
from retrotoys.host.window.input.keys import Keyboard
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND

LEFT_ALT, RIGHT_ALT, CONTROL = pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL


def down(name, mod=0, key=None):
    key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}") if key is None else key
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=mod)


def up(name):
    return pygame.Event(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{name}"))


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)


def meanings(*events, keyboard=None, at=0):
    return list((keyboard or Keyboard()).translate(list(events), round(at * SECOND)))


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([down("A"), text("a")], ["a"]),
        ([down("Q", key=ord("a")), text("a")], ["a"]),
        ([down("SPACE"), text(" ")], [" "]),
        ([down("RETURN")], ["Enter"]),
        ([down("KP_ENTER")], ["Enter"]),
        ([down("F10")], ["F10"]),
        ([down("LSHIFT")], []),
        ([down("PAUSE")], []),
        ([down("INSERT"), down("DELETE")], ["Ins", "Del"]),
        ([down("KP_0"), down("KP_PERIOD")], ["Ins", "Del"]),
        ([down("KP_0"), text("0"), down("KP_PERIOD"), text(".")], ["0", "."]),
        ([text("né")], ["n", "é"]),
        ([down("RETURN", LEFT_ALT), text("\r")], [Command.FULLSCREEN]),
        ([down("KP_ENTER", RIGHT_ALT)], [Command.FULLSCREEN]),
        ([down("F11")], [Command.FULLSCREEN]),
        ([down("F12")], [Command.SCREENSHOT]),
        ([down("1", LEFT_ALT), text("1")], ["F1"]),
        ([down("0", LEFT_ALT), text("à")], ["F10"]),
        ([down("6", RIGHT_ALT), text("|")], ["|"]),
        ([down("6", LEFT_ALT | CONTROL), text("|")], ["|"]),  # AltGr, to Windows
        ([down("TAB", LEFT_ALT)], []),
        ([down("F4", LEFT_ALT)], [Command.CLOSE]),
        ([down("C", CONTROL)], ["Break"]),
        ([down("V", CONTROL)], [Command.PASTE]),
        ([down("INSERT", pygame.KMOD_LSHIFT)], [Command.PASTE]),
        ([down("C", CONTROL | RIGHT_ALT), text("ć")], ["ć"]),
        ([down("Q", CONTROL | LEFT_ALT)], [Command.END_KIOSK]),
        ([down("A", CONTROL | LEFT_ALT, ord("q"))], [Command.END_KIOSK]),
        ([down("Q", CONTROL | LEFT_ALT, ord("a"))], []),
        ([down("Q", CONTROL | LEFT_ALT, ord("й"))], [Command.END_KIOSK]),
        ([down("Q", CONTROL | RIGHT_ALT), text("@")], ["@"]),  # German AltGr+Q
        ([down("KP_8", pygame.KMOD_NUM), text("8")], ["8"]),
        ([down("KP_8"), text("8")], ["8"]),  # a Mac has no Num Lock
        ([down("KP_8")], ["Up"]),
        ([down("KP_5")], []),
        ([down("C", LEFT_ALT), text("c")], []),
        ([down("C", RIGHT_ALT), text("c")], []),  # where the right one is a plain Alt too
        ([down("C", LEFT_ALT, ord("с")), text("с")], []),
        ([down("C", pygame.KMOD_LGUI), text("c")], []),
        ([down("Q", CONTROL | LEFT_ALT, ord(";"))], [Command.END_KIOSK]),  # Greek
    ],
)
def test_a_press_means_one_thing(events, expected):
    assert meanings(*events) == expected


def test_the_top_row_carries_its_digit_even_when_keys_overlap():
    keys = meanings(down("6"), text("-"), down("A"), text("q"), up("6"), down("0"), text("à"))
    assert [(key, key.digit) for key in keys] == [("-", 6), ("q", None), ("à", 0)]


@pytest.mark.parametrize(
    ("name", "typed", "choice"),
    [
        *(("A", letter, "A") for letter in "фαشשฟ\u094bა"),
        ("I", "ı", "I"),
        ("Q", "a", "A"),
        ("9", "p", "P"),
        ("9", "ç", "9"),
    ],
)
def test_a_key_stands_for_the_latin_letter_in_its_place_unless_it_types_one(name, typed, choice):
    [key] = meanings(down(name), text(typed))
    assert (key, key.choice("AIPQ9")) == (typed, choice)


def test_a_key_that_types_two_letters_is_one_command():
    assert [key.choice("B") for key in meanings(down("B"), text("لا"))] == ["B", None]


def test_nothing_repeats_where_the_desktop_has_repeats_off():
    keyboard = Keyboard(keys_repeat=lambda: False)
    meanings(down("RETURN"), keyboard=keyboard)
    assert meanings(keyboard=keyboard, at=1) == []


def test_repeated_text_is_marked_as_held():
    keys = meanings(
        *(down("A"), text("a"), text("a"), down("LSHIFT"), text("A"), up("A")),
        *(down("A"), text("A")),
    )
    assert [key.held for key in keys] == [False, True, True, False]


def test_a_held_arrow_repeats_after_half_a_second_ten_times_a_second():
    keyboard = Keyboard()
    assert [key.held for key in meanings(down("UP"), keyboard=keyboard)] == [False]
    repeats = {
        hundredths: [(key, key.held) for key in keys]
        for hundredths in range(1, 75)
        if (keys := meanings(keyboard=keyboard, at=hundredths / 100))
    }
    assert repeats == {50: [("Up", True)], 60: [("Up", True)], 70: [("Up", True)]}


def test_a_key_released_during_a_stall_does_not_repeat():
    keyboard = Keyboard()
    meanings(down("RETURN"), keyboard=keyboard)
    assert meanings(up("RETURN"), keyboard=keyboard, at=3) == []
    assert keyboard.repeat_due is None


@pytest.mark.parametrize(
    "event",
    [down("F1"), down("ESCAPE"), down("F11"), down("RETURN", LEFT_ALT), down("1", LEFT_ALT)],
)
def test_a_held_key_is_never_pressed_afresh(event):
    keyboard = Keyboard()
    assert len(meanings(event, keyboard=keyboard)) == 1
    assert all(key.held for key in meanings(text("1"), keyboard=keyboard, at=2))
