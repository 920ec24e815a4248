"""The page on writing a toy: the built-in games and the examples use only what it names."""

import ast
import inspect
import json
import re
import runpy
from importlib import import_module
from pathlib import Path

import pytest

import retrotoys.pc
from retrotoys.pc import PC
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys import GAME_FOLDERS
from tests.sitting import Sitting, command

TOP = Path(__file__).parents[2]
PAGE = (TOP / "docs" / "writing-a-toy.md").read_text("utf-8")
NAME = r"`(?:await |with )?(\w+)(\(.*?\))?`"
PC_NAMES = {
    name
    for cell in re.findall(r"^\| (`.*?) \|", PAGE, re.MULTILINE)
    for name, _ in re.findall(NAME, cell)
}
DISK_NAMES = set(re.findall(r"`\.(\w+)", re.search(r"^\| `disk` .*", PAGE, re.MULTILINE)[0]))
SHARED = {
    (f"retrotoys.toys.common.{module}", name): arguments
    for module, cell in re.findall(r"^\| (\w+) \| (`.*?) \|", PAGE, re.MULTILINE)
    for name, arguments in re.findall(NAME, cell)
}


def unpublished(source, game):
    """What the source takes from retrotoys that is neither its own nor on the page."""
    public = {*SHARED, *(("retrotoys.pc", name) for name in retrotoys.pc.__all__)}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", "")
            for name in (alias.name for alias in node.names):
                path = f"{module}.{name}".lstrip(".")
                is_own = path.startswith(f"retrotoys.toys.{game}.")
                if path.startswith("retrotoys") and not is_own and (module, name) not in public:
                    yield path
        elif isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value).rpartition(".")[2].lstrip("_")
            if node.attr not in {"pc": PC_NAMES, "disk": DISK_NAMES}.get(owner, [node.attr]):
                yield f"{owner}.{node.attr}"


@pytest.mark.parametrize("switches", ["C", "MS"])
def test_a_toy_written_for_the_first_release(tmp_path, switches):
    script = "until CAUGHT 1\nkey" + " Left" * 12 + "\nuntil GAME OVER: 1\nwait 9"
    words = Path(__file__).with_name("catch.py"), switches, "--data-dir", ".", "--log", "log"
    ended = command("run", *words, script=script, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads((tmp_path / "log").read_text()) == {"event": "over", "caught": 1}
    assert (tmp_path / "CATCH.TOP").read_text() == "1"


@pytest.mark.parametrize(
    ("name", "script", "last"),
    [
        (
            "every_name",
            "until READY\nkey 5 y a Enter 1 Enter k x q\nuntil A notice\nkey x",
            "READY",
        ),
        ("hello", "type Ann\nkey Enter\nwait 2", "HELLO, Ann!"),
        ("cups", "key F5 PgDn\nuntil Pick that cup\nkey Esc 2", "THE BALL WAS UNDER"),
        ("slingshot", "wait 1\nkey Space\nwait 2\nkey Space\nwait 1", "AIR"),
    ],
    ids=["every name", "hello", "cups", "slingshot"],
)
def test_a_toy_written_for_1_2_0_runs_unchanged(name, script, last):
    """These files hold that release's names, whatever the page comes to say."""
    toy = runpy.run_path(str(TOP / "tests" / "samples" / "toys-1.2.0" / f"{name}.py"))["main"]
    sitting = Sitting(toy).do(*script.splitlines())
    assert last in sitting.text
    assert name != "every_name" or sitting.events == [{"event": "done", "names": "all"}]


def test_the_page_names_exactly_what_the_pc_offers():
    pc = PC(Machine(Settings()), MemoryDisk(), 0)
    assert {*retrotoys.pc.__all__, *(name for name in dir(pc) if name[0] != "_")} == PC_NAMES


def test_each_shared_part_is_there_and_takes_the_arguments_that_the_page_gives():
    for (module, name), arguments in SHARED.items():
        part = getattr(import_module(module), name)
        if given := re.findall(r"(?<![=\w])[a-z_]+", arguments):
            assert list(inspect.signature(part).parameters)[: len(given)] == given


@pytest.mark.parametrize("game", GAME_FOLDERS)
def test_a_built_in_game_uses_only_what_is_published(game):
    files = list((TOP / "src" / "retrotoys" / "toys" / game).rglob("*.py"))
    found = [(f.name, name) for f in files for name in unpublished(f.read_text("utf-8"), game)]
    assert files and found == []


@pytest.mark.parametrize("name", ["hello", "cups", "slingshot"])
def test_so_does_an_example(name):
    assert list(unpublished((TOP / "examples" / f"{name}.py").read_text("utf-8"), name)) == []


@pytest.mark.parametrize(
    "source",
    [
        "from retrotoys.pc.machine import SECOND",
        "from retrotoys.pc import machine",
        "import retrotoys.resources",
        "from retrotoys.toys.common.stored import Stored",
        "self._pc._machine.now",
        "pc.disk.claim()",
    ],
)
def test_that_check_finds_each_way_in(source):
    assert len(list(unpublished(source, "dominoes"))) == 1
