"""The README's animated picture, and the recording that it is made from."""

from PIL import Image

from retrotoys.host.live.controls import Click
from retrotoys.host.script.recording import load_recording
from tools import animation


def test_the_readme_opens_with_it_and_it_is_under_a_megabyte():
    top = animation.GIF.parents[2]
    assert "(docs/images/retrotoys.gif)" in (top / "README.md").read_text("utf-8")[:500]
    with Image.open(animation.GIF) as gif:
        assert gif.is_animated and animation.GIF.stat().st_size < 1_000_000


def test_each_click_of_the_recording_still_lands_on_a_spot_and_both_games_are_played():
    recording = load_recording(animation.RECORDING)
    clicks = [(time, act) for time, act in recording.acts if isinstance(act, Click)]
    pressed = []
    for machine in animation.moments(recording):
        if clicks and clicks[0][0] <= machine.now + 100_000:
            spot = machine.seen().spot_at(*clicks.pop(0)[1])
            assert spot, "a screen has changed; make the recording again"
            pressed.append(spot.name)
    bones, squares = (
        [name for name in pressed if "-" in name],
        pressed[pressed.index("Space") + 1 :],
    )
    assert len(set(bones)) >= 4 and len(set(squares)) == len(squares) >= 10


def test_the_tool_makes_a_gif_as_long_as_the_recording(tmp_path):
    header = [line for line in animation.RECORDING.read_text().splitlines() if line[0] == "#"]
    (tmp_path / "short.rec").write_text("\n".join([*header, "wait 0.1", "key k", "wait 0.15"]))
    animation.main(tmp_path / "short.rec", tmp_path / "short.gif")
    with Image.open(tmp_path / "short.gif") as gif:
        first = gif.info["duration"]
        gif.seek(1)
        assert (gif.n_frames, first, gif.info["duration"]) == (2, 100, 150)
