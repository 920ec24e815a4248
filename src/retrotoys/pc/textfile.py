"""Text files as editors and other systems leave them."""

from codecs import BOM_UTF8
from json import detect_encoding


def wide_encoding(start: bytes) -> str | None:
    """Names the UTF-16 or UTF-32 that a file's first bytes point to, if they do."""
    encoding = detect_encoding(start.ljust(4))  # It judges by four bytes.
    return None if encoding.startswith("utf-8") else encoding


def decode_narrow(data: bytes, legacy: str) -> str:
    """Reads the bytes as UTF-8 or, if they are not that, in their format's old code page."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(BOM_UTF8).decode(legacy, "replace")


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
