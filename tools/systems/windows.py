"""Windows, as far as Wine can stand in for it: from the installer to the uninstaller.

Wine 8's console knows no escape sequences, so it cannot show `--terminal`. Wine keeps only its code
page's letters in the paths of the installer's icons. A 64-bit Wine runs only a 64-bit installer,
while one that is built on Windows is 32-bit, from the same script and with the same program.
"""

import os
import shutil
import statistics
import time
from functools import partial
from pathlib import Path

from retrotoys import __version__
from tools.building.bundle.building import through_wine
from tools.drivers.desktop import eventually
from tools.drivers.foreign import expect, require
from tools.drivers.pulse import RATE, Pulse
from tools.drivers.wine import PYTHON, Wine, windows
from tools.meters.sound_analysis import sounds
from tools.systems import seeded
from tools.systems.game_window import FIRST_QUESTION, GameWindow

_LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
_TITLES = ("retrotoys", "retrotoys 1987", "Tommy's Dominoes", "Cribbage Squares")
_UNINSTALLER = "uninstall-retrotoys.exe"
_ANOTHER_PROGRAM = {
    "_internal/other/library.dll": "its library",
    "uninstall.exe": "its uninstaller",
}
_HOLD_AND_UNINSTALL = (
    "import subprocess, sys; held = open(sys.argv[1]); "
    "sys.exit(subprocess.call([sys.argv[2], '/S']))"
)
_START_TARGET, _START_LIMIT = 1.1, 2  # a busy machine may miss the first, but not the second


def check(folder: Path) -> None:
    require(pulseaudio="pulseaudio", parec="pulseaudio-utils")
    with windows(folder) as wine:
        *_, installer = through_wine(wine, folder / "dist")
        print("  the bundle is built, and draws", flush=True)
        user = User(wine)
        user.installs_among_other_files(installer)
        user.installs(installer)
        user.uninstalls_the_earlier_copy()
        user.plays_and_resumes()
        user.hears_a_match()
        user.starts_without_an_audio_device()
        user.makes_icons_in_a_foreign_folder()
        user.fails_to_uninstall()
        user.uninstalls()
        seeded.compare(
            "Windows",
            lambda words, script: wine.python("-m", "retrotoys", *words, text=script),
            folder,
        )
        # CI has no time for the toys' own tests, and a toy reaches the system only through the PC.
        fewer = ["--ignore=tests/toys"] if os.environ.get("CI") else []
        report = wine.run(PYTHON, "start.py", "test", *fewer, seconds=1800)
        print(f"  the tests on Windows Python: {report.splitlines()[-1]}")


