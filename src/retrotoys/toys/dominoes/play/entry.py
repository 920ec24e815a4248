"""Turns keys into a move. Typing one bone of the hand never plays another."""

from typing import NamedTuple

from retrotoys.pc import Key
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View
from retrotoys.toys.dominoes.rules.table import Play

_LETTERS = "ABCEFGHIJKLMNOPQ"  # D is left out, because it draws a bone.
_DIGITS = tuple("0123456789")
_SEPARATORS = (" ", "-", ",")


class KeysSoFar(NamedTuple):
    digit: int | None = None  # The first digit waits here until the bone is known.
    plays: tuple[Play, ...] = ()  # These plays still fit the keys so far.
    spare: int | None = None  # This is the bone's other digit, if it was not needed.

    @property
    def is_begun(self) -> bool:
        return self.digit is not None or bool(self.plays)

    @property
    def bones(self) -> set[Bone]:
        return {play.bone.upright() for play in self.plays}

    @property
    def choices(self) -> dict[str, Play]:
        """The lettered ends, once the bone is known."""
        return lettered(self.plays) if self.digit is None else {}


class WrongKey(Exception):
    """The key fits no play. The message tells the player why, and `entry` is what is left."""

    def __init__(self, why: str, entry: KeysSoFar | None = None) -> None:
        super().__init__(why)
        self.entry = entry or KeysSoFar()


class Made(NamedTuple):
    move: Move
    spare: int | None = None


def lettered(plays: tuple[Play, ...]) -> dict[str, Play]:
    return dict(zip(_LETTERS, plays, strict=False))


def press(view: View, entry: KeysSoFar, key: Key, *, both_digits: bool = False) -> KeysSoFar | Made:
    """Applies a key to the keys so far. A click on a bone comes as one key, such as "6-4"."""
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
            bare = "The yard is bare"
            raise WrongKey("Strict draw: you must play" if view.boneyard_count else bare)
        return Made(DRAW)
    if name == "Enter" and entry.digit is not None:
        return _only_one_that_fits(view, entry, entry.digit)
    if not choices:
        raise WrongKey("A bone's numbers are 0 to 6", entry)
    if (play := choices.get("A" if name == "Enter" else name)) is None:
        raise WrongKey("No end has that letter", entry)
    return Made(play, entry.spare)


def choose(view: View, bone: Bone, spare: int | None = None) -> KeysSoFar | Made:
    """Plays a bone that has been named, or offers its ends. A lead lies as it was typed."""
    if bone.upright() not in view.bones:
        raise WrongKey(f"You have no {bone}")
    if not (plays := view.table.plays([bone])):
        wanted = bone.a if bone.is_doublet else f"{bone.a} or {bone.b}"
        raise WrongKey(f"The {bone} fits nowhere: no end is {wanted}", KeysSoFar(spare=spare))
    return Made(plays[0], spare) if len(plays) == 1 else KeysSoFar(None, tuple(plays), spare)


def _after_digit(view: View, entry: KeysSoFar, digit: int, both_digits: bool) -> KeysSoFar | Made:
    if digit == entry.spare:
        return entry._replace(spare=None)
    if entry.choices:
        raise WrongKey("A letter picks the end, or Esc cancels", entry)
    if digit > 6:
        raise WrongKey("Bones stop at 6")
    if entry.digit is not None:
        return choose(view, Bone(entry.digit, digit))
    held = [Bone(digit, bone.pips - digit) for bone in view.bones if digit in bone]
    if len(held) == 1 and not both_digits:
        return choose(view, held[0], spare=held[0].b)
    return KeysSoFar(digit, tuple(view.table.plays(held)))


def _only_one_that_fits(view: View, entry: KeysSoFar, digit: int) -> KeysSoFar | Made:
    if not entry.bones:
        raise WrongKey(f"No {digit} of yours fits")
    if len(entry.bones) > 1:
        raise WrongKey(f"More than one {digit} fits", entry)
    return choose(view, Bone(digit, min(entry.bones).pips - digit))
