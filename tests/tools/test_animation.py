"""The README's animated picture, and the recording that it is made from."""

from PIL import Image, ImageSequence

from retrotoys.host.script.recording import load_recording
from tools import animation


def test_the_readme_opens_with_it_and_it_is_under_two_megabytes():
    top = animation.GIF.parents[2]
    assert "(docs/images/retrotoys.gif)" in (top / "README.md").read_text("utf-8")[:500]
    with Image.open(animation.GIF) as gif:
        assert gif.is_animated and animation.GIF.stat().st_size < 2_000_000


def test_the_recording_chooses_bones_between_power_on_and_the_mono_tube():
    recording = load_recording(animation.RECORDING)
    pressed, seen = [], set()
    for machine in animation.moments(recording, lambda _, spot: pressed.append(spot.name)):
        seen |= {machine.video.adapter, machine.video.row_cells(1)[::2].decode("cp437").strip()}
    assert len({name for name in pressed if "-" in name}) >= 4
    assert {"640 KB OK", "mda"} <= seen


def test_the_tool_makes_a_gif_as_long_as_the_recording_and_the_collapse(tmp_path):
    header = [line for line in animation.RECORDING.read_text().splitlines() if line[0] == "#"]
    (tmp_path / "short.rec").write_text("\n".join([*header, "key k", "wait 0.15"]))
    animation.main(tmp_path / "short.rec", tmp_path / "short.gif")
    with Image.open(tmp_path / "short.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert len(durations) > 2 and sum(durations) == 150 + 250
