"""A recording holds what was chosen, so it outlives a screen that is drawn again."""

import pytest

from retrotoys.host.errors import UserError
from retrotoys.host.live.controls import Controls, NeverShown
from retrotoys.host.live.replay import Playback
from retrotoys.host.script import acts
from retrotoys.host.script.header import header_text
from retrotoys.host.script.recording import parse_recording
from retrotoys.host.signals import Signals
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.program import Program
from tests.host.script.test_replay import START
from tests.sitting import Sitting


def asking(names=("Y", "6-4"), row=5, pause=1):
    """A toy that pauses, drops early keys, and then offers those names side by side."""

    async def toy(pc):
        while True:
            pc.cls()
            await pc.sleep(pause)
            pc.flush_keys()
            for number, name in enumerate(names):
                pc.spot(name, row, 1 + 10 * number, 5)
            key = await pc.key()
            pc.log("read", key=key, pointed=key.pointed)

    return toy


def recorded(*script):
    sitting, lines = Sitting(asking()), []
    sitting.controls.record = lambda act: lines.append(acts.act_line(act))
    for line in script:
        lines.append("wait 1.5")
        sitting.do("wait 1.5", line)
    return lines, sitting.events


def replayed(toy, lines):
    machine, events = START.machine(), []
    machine.log = events.append
    controls = Controls(Program(toy, machine, MemoryDisk(), START.seed))
    recording = parse_recording((header_text(START, {}) + "\n".join(lines)).encode())
    Playback(recording.acts, recording.length, controls).run_at_once(Signals())
    return events


@pytest.mark.parametrize(
    ("done", "written"),
    [
        ("click 5 12", ["ready", "choose 6-4"]),
        ("choose y", ["ready", "choose Y"]),
        ("pad Right A", ["point nowhere", "ready", "choose 6-4"]),
        ("click 20 1", ["point nowhere"]),
        ("pad B", ["ready", "point Esc"]),
        ("set volume 3", ["set volume 3"]),
        ("set sound off", ["set sound off"]),
    ],
)
def test_no_cell_or_step_is_recorded(done, written):
    assert recorded(done)[0] == ["wait 1.5", *written]


@pytest.mark.parametrize("pause", [0.2, 1, 9])
def test_it_replays_the_same_with_other_places_and_pauses(pause):
    lines, events = recorded("click 5 12", "key d", "pad A", "pad B")
    keys = [("6-4", True), ("d", False), ("Y", True), ("Esc", True)]
    assert [(event["key"], event["pointed"]) for event in events] == keys
    assert replayed(asking(("N", "6-4", "Y"), row=9, pause=pause), lines) == events


def test_a_replay_waits_for_a_choice_and_stops_if_it_never_comes():
    assert len(replayed(asking(pause=9), ["choose Y", "choose Y"])) == 2
    with pytest.raises(UserError, match=r"stops after 1\.0 seconds: .* does not offer 'N'"):
        replayed(asking(), ["choose N"])


def test_a_script_lets_no_time_pass_for_a_choice():
    with pytest.raises(NeverShown, match="does not offer 'Y'"):
        Sitting(asking()).do("choose Y")
    assert Sitting(asking()).do("ready", "choose Y").events
