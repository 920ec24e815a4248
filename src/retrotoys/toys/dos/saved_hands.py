"""DEL and REN, which reach only a player's saved hands."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC, DiskError
from retrotoys.pc.disk import claimed
from retrotoys.toys.dos.diskette import Diskette, File, Kind, dropping
from retrotoys.toys.dos.file_commands import Refused, names_in
from retrotoys.toys.dos.teletype import Teletype
from retrotoys.toys.library import Library, surviving_faults
from retrotoys.toys.renamed_hands import DOS_NAME, real_name

_DENIED, _TAKEN = "Access denied", "Duplicate file name or File not found"
_HOSTS_FILES = ("SETTINGS.TOM", "WINDOW.POS", "REPLACED.ZIP", "TOYS")  # DOS cuts them so.


async def delete(pc: PC, screen: Teletype, diskette: Diskette, library: Library, rest: str) -> None:
    for hand in _hands(diskette.files(*names_in(rest, 1)), "File not found"):
        action = dropping(hand.game) if hand.game else None
        assert hand.game and action and action.question
        if hand.name != hand.real_name.upper():
            if await screen.is_sure(f"Delete {hand.name}?", "The hand that it holds is lost."):
                with _changing(pc, hand):
                    pc.disk.delete(hand.real_name)
            continue
        is_on_offer = False
        with surviving_faults(pc, hand.game):
            is_on_offer = action.shown is None or action.shown(pc)
        if not is_on_offer:
            raise Refused(_DENIED)
        if await screen.is_sure(action.question.text, *action.question.details):
            await library.run(pc, hand.game, action)


def rename(pc: PC, diskette: Diskette, library: Library, rest: str) -> None:
    """Each hand moves in one step, so that a kill leaves it under one name or the other."""
    old, pattern = names_in(rest, 2)
    ours = [name.upper() for game in library.games for name in (game.manual, *game.files)]
    for hand in _hands(diskette.files(old), _TAKEN):
        assert hand.game
        stem, _, extension = pattern.partition(".")
        name = f"{_filled(stem, hand.stem, 8)}.{_filled(extension, hand.extension, 3)}".rstrip(".")
        real = real_name(hand.game, name)
        is_reserved = real != name and name in (*ours, *_HOSTS_FILES)
        with _changing(pc, hand):
            if is_reserved or not DOS_NAME.fullmatch(name) or diskette.files(name):
                raise Refused(_TAKEN)
            pc.disk.rename(hand.real_name, real)


def _hands(files: list[File], none_at_all: str) -> list[File]:
    if not (hands := [file for file in files if file.kind is Kind.HAND]):
        raise Refused(_DENIED if files else none_at_all)
    return hands


def _filled(pattern: str, old: str, width: int) -> str:
    """A part of the new name. As in DOS, wildcards keep the old letters, and the rest is cut."""
    before, star, _ = pattern.partition("*")
    signs = zip(before.ljust(width, "?" if star else " "), old.ljust(width), strict=False)
    return "".join(had if sign == "?" else sign for sign, had in signs).rstrip()


@contextmanager
def _changing(pc: PC, hand: File) -> Iterator[None]:
    try:
        with claimed(pc.disk, hand.real_name.partition(".")[0]):
            yield
    except DiskError as why:
        raise Refused(f"{_DENIED}: {why}.") from None
