"""What toys really pass to the PC: numpy's numbers, BASIC's odd tunes, and slips."""

import numpy as np
import pytest

from retrotoys.host.disk.folder import FolderDisk
from retrotoys.pc import PC, Key, PlayError, music
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.pc.speaker import Speaker
from tests.sitting import Sitting


def seconds_taken(call):
    async def toy(pc):
        await call(pc)
        pc.log("done", seconds=pc.timer / 1e6)

    return Sitting(toy).wait(5000).events[0]["seconds"]


@pytest.mark.parametrize(
    ("tune", "seconds"),
    [
        ("T120 L4 C0", 0.5),
        ("T120 L4 C P0", 0.5),
        ("T120 L8 F#00. P00.", 0.375),
        ("T120 L2 B-0 P4", 1.5),
    ],
)
def test_a_notes_length_of_0_is_the_usual_one_and_a_pause_of_0_is_none(tune, seconds):
    assert seconds_taken(lambda pc: pc.play(tune)) == seconds


def test_a_pause_that_only_starts_with_0_is_still_checked():
    with pytest.raises(PlayError, match="P065"):
        music.parse("P065", music.Manner())


@pytest.mark.parametrize("verb", ["sleep", "key"])
@pytest.mark.parametrize(
    "number",
    [np.int8(2), np.uint8(2), np.int16(2), np.int32(3000), np.float16(2), np.array(2, np.int16)],
    ids=repr,
)
def test_numpys_small_numbers_are_times(verb, number):
    assert seconds_taken(lambda pc: getattr(pc, verb)(number)) == int(number)


def test_they_are_pitches_and_settings_too():
    async def toy(pc):
        pc.change_settings(volume=np.uint8(3), sound=np.bool_(True))
        pc.sound(np.float16(440), np.float16(182))

    sitting = Sitting(toy)
    assert sitting.tones() == [(440, 9996)]  # 182 ticks at 18.2065 a second
    settings = sitting.machine.settings
    assert (type(settings.volume), type(settings.sound)) == (int, bool)


@pytest.mark.parametrize(
    ("arguments", "keys", "told"),
    [
        ({"accept": lambda key, text: True}, "a", "what accept returns must be a string, not True"),
        ({"accept": lambda key, text: None}, "a", "what accept returns must be a string, not None"),
        ({"accept": "0123456789"}, "", "accept must be a function"),
        ({"keys": ["a"]}, "", "keys must be a function"),
        ({"limit": "8"}, "", "the limit must be a number"),
    ],
)
def test_a_slip_in_input_is_named(arguments, keys, told):
    async def toy(pc):
        await pc.input(**arguments)

    with pytest.raises(TypeError, match=told):
        Sitting(toy).press(*keys)


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda pc: pc.sound(None, 1), "the pitch must be a number, not None"),
        (lambda pc: pc.sound(440, "1"), "the length must be a number, not '1'"),
        (lambda pc: pc.print("a", end=None), "the end must be a string"),
        (lambda pc: pc.on_keys(["F1"]).__enter__(), "on_keys takes a dict"),
        (lambda pc: pc.dice().choice(6), "choice takes a list or a string, not 6"),
        (lambda pc: pc.dice().choice({1}), "choice takes a list"),
        (lambda pc: pc.dice().shuffled(52), "shuffled takes a list"),
        (lambda pc: Key("a").choice(None), "choice takes the names of keys"),
        (lambda pc: pc.disk.read(None), "a file's name must be a string"),
        (lambda pc: pc.disk.write(1, b""), "a file's name must be a string"),
        (lambda pc: pc.disk.write("A", "text"), "a file holds bytes, not str"),
    ],
)
def test_a_value_of_the_wrong_kind_is_named_at_the_call(tmp_path, call, told):
    with pytest.raises(TypeError, match=told):
        call(PC(Machine(Settings()), FolderDisk(tmp_path), 1))


@pytest.mark.parametrize("value", [[1], {1}, np.ones(2)], ids=repr)
def test_blinking_refuses_a_collection_at_the_call(value):
    async def toy(pc):
        pc.blinking(0)
        pc.blinking(value)

    with pytest.raises(TypeError, match="blinking must be True or False"):
        Sitting(toy)


def test_the_speaker_keeps_12_hours_for_a_wav_file_and_then_lets_go():
    speaker, minute = Speaker(), 60_000_000
    speaker.recording = True
    kept = []
    for number in range(5 * 24 * 60):
        speaker.queue(number * minute, 440, 1000)
        kept.append(len(speaker.tones))
    assert kept[720] == 721 and max(kept[721:]) == 1
