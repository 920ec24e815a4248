"""Which face a game has, by the command line and the saved settings."""

import pytest

from retrotoys.app.assembly import assemble, initial_state
from retrotoys.cli.arguments import parse
from retrotoys.host.errors import UserError
from retrotoys.host.script.runner import Script
from retrotoys.pc.disk import MemoryDisk
from tools.drivers.whereabouts import whereabouts

PURIST = b"purist = true\n"


def face(line, saved=b"", *script):
    request, disk = parse(line.split()), MemoryDisk()
    disk.write("settings.toml", saved)
    start = initial_state(
        disk, request.command, settings=request.settings, options=request.options, scripted=True
    )
    running = Script(assemble(start, disk))
    for each in (*script, "wait 1"):
        running.do(each)
    where = whereabouts(running.program)
    assert where.program in ("dominoes", "cribbage")
    return "today" if where.has_aids else "1987"


@pytest.mark.parametrize("game", ["dominoes", "cribbage"])
@pytest.mark.parametrize(
    ("flags", "saved", "expected"),
    [
        ("", b"", "1987"),
        ("--aids", b"", "today"),
        ("--aids", PURIST, "today"),
        ("--quick", b"", "today"),
        ("--quick --purist", b"", "1987"),
        ("--quick", PURIST, "1987"),
        ("--purist", b"aids = true\n", "1987"),
    ],
)
def test_a_flag_outranks_the_setting_which_outranks_the_way_in(game, flags, saved, expected):
    assert face(f"{game} --no-show {flags}", saved) == expected


@pytest.mark.parametrize(
    ("flags", "saved", "expected"),
    [("", b"", "today"), ("--purist", b"", "1987"), ("", PURIST, "1987")],
)
def test_the_launcher_gives_todays_face_to_all_but_a_purist(flags, saved, expected):
    assert face(f"--no-show {flags}", saved, "key d") == expected


@pytest.mark.parametrize(("flags", "expected"), [("", "1987"), ("--aids", "today")])
def test_a_game_named_at_the_prompt_is_one_started_by_its_name(flags, expected):
    script = "wait 30", "type dominoes", "key Enter", "wait 10"
    assert face(f"dos --no-show {flags}", b"", *script) == expected


def test_both_flags_at_once_are_a_mistake():
    with pytest.raises(UserError, match="give only one"):
        parse(["dominoes", "--aids", "--purist"])
