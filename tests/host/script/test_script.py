"""Each line of the script language."""

import json
import wave

import numpy as np
import pytest
from PIL import Image

from retrotoys.host.script.lines import ScriptError
from retrotoys.host.script.runner import NeverShown
from tests.probe_toy import main as probe
from tests.sitting import Sitting


def script_of(toy, **settings):
    return Sitting(toy, **{"show": True, **settings}).script


def showing(mode, text="☺ A"):
    async def toy(pc):
        pc.screen(mode)
        pc.print(text)
        await pc.key()

    return toy


def keys_after(*lines):
    return [event["key"] for event in Sitting(probe).do(*lines).events[1:]]


def time_of(script):
    return json.loads(script.do("state"))["time"]


def test_the_toy_has_reached_its_first_wait_at_noon_on_new_years_day_1987():
    assert Sitting(probe).row(1).startswith("PROBE 1987-01-01 12:00:00 ")


def test_key_takes_characters_as_they_stand_and_names_in_any_case():
    names = "Enter Esc Backspace Tab Up Down Left Right Home End PgUp PgDn F1 F9 F10"
    assert keys_after(f"key {names.lower()}", f"KEY {names.upper()}") == names.split() * 2
    assert keys_after("key a  A # é space F") == ["a", "A", "#", "é", " ", "F"]


def test_type_presses_everything_after_the_first_space():
    assert keys_after("type  a #Up ", "type ") == list(" a #Up ")
    assert keys_after("type e\u0301") == ["é"]
    assert keys_after("type\xa0a\xa0b\u202fc") == list("a b c")


def test_blank_lines_and_comments_are_skipped():
    assert keys_after("", " \t", "# key a", "#key b") == []


def test_only_wait_and_until_pass_time():
    script = script_of(probe)
    for line in ("key a", "type b", "screen", "wait 0"):
        script.do(line)
    assert time_of(script) == 0
    script.do("wait 1.25")
    assert time_of(script) == 1.25
    script.do("until tick 7;")
    assert time_of(script) == 3.5
    script.do("until tick 7;")
    assert time_of(script) == 3.5


def test_a_deadline_exactly_at_the_end_of_a_wait_is_met():
    sitting = Sitting(probe).do(*["wait 0.1"] * 4, "wait .099999")
    assert "tick" not in sitting.text
    assert "tick 1;" in sitting.do("wait 1e-6").text


def test_until_gives_up_after_ten_minutes():
    Sitting(probe).do("until tick 1200;")
    with pytest.raises(NeverShown, match="10 minutes"):
        Sitting(probe).do("until tick 1201;")


def test_until_fails_when_the_toy_exits_or_waits_for_ever():
    async def brief(pc):
        await pc.sleep(1)

    with pytest.raises(NeverShown, match="exited"):
        Sitting(brief).do("until never")
    with pytest.raises(NeverShown, match="did not appear"):
        Sitting(showing("80x25")).do("until never")


@pytest.mark.parametrize("mode", ["40x25", "320x200"])
def test_until_wants_the_text_on_one_row(mode):
    sitting = Sitting(showing(mode, "x" * 35 + " a b CD")).do("until x a b", "until CD")
    with pytest.raises(NeverShown):
        sitting.do("until b CD")


@pytest.mark.parametrize(("mode", "width"), [("80x25", 80), ("40x25", 40), ("320x200", 40)])
def test_screen_prints_25_full_rows(mode, width):
    rows = ["☺ A".ljust(width)] + [" " * width] * 24
    assert script_of(showing(mode)).do("screen") == "\n".join(rows) + "\n"


def test_state():
    printed = script_of(showing("80x25"), mono=True, sound=False).do("state")
    assert printed.count("\n") == 1
    assert json.loads(printed) == {
        "adapter": "mda",
        "mode": "80x25",
        "border": 0,
        "sound": False,
        "time": 0,
        "cells": "010720074107" + "2007" * 1997,
    }
    assert len(json.loads(script_of(showing("40x25")).do("state"))["cells"]) == 4000
    graphics = json.loads(script_of(showing("320x200")).do("state"))
    assert (graphics["adapter"], graphics["mode"], graphics["cells"]) == ("cga", "320x200", None)


@pytest.mark.parametrize(
    ("mode", "mono", "size", "block"),
    [
        ("80x25", False, (640, 200), (8, 8)),
        ("40x25", False, (640, 200), (16, 8)),
        ("320x200", False, (320, 200), (8, 8)),
        ("80x25", True, (720, 350), (9, 14)),
    ],
)
def test_png_has_one_pixel_a_dot(tmp_path, mode, mono, size, block):
    path = tmp_path / "a picture.png"
    Sitting(showing(mode, "█"), mono=mono).do(f"png {path}")
    with Image.open(path) as image:
        assert (image.size, image.getbbox()) == (size, (0, 0, *block))


def test_png_shows_what_blinks_as_lit(tmp_path):
    sitting = Sitting(showing("80x25", "█"))
    sitting.machine.video.cells[1] = 0x86
    for _ in range(4):
        sitting.do("wait 0.2", f'png "{tmp_path / "p.png"}"')
        with Image.open(tmp_path / "p.png") as image:
            assert image.getpixel((3, 3)) == (0xAA, 0x55, 0)


def test_wav_holds_the_sound_until_now_with_its_silences(tmp_path):
    async def toy(pc):
        await pc.sleep(0.5)
        pc.sound(1000, 18.2065 * 2)
        await pc.sleep(3)
        pc.sound(500, 100)
        await pc.key()

    def record(*lines, **settings):
        Sitting(toy, **settings).do(*lines, f"wav {tmp_path / 's.wav'}")
        with wave.open(str(tmp_path / "s.wav")) as file:
            assert file.getparams()[:3] == (1, 2, 48_000)
            return np.frombuffer(file.readframes(10**7), "<i2")

    def hertz(second):
        return int(np.abs(np.fft.rfft(second)).argmax())

    samples = record("wait 4.5")
    assert len(samples) == 216_000
    assert not samples[:24_000].any() and not samples[120_001:168_000].any()
    assert (hertz(samples[48_000:96_000]), hertz(samples[168_000:])) == (1000, 500)
    assert record("wait 1", volume=2).max() < samples.max() < record("wait 1", volume=10).max()
    assert not record("wait 1", sound=False).any()
    assert len(record()) == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("press a", "no command"),
        *((word, "needs something") for word in ("key", "type", "wait ", "until  ", "png", "wav")),
        ("key a F11", "'F11' is no key"),
        ("key a Return", "Enter"),
        ("type a\x07", "no key types"),
        *((f"wait {text}", "seconds") for text in ("-1", "1,5", "1_0", "nan", "1e999", "1 2")),
        ("screen now", "nothing after"),
        ("png .", "cannot write"),
        ("wav a\0b", "cannot write"),
    ],
)
def test_a_bad_line_names_its_cause_and_presses_nothing(line, cause):
    sitting = Sitting(probe)
    with pytest.raises(ScriptError, match=cause):
        sitting.do(line)
    assert len(sitting.events) == 1
