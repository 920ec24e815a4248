"""DIR and TYPE, which only read."""

import json
import re
from contextlib import nullcontext

from retrotoys.pc import PC, Choice, Dice, DiskError
from retrotoys.pc.codepage import decode
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.pager import paginate
from retrotoys.toys.dos.diskette import LABEL, Diskette, File, Kind, our_manual
from retrotoys.toys.dos.teletype import SECONDS_A_SCROLL, Teletype

VOLUME = f" Volume in drive A is {LABEL}"

_HEADS = "Name", "Size", "Date", "Time"
_WIDE_COLUMN = 16
_LARGEST_SIZE = 99_999_999
_RUBBISH_ROWS = 9
_MOST_LINES = 10**7  # With pages so long, the pager breaks the text only at its form feeds.


class Refused(Exception):
    """A command cannot be carried out. The message is what the prompt prints."""


async def list_files(screen: Teletype, diskette: Diskette, columns: int, rest: str) -> None:
    words = re.findall(r"/[^\s/]*|[^\s/]+", rest.upper())
    switches = {word for word in words if word.startswith("/")}
    names = [on_drive_a(word) for word in words if word not in switches]
    if switches - {"/W", "/P"}:
        raise Refused("Invalid parameter")
    if len(names) > 1:
        raise Refused("Invalid number of parameters")
    # Here, as in DOS, a part that is left out matches anything, but NAME. has no extension.
    stem, dot, extension = "".join(names).partition(".")
    files = diskette.files(f"{stem or '*'}.{extension if (stem and dot) or extension else '*'}")
    abreast = columns // _WIDE_COLUMN if "/W" in switches else 1
    with screen.paged("Strike a key when ready . . . ") if "/P" in switches else nullcontext():
        for line in ("", VOLUME, " Directory of  A:\\", ""):
            await screen.say(line)
        if not files:
            raise Refused("File not found")
        for first in range(0, len(files), abreast):
            row = files[first : first + abreast]
            facts = [_facts(file) for file in row]
            text = "".join(f"{file.stem:8} {file.extension}".ljust(_WIDE_COLUMN) for file in row)
            if "/W" not in switches:
                _, size, date, hour = facts[0]
                text = f"{text[:12]}{size:>9}  {date:>8}  {hour:>6}"
            await screen.offer({1 + n * _WIDE_COLUMN: _choice(file) for n, file in enumerate(row)})
            await screen.say(text.rstrip(), facts if first else [_HEADS, *facts])
        count, free = len(files), diskette.bytes_free()
        total = f"{count} File(s), {free} bytes free"
        await screen.say(f"{count:9} File(s){free:10} bytes free", [total])


def _facts(file: File) -> tuple[str, str, str, str]:
    time = file.time
    hour = f"{(time.hour - 1) % 12 + 1}:{time:%M}{'ap'[time.hour >= 12]}"
    return file.name, str(min(file.size, _LARGEST_SIZE)), f"{time.month}-{time:%d-%y}", hour


def _choice(file: File) -> tuple[Choice, str]:
    """What a name in a listing offers, and the command that it enters."""
    key = f"{file.stem}.{file.extension}"  # With its dot, no name can be taken for a key's.
    if file.kind is Kind.PROGRAM:
        return Choice(key, f"Run {file.name}", "move"), file.stem
    return Choice(key, f"Read {file.name}", "move"), f"TYPE {file.name} | MORE"


async def type_file(pc: PC, screen: Teletype, diskette: Diskette, rest: str) -> None:
    files = diskette.files(*names_in(rest, 1))
    if not files:
        raise Refused("File not found")
    if files[0].kind is Kind.PROGRAM:
        await _type_program(pc, screen, files[0])
        return
    try:
        text = _text_of(pc, files[0])
    except Unreadable as why:
        raise Refused(str(why)) from None
    except DiskError as why:
        raise Refused(f"{files[0].name} cannot be read: {why}.") from None
    for number, page in enumerate(paginate(text, pc.columns, _MOST_LINES)):
        for line in [""] * (number > 0) + page:
            await screen.say(line)


def _text_of(pc: PC, file: File) -> str:
    if file.kind is Kind.MANUAL and file.game:
        theirs = owners_manual(pc, file.real_name, with_note=True)
        return theirs if theirs.strip() else our_manual(file.game)
    data = pc.disk.read(file.real_name) or b""
    return data.decode(json.detect_encoding(data), "replace")


async def _type_program(pc: PC, screen: Teletype, file: File) -> None:
    """Prints what machine code looked like. DOS stopped at the first byte that was a Ctrl-Z."""
    dice = Dice("rubbish", file.stem)
    for row in range(_RUBBISH_ROWS):
        codes = bytes(dice.below(256) * (dice.below(4) > 0) for _ in range(10 + dice.below(100)))
        if row % 3 == 1:
            pc.beep()
            pc.sound(32_767, 1)
        await screen.say(("" if row else "MZ") + decode(codes))
        await screen.linger(SECONDS_A_SCROLL)


def on_drive_a(name: str) -> str:
    """The name in capitals, without the drive and the root folder."""
    if re.match(r"[B-Z]:", name := name.upper()):
        raise Refused("Invalid drive specification")
    return name.removeprefix("A:").removeprefix("\\")


def names_in(rest: str, count: int) -> list[str]:
    if len(words := rest.split()) != count:
        raise Refused("Invalid number of parameters")
    return [on_drive_a(word) for word in words]