class User:
    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        home = next(path for path in (wine.drive / "users").iterdir() if path.name != "Public")
        self.program = home / "AppData/Local/Programs/retrotoys"
        self.saves = home / "AppData/Local/retrotoys"
        self.menu = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/retrotoys"
        self.icon = home / "Desktop" / "Tommy's Dominoes.lnk"
        self.links = [f / f"{name}.lnk" for f in (self.menu, self.icon.parent) for name in _TITLES]
        self.games = wine.checkout / "Games"

    def opens(self, *command: object, **env: str) -> GameWindow:
        start = partial(self.wine.start, *command, **env)
        return GameWindow(self.wine.desktop, self.wine.checkout, start)

    def installs_among_other_files(self, installer: Path) -> None:
        for name, text in _ANOTHER_PROGRAM.items():
            (self.games / name).parent.mkdir(parents=True, exist_ok=True)
            (self.games / name).write_text(text)
        self.wine.run(installer, "/S", f"/D={self.wine.path(self.games)}")

    def uninstalls_the_earlier_copy(self) -> None:
        self.wine.run(self.games / _UNINSTALLER, "/S")
        eventually(lambda: not (self.games / _UNINSTALLER).exists(), "the earlier copy to go")
        files = filter(Path.is_file, self.games.rglob("*"))
        left = {path.relative_to(self.games).as_posix(): path.read_text() for path in files}
        expect(left == _ANOTHER_PROGRAM, "another program in the same folder is left whole")
        expect(all(map(Path.exists, self.links)), "removing an earlier copy leaves the icons")

    def installs(self, installer: Path) -> None:
        shutil.rmtree(self.saves, ignore_errors=True)
        for link in self.links:
            link.unlink(missing_ok=True)
        self.wine.run("reg", "delete", rf"{_LISTING}\retrotoys", "/f")  # it names the last folder
        self.wine.run(installer, "/S")
        listed = __version__ in self.wine.run("reg", "query", _LISTING, "/s")
        expect(listed and all(map(Path.exists, self.links)), "the installer runs silently")

    def plays_and_resumes(self) -> None:
        with self.opens("start", self.icon, "--seed", 1) as game:
            game.presses("space", until=FIRST_QUESTION)
            print("  the installed icon opens a window that draws", flush=True)
            game.tries_f11_and_f12(self.saves)
            game.leads_a_bone()
            bones = game.bones_at_the_prompt()
        with self.opens("start", self.icon, "--no-show") as game:
            resumed = game.bones_at_the_prompt() == bones and not game.events("deal")
            expect(resumed, "after a restart the hand resumes")
            game.clicks("5-3")
            expect(game.bone_played() == [5, 3], "a bone is played by a click")

    def hears_a_match(self) -> None:
        words = ("--no-show", "--seed", 7, "--data-dir", self.wine.checkout / "heard")
        with Pulse() as pulse, pulse.listening() as ear:
            server = {name: pulse.env[name] for name in ("PULSE_SERVER", "PULSE_COOKIE")}
            with self.opens("start", self.icon, *words, **server) as game:
                game.hears_a_wrong_key(ear)
                first = len(ear)
                game.desktop.keys("q")
                eventually(lambda: game.events("deal"), "the deal")
                game.desktop.keys("F2")  # the computer plays both hands
                eventually(lambda: game.events("match_end"), "the match to end", 240)
                heard = sounds(ear.since(first), RATE // 100)
                expect(len(heard) >= len(game.events("play")), "a whole match plays, with sound")

    def starts_without_an_audio_device(self) -> None:
        def seconds(*switches: str) -> float:
            started = time.monotonic()
            words = ("dominoes", *switches, "--data-dir", self.wine.checkout / "empty")
            with self.opens(self.program / "retrotoys.exe", *words) as game:
                game.presses("space", until=FIRST_QUESTION, pause=0)
                return time.monotonic() - started

        ratio = statistics.median(seconds() / seconds("S") for _ in range(5))
        verdict = "met" if ratio <= _START_TARGET else "MISSED"
        print(f"  start to first answered key, no audio device: {ratio:.2f} of S's ({verdict})")
        expect(ratio <= _START_LIMIT, "the search for a device does not hold up the start")

    def makes_icons_in_a_foreign_folder(self) -> None:
        """As someone who has unpacked the zip would."""
        for name in ("Spiele für mich", "Игры 遊戲"):
            copy = shutil.copytree(self.program, self.wine.checkout / name)
            self.wine.run(copy / "retrotoys-console.exe", "shortcuts", "install")
            with self.opens("start", self.icon, "--no-show") as game:
                game.bones_at_the_prompt()
        print("  icons for a program in a folder with a non-ASCII name open it", flush=True)

    def fails_to_uninstall(self) -> None:
        def status(*command: object) -> int:
            return self.wine.start(*command).wait(60)

        uninstaller = self.program / _UNINSTALLER
        with self.opens(self.program / "retrotoys.exe", "dominoes", "--no-show"):
            refused = status(uninstaller, "/S") != 0 and (self.program / "retrotoys.exe").exists()
            expect(refused, "while the game runs, a silent uninstall stops, with a bad status")
        eventually(lambda: "retrotoys.exe" not in self.wine.run("tasklist"), "the game to end")
        held = self.program / "retrotoys-files" / "NOTICES.txt"
        failed = status(PYTHON, "-c", _HOLD_AND_UNINSTALL, held, uninstaller) == 2
        expect(failed and uninstaller.exists(), "a file in use gives a bad status too")

    def uninstalls(self) -> None:
        def saved() -> dict[str, bytes]:
            return {path.name: path.read_bytes() for path in self.saves.glob("DOMINOES.*")}

        before = saved()
        self.wine.run(self.program / _UNINSTALLER, "/S")
        eventually(lambda: not self.program.exists(), "the program to go")
        gone = not any(map(Path.exists, [self.menu, *self.links]))
        unlisted = "retrotoys" not in self.wine.run("reg", "query", _LISTING)
        expect(gone and unlisted, "the uninstaller removes the program and its icons")
        expect("DOMINOES.TMP" in before and saved() == before, "the uninstaller leaves the saves")
