"""The Linux download, unpacked and played as its user would."""

import tempfile
from functools import partial
from pathlib import Path

from tools.building.bundle import building, packing
from tools.drivers.desktop import Desktop
from tools.drivers.foreign import require
from tools.drivers.pulse import Pulse
from tools.systems.game_window import GameWindow


def check(folder: Path) -> None:
    require(xdotool="xdotool", openbox="openbox", pulseaudio="pulseaudio", parec="pulseaudio-utils")
    (archive,) = building.for_this_system(folder, with_installer=False)
    print("  the bundle is built, and draws", flush=True)
    with (
        tempfile.TemporaryDirectory() as home,
        Pulse() as pulse,
        pulse.listening() as ear,
        Desktop(window_manager=True) as desktop,
    ):
        program, data = packing.unpack(archive, Path(home)), Path(home, "data")
        words = ("dominoes", "--no-show", "--seed", 1, "--data-dir", data)
        env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": home, **pulse.env}
        with GameWindow(desktop, folder, partial(desktop.start, program, *words, env=env)) as game:
            game.hears_a_wrong_key(ear)
            game.tries_f11_and_f12(data)
            game.leads_a_bone()
