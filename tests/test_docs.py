"""The manual's examples run, and it names all that is public."""

import json
import re
from pathlib import Path

import pytest

import retrotoys.pc
from retrotoys.pc import PC
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tests.sitting import command

TOP = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (TOP / "README.md", *TOP.glob("docs/*.md"))}
TOY_PAGE = PAGES[TOP / "docs" / "writing-a-toy.md"]


@pytest.mark.parametrize("switches", ["C", "MS"])
def test_the_example_toy(tmp_path, switches):
    source = re.search(r"```python\n(.*?)```", TOY_PAGE, re.DOTALL)[1]
    (tmp_path / "catch.py").write_text(source, "utf-8")
    script = "until CAUGHT 1\nkey" + " Left" * 12 + "\nuntil GAME OVER: 1\nwait 9"
    options = ("--data-dir", ".", "--log", "log")
    ended = command("run", "catch.py", switches, *options, script=script, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "") and source.count("\n") <= 40
    assert json.loads((tmp_path / "log").read_text()) == {"event": "over", "caught": 1}
    assert (tmp_path / "CATCH.TOP").read_text() == "1"


def test_the_example_script():
    page = PAGES[TOP / "docs" / "command-line.md"]
    script, words = re.search(r"printf '(.*)' \| retrotoys (.*) --script -", page).groups()
    ended = command(*words.split(), "--seed", 1, script=script.replace("\\n", "\n"))
    assert "WIN THE MATCH" in ended.stdout


def test_the_page_for_toys_names_exactly_what_is_public():
    pc = PC(Machine(Settings()), MemoryDisk(), 0)
    public = {*retrotoys.pc.__all__, *(name for name in dir(pc) if name[0] != "_")}
    first_cells = "".join(re.findall(r"^\| (`.*?) \|", TOY_PAGE, re.MULTILINE))
    assert set(re.findall(r"`(?:await |with )?(\w+)[(`]", first_cells)) == public


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for file, _, anchor in (link.partition("#") for link in re.findall(r"\]\((.*?)\)", text)):
            target = path.parent / file if file else path
            assert target.exists(), f"{path.name}: {file}"
            headings = anchor and target.read_text("utf-8").lower().replace(" ", "-")
            assert not anchor or f"#-{anchor}\n" in headings, f"{path.name}: {anchor}"
