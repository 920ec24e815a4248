"""Each system's shortcuts, read back by parsers that are not ours."""

import io
import json
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import LnkParse3
import pytest
from PIL import Image

from retrotoys.app.catalogue import GAMES
from retrotoys.host.errors import UserError
from retrotoys.host.shortcuts import freedesktop, installing, macos, windows
from retrotoys.host.shortcuts.shell_link import shell_link
from retrotoys.host.shortcuts.shortcut import Target
from tests.sitting import command, needs
from tools.drivers.desktop import eventually

posix = pytest.mark.skipif(os.name != "posix", reason="needs a Unix shell")
linux = pytest.mark.skipif(sys.platform != "linux", reason="would make real shortcuts")

AWKWARD = 'Zoë\'s "100% $fun" `x` a=b \\ %f'
TARGET = Target("retrotoys-dominoes", "Tommy's Dominoes", ("dominoes", "--data-dir", AWKWARD))
WORDS = [*TARGET.arguments, "--from-icon"]


@pytest.fixture
def echo(tmp_path):
    """A program in an awkward folder, which writes its words to a file."""
    (tmp_path / AWKWARD).mkdir()
    program, heard = tmp_path / AWKWARD / "python", tmp_path / "heard"
    source = f"import json, sys\nopen({str(heard)!r}, 'w').write(json.dumps(sys.argv[1:]))"
    program.write_text(f"#!{sys.executable}\n{source}")
    program.chmod(0o755)
    return str(program), lambda: json.loads(
        eventually(lambda: heard.exists() and heard.read_text(), "it")
    )


@needs("gio", "desktop-file-validate")
def test_a_desktop_entry_passes_every_word_on(tmp_path, echo):
    installing.install(freedesktop.plan([TARGET], [echo[0]], tmp_path, tmp_path))
    entry = tmp_path / "retrotoys-dominoes.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["gio", "launch", entry], check=True)
    assert echo[1]() == WORDS


@posix
def test_a_mac_app_names_its_program_and_icon_and_passes_every_word_on(tmp_path, echo):
    installing.install(macos.plan([TARGET], [echo[0]], tmp_path, tmp_path))
    contents = tmp_path / "Tommy's Dominoes.app" / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    with Image.open(contents / "Resources" / about["CFBundleIconFile"]) as icon:
        assert (icon.format, about["CFBundlePackageType"]) == ("ICNS", "APPL")
    subprocess.run([contents / "MacOS" / about["CFBundleExecutable"]], check=True, cwd="/")
    assert echo[1]() == WORDS


def test_a_windows_link_is_in_the_menu_and_on_the_desktop(tmp_path):
    program = r"C:\Users\Zoë 100%\Łódź\pythonw.exe"
    entry = TARGET._replace(arguments=("dominoes", "--data-dir", "D:\\Zoë's games\\"))
    installing.install(windows.plan([entry], [program], tmp_path, tmp_path / "menu", tmp_path))
    data = (tmp_path / "Tommy's Dominoes.lnk").read_bytes()
    assert (tmp_path / "menu" / "retrotoys" / "Tommy's Dominoes.lnk").is_file()
    link = LnkParse3.lnk_file(io.BytesIO(data)).get_json()
    assert link["extra"]["ENVIRONMENTAL_VARIABLES_LOCATION_BLOCK"]["target_unicode"] == program
    assert not link["link_info"].get("local_base_path")  # it could not spell the name
    words = 'dominoes --data-dir "D:\\Zoë\'s games\\\\" --from-icon'
    assert link["data"]["command_line_arguments"] == words
    assert "retrotoys-dominoes" in str(link["extra"])
    with Image.open(link["data"]["icon_location"]) as icon:
        assert icon.format == "ICO"


def test_a_windows_link_holds_a_plain_path_in_its_link_info(tmp_path):
    program = r"C:\Program Files\retrotoys\retrotoys.exe"
    link = windows.plan([TARGET], [program], tmp_path, tmp_path, tmp_path).shortcuts[0]
    read = LnkParse3.lnk_file(io.BytesIO(link.files[link.path])).get_json()
    assert read["link_info"]["local_base_path"] == program


@pytest.mark.parametrize(
    ("folder", "way"),
    [(r"c:\Users\Zoë\Desktop", r"..\..\..\Spiele für mich\retrotoys.exe"), (r"D:\Desktop", None)],
)
def test_a_windows_link_holds_the_way_to_a_program_on_its_own_drive(folder, way):
    link = shell_link(folder, [r"C:\Spiele für mich\retrotoys.exe", "MS"], "Play", "a.ico", "id")
    read = LnkParse3.lnk_file(io.BytesIO(link)).get_json()["data"]
    assert (read.get("relative_path"), read["command_line_arguments"]) == (way, "MS")


def test_the_stores_python_keeps_its_icons_out_of_appdata(tmp_path, monkeypatch):
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_x64__qbz5n2kfra8p0"
    monkeypatch.setattr(sys, "base_prefix", store)
    home = installing.support_folder()
    plan = windows.plan([TARGET], ["C:/python.exe"], home, tmp_path / "menu", tmp_path)
    assert home.parent == Path.home()
    assert [shortcut.path for shortcut in plan.shortcuts] == [tmp_path / "Tommy's Dominoes.lnk"]


@linux
def test_remove_takes_away_just_what_install_made(tmp_path):
    def shortcuts(verb):
        return command("shortcuts", verb, env={"XDG_DATA_HOME": str(tmp_path)})

    (tmp_path / "applications").mkdir()
    theirs = tmp_path / "applications" / "retrotoys-other.desktop"
    theirs.write_text("[Desktop Entry]")
    assert shortcuts("install").stdout.count("Made") == 2 + len(GAMES)
    entry = (theirs.parent / "retrotoys-nostalgia.desktop").read_text()
    assert "--nostalgia --from-icon\n" in entry and "retrotoys-nostalgia.png\n" in entry
    assert shortcuts("remove").stdout.count("Removed") == 2 + len(GAMES)
    assert set(tmp_path.rglob("*")) == {theirs, theirs.parent}
    theirs = theirs.rename(theirs.with_name("retrotoys.desktop"))
    assert "is in the way" in shortcuts("install").stderr
    assert "Left" in shortcuts("remove").stdout and theirs.read_text() == "[Desktop Entry]"


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("a\x1b[2J", r"has a control character: 'a\x1b[2J'"),
        ("a\x9b", r"has a control character: 'a\x9b'"),
        ("a\udcff", r"is not UTF-8: 'a\udcff'"),
    ],
    ids=["escape", "eight-bit escape", "not UTF-8"],
)
def test_a_path_that_would_spoil_a_desktop_entry_is_refused(tmp_path, name, told):
    entry = TARGET._replace(arguments=("--data-dir", name))
    for entries, program in (([entry], ["python"]), ([TARGET], [name])):
        plan = freedesktop.plan(entries, program, tmp_path, tmp_path)
        with pytest.raises(UserError, match=re.escape(told)):
            installing.install(plan)
        assert not any(tmp_path.iterdir())
    installing.install(freedesktop.plan([TARGET], ["python"], tmp_path, tmp_path))
    assert installing.remove(plan)[0].startswith("Removed")
