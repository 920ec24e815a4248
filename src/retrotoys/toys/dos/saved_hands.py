"""DEL and REN, which reach only a player's saved hands."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC, DiskError
from retrotoys.pc.disk import claimed
from retrotoys.toys.dos.diskette import Diskette, File, Kind, dropping
from retrotoys.toys.dos.file_commands import Refused, names_in
from retrotoys.toys.dos.teletype import Teletype
from retrotoys.toys.library import Library, surviving_faults
from retrotoys.toys.renamed_hands import DOS_NAME, hand_of, real_name

_DENIED, _TAKEN = "Access denied", "Duplicate file name or File not found"
_HOSTS_FILES = ("SETTINGS.TOM", "WINDOW.POS", "REPLACED.ZIP", "TOYS")  # DOS cuts them so.


async def delete(pc: PC, screen: Teletype, diskette: Diskette, library: Library, rest: str) -> None:
    """It asks once for all the hands, so that a double click cannot answer a second question."""
    hands = _hands(diskette.files(*names_in(rest, 1)), "File not found")
    if not await screen.is_sure(*(line for hand in hands for line in _question(pc, hand))):
        return
    for hand in hands:
        if hand.game and hand.name == hand_of(hand.game):
            await library.run(pc, hand.game, dropping(hand.game))
        else:
            with _changing(pc, hand):
                pc.disk.delete(hand.real_name)


def _question(pc: PC, hand: File) -> tuple[str, ...]:
    """A game words the question about its own file, and may refuse to drop it."""
    if not (hand.game and hand.name == hand_of(hand.game)):
        return (f"Delete {hand.name}, and lose the hand that it holds?",)
    with surviving_faults(pc, hand.game):
        action = dropping(hand.game)
        if action and action.question and (action.shown is None or action.shown(pc)):
            return action.question.text, *action.question.details
    raise Refused(_DENIED)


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
