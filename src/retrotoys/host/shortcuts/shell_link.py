"""Writes a .lnk file. The section numbers are those of Microsoft's [MS-SHLLINK]."""

import ntpath
import struct
from pathlib import PureWindowsPath
from subprocess import list2cmdline
from uuid import UUID

_LINK_CLASS = UUID("00021401-0000-0000-C000-000000000046").bytes_le
_THIS_PC = UUID("20D04FE0-3AEA-1069-A2D8-08002B30309D").bytes_le
_APP_MODEL = UUID("9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3").bytes_le
_APP_ID_PROPERTY = 5
_WIDE_STRING_TYPE = 0x1F

_HAS_ID_LIST, _HAS_LINK_INFO, _HAS_NAME, _HAS_WAY, _HAS_FOLDER = 0x01, 0x02, 0x04, 0x08, 0x10
_HAS_ARGUMENTS, _HAS_ICON, _IS_UNICODE, _HAS_PATH_BLOCK = 0x20, 0x40, 0x80, 0x200
_DIRECTORY, _ARCHIVE = 0x10, 0x20
_SHOW_NORMAL = 1
_FIXED_DRIVE = 3
_MAX_PATH = 260


def shell_link(folder: str, command: list[str], description: str, icon: str, app_id: str) -> bytes:
    """Returns the bytes of a link that will be stored in `folder`."""
    target = PureWindowsPath(command[0])
    flags = _HAS_NAME | _HAS_FOLDER | _HAS_ARGUMENTS | _HAS_ICON | _IS_UNICODE
    place = blocks = b""
    if target.drive[1:] == ":":  # Only Windows itself can make an ID list for a network share.
        flags |= _HAS_ID_LIST
        place = _id_list(target)
    # Some readers prefer the link info's 8-bit path, so it is left out unless it is ASCII.
    if place and str(target).isascii():
        flags |= _HAS_LINK_INFO
        place += _link_info(target)
    else:
        flags |= _HAS_PATH_BLOCK
        blocks = _path_block(target)
    strings = [description, str(target.parent), list2cmdline(command[1:]), icon]  # See section 2.4.
    # Without link info, Wine finds the target only by this relative path.
    if target.drive and PureWindowsPath(folder).drive.lower() == target.drive.lower():
        flags |= _HAS_WAY
        strings.insert(1, ntpath.relpath(target, folder))
    # Section 2.1 allows the target's times and size to be zero.
    header = struct.pack("<I16sII32xI12x", 0x4C, _LINK_CLASS, flags, _ARCHIVE, _SHOW_NORMAL)
    counted = b"".join(struct.pack("<H", len(text) // 2) + text for text in map(_wide, strings))
    return header + place + counted + blocks + _app_id_block(app_id) + bytes(4)


def _id_list(target: PureWindowsPath) -> bytes:
    """The way from This PC to the file, laid out as Explorer does it (section 2.2)."""
    items = [b"\x1f\x50" + _THIS_PC, (b"\x2f" + _narrow(target.anchor)).ljust(23, b"\0")]
    items += [_file_item(name, _DIRECTORY) for name in target.parts[1:-1]]
    items.append(_file_item(target.name, _ARCHIVE))
    listed = b"".join(_sized("<H", item) for item in items) + bytes(2)
    return struct.pack("<H", len(listed)) + listed


def _file_item(name: str, attributes: int) -> bytes:
    kind = 0x31 if attributes == _DIRECTORY else 0x32
    kind, first_name = (kind, _narrow(name)) if name.isascii() else (kind | 4, _wide(name + "\0"))
    item = struct.pack("<B9xH", kind, attributes) + first_name + bytes(len(first_name) % 2)
    long_name = struct.pack("<HI8xH2x", 3, 0xBEEF0004, 0x14) + _wide(name + "\0")
    return item + _sized("<H", long_name + struct.pack("<H", 2 + len(item)))


def _link_info(target: PureWindowsPath) -> bytes:
    """The same path again, which Windows tries if the ID list fails (section 2.3)."""
    volume = _sized("<I", struct.pack("<III", _FIXED_DRIVE, 0, 0x10) + bytes(2))
    path, suffix = _narrow(str(target)), _narrow("")
    header_size = 0x1C
    at_path = header_size + len(volume)
    header = struct.pack("<6I", header_size, 1, header_size, at_path, 0, at_path + len(path))
    return _sized("<I", header + volume + path + suffix)


def _path_block(target: PureWindowsPath) -> bytes:
    """The path as an environment variable block (section 2.5.4)."""
    layout = f"<I{_MAX_PATH}s{2 * _MAX_PATH}s"
    return _sized("<I", struct.pack(layout, 0xA0000001, _narrow(str(target)), _wide(str(target))))


def _app_id_block(app_id: str) -> bytes:
    """The name by which the task bar matches a window to this shortcut (section 2.5.7)."""
    text = _wide(app_id + "\0")
    value = struct.pack("<IxII", _APP_ID_PROPERTY, _WIDE_STRING_TYPE, len(text) // 2)
    value += text + bytes(len(text) % 4)
    storage = _sized("<I", b"1SPS" + _APP_MODEL + _sized("<I", value) + bytes(4))
    return _sized("<I", struct.pack("<I", 0xA0000009) + storage + bytes(4))


def _sized(layout: str, body: bytes) -> bytes:
    """Prefixes the body with its size, which includes the prefix."""
    return struct.pack(layout, struct.calcsize(layout) + len(body)) + body


def _narrow(text: str) -> bytes:
    return text.encode("ascii", "replace") + b"\0"


def _wide(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")
