"""The owner's own manuals, as they come off old disks and out of editors."""

import gzip
import random
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.pc.codepage import displayable
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.spelling import spelled_out
from tests.sitting import Sitting

PORTS = {name: GAMES[name] for name in ("dominoes", "cribbage")}
TEXT = "Café ╔═╗\n\tindented\n" + "word " * 30 + "\n" + "x" * 200


def instructions(game, folder):
    return Sitting(game.load(), disk=FolderDisk(folder)).do("key F5")


@pytest.mark.parametrize("game", PORTS.values(), ids=PORTS)
@pytest.mark.parametrize("encoding", ["cp437", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("end", "case"), [("\n", str.upper), ("\r\n", str.lower), ("\r", str.title)]
)
def test_it_is_shown_whole_in_place_of_ours(tmp_path, game, encoding, end, case):
    data = (TEXT.replace("\n", end) + "\x1arubbish").encode(encoding) + b"\xff\x00\x81"
    (tmp_path / case(game.manual)).write_bytes(data)
    sitting = instructions(game, tmp_path)
    shown = sitting.text
    assert "Café ╔═╗" in shown and "        indented" in shown and "rubbish" not in shown
    assert (shown.count("word"), shown.count("x")) == (30, 200)
    if encoding != "cp437":
        assert sitting.do("key Space").text == shown and "UTF-8" not in shown


@pytest.mark.parametrize("game", PORTS.values(), ids=PORTS)
@pytest.mark.parametrize(
    ("data", "read_as"),
    [
        (b"Caf\xe9 rules f\xfcr Zo\xeb", "code page 437"),
        (b"Caf\x82 rules\f" * 30, "code page 437"),
        (b"Matc\xe8 on\xe5 en\xe4 o\xe6 i\xf4 now.\r\n", "WordStar's text"),
        (b"Plain \x1b3\xe9rules\x1a\xe9", None),
    ],
    ids=["Windows-1252", "many pages", "WordStar", "ASCII"],
)
def test_the_last_page_says_how_a_file_that_is_not_unicode_was_read(tmp_path, game, data, read_as):
    (tmp_path / game.manual).write_bytes(data)
    sitting = instructions(game, tmp_path).do("key End")
    # Cribbage Squares shows two pages abreast, so each half is also read by itself.
    halves = [row[side] for side in (slice(40), slice(40, 80), slice(80)) for row in sitting.rows]
    words = " ".join(" ".join(halves).replace("│", " ").split())
    if read_as:
        assert game.manual in words and read_as in words and "saving it as UTF-8 mends" in words
    else:
        assert "Plain rules" in words and "UTF-8" not in words


@pytest.mark.parametrize("game", PORTS.values(), ids=PORTS)
def test_signs_that_the_pc_lacks_are_spelled_out(tmp_path, game):
    (tmp_path / game.manual).write_bytes("Rules\n\n5 € … 25 ℃, 90 ㎡".encode())
    assert "5 EUR ... 25 °C, 90 m²" in instructions(game, tmp_path).text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("ﬁve Ĳssel cœur № Ⅻ", "five IJssel coeur No XII"),
        ("¾, 1¾ and 1½", "3/4, 1 3/4 and 1½"),
        ("10³ 10²³ 10⁻² m²", "10^3 10^23 10^-2 m²"),
        ("a ≠ b =\u0338 c ≮ d", "a <> b <> c not < d"),
        ("© Tommy™ it´s", "(C) Tommy(TM) it's"),
        ("e\u0301 Ã ł 中\tso\xadft", "é A l ?\tsoft"),
    ],
)
def test_a_spelling_keeps_the_meaning(text, shown):
    assert spelled_out(text) == shown


def test_no_sign_is_dropped():
    signs = (sign for sign in map(chr, range(0x3400)) if unicodedata.category(sign)[0] in "LNPS")
    assert [sign for sign in signs if not spelled_out(sign).strip()] == []


@pytest.mark.parametrize("game", PORTS.values(), ids=PORTS)
def test_one_over_16_mb_is_refused_and_ours_follows(tmp_path, game):
    with (tmp_path / game.manual).open("wb") as file:
        file.truncate(16 * 2**20 + 1)
    sitting = instructions(game, tmp_path)
    assert "larger than 16 MB" in " ".join(sitting.text.split())
    sitting.do("key Space")
    assert "THE BONES" in sitting.text or "THE GAME" in sitting.text


def plain_text(data):
    disk = MemoryDisk()
    disk.write("A.DOC", data)
    return owners_manual(SimpleNamespace(disk=disk), "A.DOC")


def lines(data):
    return [line.rstrip() for line in plain_text(data).rstrip("\n").split("\n")]


