"""Turns keys into a move, with as few keys as tell it from every other."""

from typing import NamedTuple

from retrotoys.pc import Key
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View
from retrotoys.toys.dominoes.rules.table import Play

_LETTERS = "ABCEFGHIJKLMNOPQ"  # D draws
_SEPARATORS = (" ", "-", ",")


class WrongKey(Exception):
    """Its text tells the player why."""


class Entry(NamedTuple):
    """The keys so far."""

    digit: int | None = None
    plays: tuple[Play, ...] = ()  # those that still fit
    spare: int | None = None  # the bone's other digit, when it was not needed

    @property
    def bones(self) -> set[Bone]:
        return {play.bone.upright() for play in self.plays}

    @property
    def choices(self) -> dict[str, Play]:
        """The lettered ends, once the bone is known."""
        return lettered(self.plays) if len(self.bones) == 1 else {}


class Made(NamedTuple):
    move: Move
    spare: int | None = None


def lettered(plays: tuple[Play, ...]) -> dict[str, Play]:
    return dict(zip(_LETTERS, plays, strict=False))


def press(view: View, entry: Entry, key: Key) -> Entry | Made:
    """What the entry becomes. After WrongKey the caller starts a new one."""
    letter, choices = key.char.upper(), entry.choices
    if key.digit is not None:
        return _after_digit(view, entry, key.digit)
    if key in _SEPARATORS:
        return entry
    if key in ("Esc", "Backspace"):
        return Entry()
    if letter == "D":
        if not view.may_draw():
            raise WrongKey(
                "STRICT DRAW: YOU MUST PLAY" if view.boneyard_count else "THE YARD IS BARE"
            )
        return Made(DRAW)
    if not choices:
        raise WrongKey("TYPE A BONE'S NUMBERS, 0 TO 6")
    if (play := choices.get("A" if key == "Enter" else letter)) is None:
        raise WrongKey("NO END HAS THAT LETTER")
    return Made(play, entry.spare)


def _after_digit(view: View, entry: Entry, digit: int) -> Entry | Made:
    if entry.choices:
        if digit != entry.spare:
            raise WrongKey("A LETTER PICKS THE END")
        return entry._replace(spare=None)
    if digit > 6:
        raise WrongKey("BONES STOP AT 6")
    if entry.digit is None:
        first = digit
        held = [bone for bone in view.bones if digit in bone]
        missing, useless = f"YOU HAVE NO {digit}", f"NO {digit} OF YOURS FITS"
    else:
        first, wanted = entry.digit, Bone(entry.digit, digit)
        held = [bone for bone in view.bones if bone == wanted.upright()]
        missing, useless = f"YOU HAVE NO {wanted}", f"THE {wanted} FITS NOWHERE"
    # The lead lies as it was typed.
    plays = view.table.plays(bone if bone.a == first else bone.turned() for bone in held)
    if not plays:
        raise WrongKey(useless if held else missing)
    narrowed = Entry(first, tuple(plays))
    if entry.digit is None and len(narrowed.bones) == 1:
        narrowed = narrowed._replace(spare=plays[0].bone.pips - digit)
    return Made(plays[0], narrowed.spare) if len(plays) == 1 else narrowed
