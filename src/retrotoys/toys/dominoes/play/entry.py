"""Turns keys into a move, with as few keys as tell it from every other."""

from typing import NamedTuple

from retrotoys.pc import Key
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View
from retrotoys.toys.dominoes.rules.table import Play

_LETTERS = "ABCEFGHIJKLMNOPQ"  # D is left out, because it draws a bone.
_DIGITS = tuple("0123456789")
_SEPARATORS = (" ", "-", ",")


class WrongKey(Exception):
    """The key fits no play. The message tells the player why."""


class KeysSoFar(NamedTuple):
    digit: int | None = None  # The first digit waits here until the bone is known.
    plays: tuple[Play, ...] = ()  # These plays still fit the keys so far.
    spare: int | None = None  # This is the bone's other digit, if it was not needed.

    @property
    def bones(self) -> set[Bone]:
        return {play.bone.upright() for play in self.plays}

    @property
    def choices(self) -> dict[str, Play]:
        """The lettered ends, once the bone is known."""
        return lettered(self.plays) if self.digit is None else {}


class Made(NamedTuple):
    move: Move
    spare: int | None = None


def lettered(plays: tuple[Play, ...]) -> dict[str, Play]:
    return dict(zip(_LETTERS, plays, strict=False))


def press(view: View, entry: KeysSoFar, key: Key, *, both_digits: bool = False) -> KeysSoFar | Made:
    """Applies a key to the keys so far. After WrongKey the caller starts afresh.

    A click on a bone comes as one key, such as "6-4".
    """
    choices, clicks = entry.choices, {str(bone): bone for bone in view.bones}
    name = key.choice((*_DIGITS, *choices, "D")) or str(key)
    if name in _DIGITS:
        return _after_digit(view, entry, int(name), both_digits)
    if name in clicks:
        return KeysSoFar() if choices else choose(view, clicks[name])
    if name in _SEPARATORS:
        return entry
    if name in ("Esc", "Backspace"):
        return KeysSoFar()
    if name == "D":
        if not view.may_draw():
            raise WrongKey(
                "STRICT DRAW: YOU MUST PLAY" if view.boneyard_count else "THE YARD IS BARE"
            )
        return Made(DRAW)
    if not choices:
        raise WrongKey("TYPE A BONE'S NUMBERS, 0 TO 6")
    if (play := choices.get("A" if name == "Enter" else name)) is None:
        raise WrongKey("NO END HAS THAT LETTER")
    return Made(play, entry.spare)


def choose(view: View, bone: Bone) -> KeysSoFar | Made:
    """Plays a bone that was named in full, or offers its ends. A lead lies as it was typed."""
    if bone.upright() not in view.bones:
        raise WrongKey(f"YOU HAVE NO {bone}")
    if not (plays := view.table.plays([bone])):
        wanted = bone.a if bone.is_doublet else f"{bone.a} OR {bone.b}"
        raise WrongKey(f"THE {bone} FITS NOWHERE: NO END IS A {wanted}")
    return Made(plays[0]) if len(plays) == 1 else KeysSoFar(plays=tuple(plays))


def _after_digit(view: View, entry: KeysSoFar, digit: int, both_digits: bool) -> KeysSoFar | Made:
    if entry.choices:
        if digit != entry.spare:
            raise WrongKey("A LETTER PICKS THE END")
        return entry._replace(spare=None)
    if digit > 6:
        raise WrongKey("BONES STOP AT 6")
    if entry.digit is not None:
        return choose(view, Bone(entry.digit, digit))
    held = [Bone(digit, bone.pips - digit) for bone in view.bones if digit in bone]
    fitting = [bone for bone in held if view.table.plays([bone])]
    if not fitting:
        raise WrongKey(f"NO {digit} OF YOURS FITS" if held else f"YOU HAVE NO {digit}")
    if both_digits or len(fitting) > 1:
        return KeysSoFar(digit, tuple(view.table.plays(fitting)))
    return choose(view, fitting[0])._replace(spare=fitting[0].b)
