"""An owner's manual as plain text, whatever word processor or printer it was written for.

Code page 437 has pictures for the control codes, and authors used them: the suits, arrows, a
bullet. So a control code is removed only where the file shows that it was meant for a printer or a
word processor.
"""

import re

from retrotoys.pc import PC, DiskError

_MOST_BYTES = 8_000_000  # The pager can show less than this, in any encoding.
_LONGEST_PRINTED = 2000  # This allows for a wide printer that strikes each letter several times.
_DOS_TEXT = "DOS's code page 437"
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", *_WIDE, "cp437")

_WORDSTAR_5 = b"\x1d\x7d\0\0"  # From release 5, WordStar starts a file with a header.
_SEVEN_BITS = bytes(range(128)) * 2
# Fonts, margins and tabs are blocks that give their own length. So are a printer's pictures.
_WORDSTAR_BLOCK = re.compile(rb"(?<!\x1b)\x1d(?P<length>..)(?=(?P<tab>\t)?)", re.DOTALL)
_PRINTER_PICTURE = re.compile(rb"\x1b(?:[KLYZ]|\*[\0-\6])(?P<length>.[\0-\7])", re.DOTALL)
_DOT_COMMAND = re.compile(r"^\.(?:\.(?!\.)|[a-z][a-z1-9](?![a-z])).*\n?", re.I | re.MULTILINE)
_SURE_DOT_COMMAND = re.compile(r"^\.(?:pa|op|(?:pl|po|mt|mb|cp|pn) ?\d+)\s*?$", re.I | re.MULTILINE)

# An Esc that starts none of these is the picture of an arrow.
_ESCAPE = re.compile(
    rb"""\x1b(?:
      \[(?P<numbers>[\d;=?]*)(?:"[^"\n]*"[\d;]*)*(?P<verb>[A-Za-z])  # ANSI.SYS
    | [&*(][a-z](?:[-+\d.]*[a-z])*[-+\d.]*[A-Z] | [()]\d+[A-Z@] | [()][AB0]  # LaserJet, and VT100
    | C\0. | [!+3ACJNQjl]. | [$\\].[\0-\3]                    # Epson and IBM, with any number,
    | [-/%IRSUW_aikmpqrstwx][\0-\x0f0-9] | [BD][^\0]{0,32}\0  # with a small one, with tab stops,
    | [@\#<=>:EFGHMOPTg0-9\x0e\x0f]                           # and with none
    )""",
    re.DOTALL | re.VERBOSE,
)
_OVERPRINTED = re.compile(r"\r|[^\s\x08─-▟]\x08")


class Unreadable(Exception):
    """A manual cannot be shown. The message names the file and the cause."""


def owners_manual(pc: PC, name: str, *, with_note: bool = False) -> str:
    """Returns the manual as plain text, which is empty if there is no such file.

    Code page 437 cannot reliably be told from Windows-1252, so `with_note` adds a last page that
    says how a file was read if it is neither ASCII nor Unicode.
    """
    try:
        data = pc.disk.read(name)
        text, read_as = _read(data[:_MOST_BYTES]) if data else ("", "")
    except (DiskError, Unreadable) as why:
        raise Unreadable(f"{name} cannot be shown: {why}.") from None
    if not (with_note and read_as and text.replace("\0", "").strip()):
        return text
    return (
        f"{text}\f{name} is neither ASCII nor Unicode.\nIt was read as {read_as}.\n\n"
        "If its accents look wrong, saving it as UTF-8 mends them."
    )


def _read(data: bytes) -> tuple[str, str]:
    """Returns the text and, if it is neither ASCII nor Unicode, what it was read as."""
    encoding = "cp437" if data.startswith(_WORDSTAR_5) else _encoding_of(data)
    if encoding in _WIDE:
        data, encoding = data.decode(encoding, "replace").encode(), "utf-8"
    is_wordstar = not encoding.startswith("utf-8") and _is_wordstar(data)
    # The codes are removed before we look for Ctrl-Z, which may be a number within one of them.
    data = _from_wordstar(data) if is_wordstar else _without_printer_codes(data)
    text = data.partition(b"\x1a")[0].decode("utf-8" if is_wordstar else encoding, "replace")
    if text.startswith("{\\rtf"):
        raise Unreadable("it is a Rich Text document, not plain text")
    is_dos_text = encoding == "cp437" and not text.isascii()
    read_as = "WordStar's text" if is_wordstar else _DOS_TEXT if is_dos_text else ""
    text = _printed(text.lstrip("\ufeff"))
    if is_wordstar or _SURE_DOT_COMMAND.search(text):
        # WordStar's lines that start with a dot set margins and the like, and are not printed.
        text = _DOT_COMMAND.sub(lambda line: "\f\n" * (line[0][:3].lower() == ".pa"), text)
    # WordStar's marks for bold and underline, Ctrl-B and Ctrl-S, also turn up in plain files.
    return re.sub(r"[\x02\x13]{1,2}(\w[^\x02\x13\n]*)[\x02\x13]{1,2}", r"\1", text), read_as


