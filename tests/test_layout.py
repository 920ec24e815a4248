"""The rules of docs/architecture.md that import-linter does not hold."""

import ast
import re
import sys
import tomllib
from pathlib import Path

import pytest

from retrotoys.toys import GAME_FOLDERS

TOP = Path(__file__).parents[1]
PACKAGE = TOP / "src" / "retrotoys"
WAITS_FOR_A_KEY = {"key", "input", "fresh_key", "browse", "read_line", "show_notices"}
WAITS_FOR_A_KEY |= {"ask", "confirm", "pick", "turn_pages"}

# A small game may be just its about.py. One with folders is held to the five.
IN_FOLDERS = [game for game in GAME_FOLDERS if (PACKAGE / "toys" / game / "rules").is_dir()]
every_game = pytest.mark.parametrize("game", IN_FOLDERS)


def nodes_in(folder):
    for path in folder.rglob("*.py"):
        yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def imported_by(folder):
    for _, node in nodes_in(folder):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_pc_needs_only_numpy():
    libraries = {name.partition(".")[0] for name in imported_by(PACKAGE / "pc")}
    assert libraries - sys.stdlib_module_names == {"retrotoys", "numpy"}


@every_game
def test_the_rules_take_only_dice_and_deals_from_outside(game):
    names = imported_by(PACKAGE / "toys" / game / "rules")
    ours = {name for name in names if name.startswith("retrotoys")}
    outside = {name for name in ours if not name.startswith(f"retrotoys.toys.{game}.rules.")}
    outside = {name for name in outside if not name.startswith("retrotoys.toys.common.deals.")}
    assert ours and outside <= {"retrotoys.pc.Dice"}


@every_game
def test_no_screen_waits_for_a_key(game):
    waiting = {
        path.name
        for path, node in nodes_in(PACKAGE / "toys" / game / "screens")
        if isinstance(node, ast.Await) and isinstance(node.value, ast.Call)
        if ast.unparse(node.value.func).rpartition(".")[2] in WAITS_FOR_A_KEY
    }
    assert not waiting


def test_every_game_is_held_to_the_five_folders():
    project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (five_folders,) = (each for each in contracts if "five folders" in each["name"])
    assert set(five_folders["containers"]) == {f"retrotoys.toys.{game}" for game in IN_FOLDERS}


def test_the_table_of_tools_names_each_one():
    table = (TOP / "docs" / "architecture.md").read_text("utf-8").partition("## Tools")[2]
    first_cells = " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))
    tools = {path.stem for path in TOP.glob("tools/[a-z]*.py")}
    assert set(re.findall(r"`(\w+)`", first_cells)) == tools
