"""How a manual breaks into pages, and how they look."""

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.cribbage.screens.original.page_breaks import break_pages
from tests.toys.cribbage.playing import cribbage


def section(name, length):
    """Its heading is one of its lines."""
    return "\n".join([f"@{name}", *(f"{name.lower()} {n}" for n in range(1, length))])


MANUAL = "\n\n".join(
    [
        "   PATIENCE FOR ALL",
        section("ONE", 8),
        section("FITS", 9),  # it ends on the twentieth line
        section("TWO", 10),
        section("OVER", 10),  # it would end on the twenty-first
        " An indented line",
        section("SHORT", 2),
        "THE SECOND PART",
        section("LAST", 3),
        section("LONG", 25),
    ]
)


def opened(text, **how):
    disk = MemoryDisk()
    disk.files["CRIBBAGE.INS"] = text if isinstance(text, bytes) else text.encode()
    return cribbage("key F5", disk=disk, **how)


def test_an_owners_manual_breaks_by_the_rules():
    sitting, pages = opened(MANUAL), []
    for _ in range(6):
        body = [(n, row.strip()) for n, row in enumerate(sitting.rows[1:24], 2) if row.strip()]
        pages.append((sitting.row(1).strip(), body[0], body[-1]))
        sitting.do("key x")
    assert pages == [
        ("INSTRUCTIONS", (3, "PATIENCE FOR ALL"), (22, "fits 8")),
        ("INSTRUCTIONS", (3, "TWO"), (12, "two 9")),
        ("INSTRUCTIONS", (3, "OVER"), (17, "short 1")),
        ("THE SECOND PART", (3, "LAST"), (22, "long 15")),
        ("THE SECOND PART", (3, "long 16"), (11, "long 24")),
        pages[0],
    ]
    assert "long 24" in sitting.do("key PgUp PgUp").text and "HOW MANY" in sitting.do("key q").text


def test_the_bars_title_and_headings_have_their_colours_and_widths():
    sitting = opened(MANUAL)

    def inks(row):
        return [sitting.attribute(row, column) for column in range(1, 41)]

    assert inks(1) == [0x4F] * 39 + [0x07] and inks(25) == [0x1F] * 39 + [0x07]
    assert (inks(3)[3], inks(5)[:4], inks(6)[0]) == (0x0E, [0x2B] * 3 + [0x07], 0x0F)
    assert not any(map(str.isdigit, sitting.row(1) + sitting.row(25)))
    assert 0x0E not in [sitting.do("key End").attribute(3, column) for column in range(1, 41)]


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("T\n\nPART\n\n@A\na", [("PART", ["T", "", "@A", "a"])]),
        ("@A\n\nno part\n@B", [("INSTRUCTIONS", ["@A", "", "no part", "@B"])]),
        ("@A\n\nthe end\n", [("INSTRUCTIONS", ["@A", "", "the end"])]),
        ("a\fb", [("INSTRUCTIONS", ["a"]), ("INSTRUCTIONS", ["b"])]),
        ("a\n\f\nPART\n\n@B", [("INSTRUCTIONS", ["a"]), ("PART", ["@B"])]),
        ("T\n\n@A\n\n@B", [("INSTRUCTIONS", ["T", "", "@A", "", "@B"])]),
        (" \n\f\n", []),
    ],
)
def test_the_edges_of_the_rules(text, pages):
    assert [(page.part, page.lines) for page in break_pages(text)] == pages


def test_our_own_parts_stand_in_the_red_bar():
    pages = break_pages(shipped_text("cribbage/instructions.txt"))
    parts = ["INSTRUCTIONS", "THE SCORING", "HOW TO DO WELL", "NEW IN THIS PORT"]
    assert list(dict.fromkeys(page.part for page in pages)) == parts
    assert not any(line in parts for page in pages for line in page.lines)


def test_our_own_text_needs_no_wrapping_and_follows_a_file_that_is_not_text():
    assert max(map(len, shipped_text("cribbage/instructions.txt").splitlines())) <= 39
    sitting = opened(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), mono=True)
    assert "CRIBBAGE.INS" in sitting.row(3)[:40] and "THE GAME" in sitting.text