def _encoding_of(data: bytes) -> str:
    import chardet  # It is slow to load, and few players have a manual.

    sample = _without_printer_codes(data)
    # Anything may follow a text's Ctrl-Z, but a binary file may hold an early one by chance.
    if re.search(rb"[a-z]{2}\s|[A-Z]{3} ", (body := sample.partition(b"\x1a")[0])[:1024]):
        sample = body.rstrip(b"\0")
    found = chardet.detect(
        sample,
        max_bytes=_MOST_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding="cp437",
        compat_names=False,
    )
    if encoding := found["encoding"]:
        return encoding
    if (kind := found["mime_type"]) != "application/octet-stream":
        raise Unreadable(f"it is not plain text, but {kind}")
    # Control codes alone are no sign of a binary file, since the PC shows them as pictures.
    if b"\0" in sample:
        raise Unreadable("it is not plain text; a word processor can save it as that")
    return "cp437"


def _is_wordstar(data: bytes) -> bool:
    """WordStar sets the top bit of its own line ends, and of the last letter of most words."""
    body = data[:65536].partition(b"\x1a")[0]
    if data.startswith(_WORDSTAR_5) or re.search(rb"\x1b[\x80-\xff]\x1c", body):
        return True
    if re.search(rb" \x8d[\n\x8a]", body) and b"\r" in body:
        return True
    # Accents, and the German double s, also end words, but fewer of them and in fewer ways.
    endings = re.findall(rb"[a-z]([\xe1-\xfa])[ \xa0]", body)
    return len(set(endings)) > 3 and len(endings) > len(body.split()) / 5


def _from_wordstar(data: bytes) -> bytes:
    if data.startswith(_WORDSTAR_5):
        data = _without_blocks(data, _WORDSTAR_BLOCK)
    # A character that really has the top bit stands between Esc and 1C.
    pieces, plain = re.split(rb"(?s)\x1b(.)\x1c", data), []
    for text, special in zip(pieces[::2], [*pieces[1::2], b""], strict=True):
        text, end_mark, _ = text.partition(b"\x1a")
        # 1F is a hyphen that breaks a word, and 0F a space that does not. The rest are styles.
        text = text.translate(_SEVEN_BITS).replace(b"\x1f", b"-").replace(b"\x0f", b" ")
        plain.append(re.sub(rb"[\0-\7\x0b\x0e-\x1f]", b"", _without_printer_codes(text)))
        if end_mark:
            break
        plain.append(special.decode("cp437").replace("\x1a", "→").encode())
    return b"".join(plain)


def _without_blocks(data: bytes, block: re.Pattern[bytes]) -> bytes:
    pieces, end = [], 0
    while found := block.search(data, end):
        pieces += [data[end : found.start()], found.groupdict().get("tab") or b""]
        end = found.end() + int.from_bytes(found["length"], "little")
    return b"".join([*pieces, data[end:]])


def _without_printer_codes(data: bytes) -> bytes:
    plain = _ESCAPE.sub(_layout, _without_blocks(data, _PRINTER_PICTURE))
    # These codes turn wide and narrow print on and off, but only in a file meant for a printer.
    if plain != data or any(on in data and off in data for on, off in (b"\x0e\x14", b"\x0f\x12")):
        return plain.translate(None, b"\x0e\x14\x0f\x12")
    return plain


def _layout(code: re.Match[bytes]) -> bytes:
    """Returns the white space that stands for a code to move the cursor or clear the screen."""
    numbers = [min(int(number), 80) for number in re.findall(rb"\d{1,3}", code["numbers"] or b"")]
    if code["verb"] == b"C":
        return b" " * (numbers[0] if numbers else 1)
    if code["verb"] in (b"H", b"f"):
        return b"\n" + b" " * (numbers[1] - 1 if numbers[1:] else 0)
    return b"\f" if code["verb"] == b"J" and numbers == [2] else b""


def _printed(text: str) -> str:
    """Resolves carriage returns, which print over a line unless the file has no line feeds."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    if "\r" not in text and "\b" not in text:
        return text
    return re.sub(r"[^\n\f]+", lambda line: _overprinted(line[0].strip("\r")), text)


def _overprinted(line: str) -> str:
    """Resolves a line that a printer struck twice to make it bold or underlined."""
    if len(line) > _LONGEST_PRINTED or not _OVERPRINTED.search(line):
        return line.replace("\r", "\n")
    cells: list[str] = []  # Each holds all the characters that were struck in one column.
    column = 0
    for character in line.expandtabs():
        if character in "\r\b":
            column = 0 if character == "\r" else max(column - 1, 0)
        else:
            cells[column : column + 1] = ["".join(cells[column : column + 1])[:8] + character]
            column += 1
    inks = [cell.replace(" ", "").replace("_", "") for cell in cells]
    if "\r" in line and any(len(set(ink)) > 1 for ink in inks):
        # The texts differ, so the carriage return was meant to end the line.
        return "\n".join(map(_overprinted, line.split("\r")))
    is_underlined = any(ink and "_" in cell for cell, ink in zip(cells, inks, strict=True))
    return "".join(
        max(ink, key=str.isalnum) if ink else " " if is_underlined else max(cell)
        for cell, ink in zip(cells, inks, strict=True)
    )
