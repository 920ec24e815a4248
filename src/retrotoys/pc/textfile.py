"""Text files as editors and other systems leave them."""

import codecs

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 that a file's first bytes point to, with or without a mark."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-le" if start[0] else "utf-16-be"
    return None


def decode_narrow(data: bytes, legacy: str) -> str:
    """UTF-8 if it is that, else the given one-byte code page."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode(legacy, "replace")


def decode_text(data: bytes, legacy: str = "cp1252") -> str:
    """The text with plain line ends and no byte-order mark, up to DOS's end mark, Ctrl-Z."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, "replace").partition("\x1a")[0]
    else:
        text = decode_narrow(data.partition(b"\x1a")[0], legacy)
    text = text.lstrip("\ufeff")
    if "\r" not in text:
        return text
    # Converting a DOS file to DOS line ends once more doubles its carriage returns.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
