"""Period drawing, sampled at every frame, against the times of the original."""

import wave

import numpy as np
import pytest

from retrotoys.pc import raster
from tests.toys.cribbage.playing import SQUARES, at_the_first_card, both_boards, cribbage, finish
from tests.toys.cribbage.screens.test_stills import BLACK, CYAN, GREY, RED

FRAME, TOLERANCE = 1 / 60, 0.05
TURNED_UP, SQUARE_F = np.s_[119:149, 246:277], np.s_[47:77, 54:85]


def film(sitting, seconds):
    frames = [raster.picture(sitting.machine.video)]
    for _ in range(round(seconds / FRAME)):
        frames.append(raster.picture(sitting.wait(FRAME).machine.video))
    return np.array(frames)


def first(frames, place, wanted):
    """When that part of the picture first looks so."""
    matches = [(frame[place] == wanted).all() for frame in frames]
    return matches.index(True) * FRAME


def at(seconds):
    return pytest.approx(seconds, abs=TOLERANCE)


def slow(sitting):
    sitting.machine.change_settings(drawing="period")
    return sitting


def test_the_board_paints_in_the_originals_order_and_time():
    frames = film(cribbage(drawing="period"), 2)
    done = frames[-1]
    assert (done == raster.picture(cribbage().machine.video)).all()
    steps = [  # a place, its colour or else its final look, and when it has that
        (np.s_[24:48, 192:280], None, 0),
        (np.s_[2, 10:160], GREY, 0),
        (np.s_[154, 10:160], GREY, 0.05),
        (np.s_[80, 14:156], GREY, 0.03),
        (np.s_[9, 17:153], CYAN, 0.12),
        (np.s_[10, 18:152], None, 0.15),
        (np.s_[78, 18:152], None, 0.465),
        (np.s_[146, 18:152], None, 0.78),
        (np.s_[82, 180:303], GREY, 0.88),
        (np.s_[82:108, 180:303], None, 0.93),
        (np.s_[112, 192:291], GREY, 1.5),
        (np.s_[119:149, 204:235], None, 1.82),
        (np.s_[168:176], None, 1.88),
    ]
    for place, colour, moment in steps:
        assert first(frames, place, done[place] if colour is None else colour) == at(moment)
    assert first(frames[4:], np.s_[148:151, 14:156], BLACK) + 4 * FRAME == at(0.1)
    for number in range(16):
        x, y = 22 + 32 * (number % 4), 15 + 32 * (number // 4)
        square = np.s_[y : y + 30, x : x + 31]
        assert first(frames, square, done[square]) == at(0.93 + 0.036 * (number + 1))
    back = np.s_[121:147, 206:233]
    rings = [np.s_[121, 206:233], np.s_[127, 206:233], back]
    times = [first(frames, ring, done[ring]) for ring in rings]
    assert times == sorted(set(times))
    assert any((frame[back] == CYAN).mean() > 0.8 for frame in frames)


def test_a_placed_card_and_the_next_come_as_negatives():
    sitting = at_the_first_card(deal="1").do("type ab")  # the 2 and then the queen of diamonds
    frames = film(slow(sitting).do("key f"), 0.3)
    done = frames[-1]
    assert (done == raster.picture(at_the_first_card(deal="1").do("type abf").machine.video)).all()

    def negative(face):
        return np.select([face == BLACK, face == RED], [GREY, CYAN], BLACK)

    times = [
        first(frames, TURNED_UP, BLACK),
        first(frames, SQUARE_F, negative(done[SQUARE_F])),
        first(frames, SQUARE_F, done[SQUARE_F]),
        first(frames, TURNED_UP, negative(done[TURNED_UP])),
        first(frames, TURNED_UP, done[TURNED_UP]),
        first(frames, np.s_[168:184], done[168:184]),
    ]
    assert times == sorted(set(times))
    assert times == [at(moment) for moment in (0.03, 0.06, 0.11, 0.14, 0.17, 0.25)]


def test_score_lines_and_pages_take_their_times():
    def length(sitting, start, end):
        since = sitting.do(start).machine.now
        return (sitting.do(f"until {end}").machine.now - since) / 1e6

    sitting = cribbage(show=True, drawing="period")
    assert length(sitting, "", "YOUR CHOICE") == at(0.13)
    assert length(sitting, "key i", "Q QUITS") == at(0.17)
    sitting = slow(at_the_first_card(deal="1").do(f"type {SQUARES}"))
    assert length(sitting, "until ROW 2", "TOTAL=") == at(0.2)
    assert length(sitting, "", "ROW 3") == at(1.5)
    assert length(sitting, "until S U M", "AGAIN") == at(0.13)


@both_boards
def test_the_same_keys_give_the_same_log_and_screen(mono):
    def play(drawing):
        sitting = cribbage("until HOW MANY", "key 2 Enter Enter Enter Enter", mono=mono, **drawing)
        sitting.do("until SHUFFLING", "key Space")
        for name in ("PLAYER 1", "PLAYER 2"):
            sitting.do(f"until PLAY FOR {name}", "key Space")
            for letter in SQUARES:
                sitting.do("until WHICH SQUARE", f"key {letter}")
        return sitting.do("until FINAL SCORE").events, sitting.text

    assert play({"drawing": "period"}) == play({})


def test_a_key_finishes_the_painting_and_counts_unless_its_card_was_not_seen():
    sitting = cribbage("wait 0.3", "key 1", drawing="period")
    assert "NAME OF PLAYER 1" in sitting.text and sitting.machine.now == 300_000
    sitting = slow(at_the_first_card()).do("key a", "wait 0.05", "key b", "wait 0.1")
    assert "B" in [spot.key for spot in sitting.spots]
    assert "HINT:" in sitting.do("key b F4 F4", "wait 0.1").text
    assert "HALTED" in sitting.do("key c Esc").text
    sitting.do("key Esc d", "wait 0.18", "key e", "wait 1")
    assert "E" not in [spot.key for spot in sitting.spots]


def test_esc_while_the_board_paints_means_what_it_will_at_the_prompt():
    assert "[P]LAY" in cribbage("wait 0.3", "key Esc", "wait 1", drawing="period").text
    sitting = slow(finish(at_the_first_card(["Ann", "Bo"])))
    assert "HALTED" in sitting.do("wait 2", "key Esc").text


def test_a_click_finishes_the_board_and_answers_nothing():
    sitting = cribbage("wait 0.3", "click 23 2", drawing="period")
    assert "HOW MANY" in sitting.text and not sitting.tones()


@pytest.mark.parametrize(("wait", "lost"), [(5.169, 0), (5.171, 5)])
def test_the_clock_starts_when_the_card_is_readable(wait, lost):
    sitting = slow(at_the_first_card()).do("key a", f"wait {wait}")
    sitting.machine.change_settings(drawing="instant")
    assert finish(sitting, SQUARES[1:]).events[0]["penalty"] == lost


def test_the_shuffle_is_100_hz_with_side_peaks_at_an_eighth(tmp_path):
    cribbage("key 1 Enter Enter", "wait 1.5", f"wav {tmp_path / 'buzz.wav'}")
    with wave.open(str(tmp_path / "buzz.wav")) as file:
        samples = np.frombuffer(file.readframes(72_000), "<i2")[-48_000:]
    strength = abs(np.fft.rfft(samples * np.hanning(48_000), 480_000))  # by tenths of a hertz
    assert strength.argmax() == pytest.approx(1000, abs=5)
    for hertz in (86, 115):
        side = strength[10 * hertz - 15 : 10 * hertz + 15].max()
        assert side / strength.max() == pytest.approx(1 / 8, abs=0.015)