WORDSTAR = b"Matc\xe8 on\xe5 en\xe4 o\xe6 \x8d\nth\xe5 chain.\r\n"
WORDSTAR_HEADER = b"\x1d\x7d\0\0" + b"\x55LASERJET".ljust(121, b"\0") + b"\x7d\0\x1d"
AS_MEANT = {
    "WordStar": (WORDSTAR * 4, ["Match one end of", "the chain."] * 4),
    "WordStar, with no soft line end": (
        b"Matc\xe8 on\xe5 en\xe4 o\xe6 i\xf4 now.\r\n",
        ["Match one end of it now."],
    ),
    "WordStar's styles, soft spaces and hyphens": (
        b"\x02Draw\x82 \xa0\x13seven\x13 dom\x1einoes o\xf2 \x8d\nfi\x1f\x8d\x8ave\x0fnow.\r\n",
        ["Draw  seven dominoes or", "fi-", "ve now."],
    ),
    "WordStar's dot commands": (
        b".op\r\n..a remark\r\n.he Rules\r\nOne.\r\n.pa\r\n...and two.\r\n.DOC files\r\n",
        ["One.", "", "...and two.", ".DOC files"],
    ),
    "WordStar 5": (
        WORDSTAR_HEADER + b"A\x1d\5\0\t\x1a\5\0\x1dcaf\x1b\x82\x1c\r\n\x1a\x1a\x1ajunk",
        ["A\tcafé"],
    ),
    "Epson": (
        b"\x1b@\x1bERULES\x1bF\x1b3$\r\n\rDraw seven.\r\n\rLead any.\r\n",
        ["RULES", "Draw seven.", "Lead any."],
    ),
    "a printer's number that is a Ctrl-Z or a line feed": (
        b"\x1b3\x1aOne \x1bl\ntwo \x1b-\1three\x1b-0\r\n",
        ["One two three"],
    ),
    "a printer's picture": (b"One\x1bK\3\0\x1a\xff\n two\r\n", ["One two"]),
    "wide and narrow print": (b"\x0eBIG\x14 \x0fsmall\x12\r\n", ["BIG small"]),
    "LaserJet": (b"\x1bE\x1b&l0o6D\x1b(10U\x1b(s3BRULES\x1b(s0B\r\n", ["RULES"]),
    "ANSI.SYS": (b"\x1b[1;33m\xc9\xcd\x1b[3C\xbb\x1b[0m\x1b[2;3HGo\x1b[K\r\n", ["╔═   ╗", "  Go"]),
    "VT100": (b"\x1b(B\x1b)0\x1b[?7h\x1b[1mRules\x1b[m\r\n", ["Rules"]),
    "overprinting": (b"Scoring\rScoring\r\nB\bBo\bon\bne\be\r\n", ["Scoring", "Bone"]),
    "underlining": (b"Big six\r_______\r\n_\bG_\bo u\b_p\b_\r\n", ["Big six", "Go up"]),
    "a word struck again": (b"The rules\r    rules\r\nWin\b\b\bWin\r\n", ["The rules", "Win"]),
    "a stray return": (b"First line\rSecond\r\n", ["First line", "Second"]),
    "more returns than one line could have": (b"Go\r" * 999 + b"\n", ["Go"] * 999),
    "a padded sector": (b"Draw seven.\r\n\x1a" + bytes(range(256)), ["Draw seven."]),
}


@pytest.mark.parametrize(("data", "expected"), AS_MEANT.values(), ids=AS_MEANT)
def test_it_reads_as_its_author_meant(data, expected):
    assert lines(data) == expected


@pytest.mark.parametrize("end", ["\r\n", "\r", "\n", "\r\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "╔══╦══╗\n║▓▓║░░║ █▀▄\n╚══╩══╝",
        "Così è più facile, lunedì\nil caffè però è già là.",
        "Daß er groß und weiß saß, muß er bloß\nmit Maß üben.",
        "Añade aquí el dominó.\nÉl está allá.",
        "\x03 \x04 \x05 \x06 are the suits\n\x10 Press \x1b or \x18 \x19 \x11─┘\n\x07 \x0e \x01",
        "Same\nSame\n___\n.5 points\n.exe files",
        "Σ = α + π ± 2 ≥ ½\n  x ÷ 2 ≈ √y",
    ],
)
def test_box_art_accents_and_pictures_are_unchanged(text, end):
    assert lines(text.replace("\n", end).encode("cp437")) == text.split("\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xffWPC\x10\0\0\0\1\n\0\1" + bytes(64) + b"Draw seven bones." * 9, "not plain text"),
        (b"{\\rtf1\\ansi Rules}", "Rich Text"),
        (b"%PDF-1.4\n", "application/pdf"),
        (b"PK\3\4\x14\0", "application/zip"),
        (gzip.compress(Path(__file__).read_bytes(), mtime=0), "gzip"),
        (b"MZ\x90\0\3\0", "executable"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image/png"),
        *((random.Random(seed).randbytes(2000), "not plain text") for seed in range(20)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        plain_text(data)


@pytest.mark.parametrize("game", PORTS.values(), ids=PORTS)
def test_a_word_document_is_named_and_ours_follows(tmp_path, game):
    (tmp_path / game.manual).write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504))
    sitting = instructions(game, tmp_path)
    assert game.manual in sitting.text and "word processor" in " ".join(sitting.text.split())
    shown = sitting.text + sitting.do("key Space").text
    assert "THE BONES" in shown or "THE GAME" in shown


def test_unicode_is_never_asked_to_sort_thousands_of_marks(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    )
    assert displayable("cafe\u0301" + "\u0316\u0300" * 30_000 + "!") == "café!"
    assert max(lengths) < 50


def test_the_heading_is_whole_past_999_pages(tmp_path):
    (tmp_path / "DOMINOES.DOC").write_text("page\f" * 1200)
    assert "PAGE 1000 OF 1000" in instructions(GAMES["dominoes"], tmp_path).do("key End").text
