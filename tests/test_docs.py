"""The manual's example script runs, and its links lead somewhere."""

import re
from pathlib import Path

from tests.sitting import command

TOP = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (*TOP.glob("*.md"), *TOP.glob("docs/*.md"))}


def test_the_example_script():
    page = PAGES[TOP / "docs" / "command-line.md"]
    script, words = re.search(r"printf '(.*)' \| retrotoys (.*) --script -", page).groups()
    ended = command(*words.split(), "--seed", 1, script=script.replace("\\n", "\n"))
    assert "WIN THE MATCH" in ended.stdout


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for file, _, anchor in (link.partition("#") for link in re.findall(r"\]\((.*?)\)", text)):
            target = path.parent / file if file else path
            assert target.exists(), f"{path.name}: {file}"
            headings = anchor and target.read_text("utf-8").lower().replace(" ", "-")
            assert not anchor or f"#-{anchor}\n" in headings, f"{path.name}: {anchor}"
