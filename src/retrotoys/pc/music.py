"""The language of BASIC's PLAY."""

import re
from typing import NamedTuple

_COMMAND = re.compile(r"M[NLSFB]|[<>]|[OLT][0-9]*|(?:[A-G][#+-]?|[NP])[0-9]*\.*")
_NO_PAUSE = re.compile(r"P0+\.*")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"#": 1, "+": 1, "-": -1}
_SOUNDING_PART = {"MN": 7 / 8, "ML": 1.0, "MS": 3 / 4}
_CONCERT_A = 34  # N1 is the C of 65.4 Hz, so middle C opens octave 2, whatever BASIC's manual says.
_MOST_DOTS = 8


class PlayError(ValueError):
    """A tune that PLAY cannot read."""


class Manner(NamedTuple):
    """What one PLAY leaves set for the next."""

    octave: int = 4
    length: int = 4
    tempo: int = 120
    sounding_part: float = _SOUNDING_PART["MN"]
    background: bool = False


class Note(NamedTuple):
    hertz: float | None
    length: int  # The length and the gap are in microseconds.
    gap: int


def parse(tune: str, manner: Manner) -> tuple[list[Note], Manner]:
    notes = []
    text = re.sub(r"[\s;]", "", tune).upper()
    place = 0
    while place < len(text):
        match = _COMMAND.match(text, place)
        if match is None:
            raise PlayError(f"cannot play {text[place : place + 8]!r}: no such command")
        command, place = match.group(), match.end()
        if command[0] in "MOLT<>":
            manner = _changed(manner, command)
        elif not _NO_PAUSE.fullmatch(command):
            notes.append(_note(command, manner))
    return notes, manner


def _changed(manner: Manner, command: str) -> Manner:
    match command[0]:
        case "O":
            return manner._replace(octave=_number(command, 0, 6))
        case "<":
            return manner._replace(octave=max(manner.octave - 1, 0))
        case ">":
            return manner._replace(octave=min(manner.octave + 1, 6))
        case "L":
            return manner._replace(length=_number(command, 1, 64))
        case "T":
            return manner._replace(tempo=_number(command, 32, 255))
    if command in _SOUNDING_PART:
        return manner._replace(sounding_part=_SOUNDING_PART[command])
    return manner._replace(background=command == "MB")


def _note(command: str, manner: Manner) -> Note:
    dots = command.count(".")
    if dots > _MOST_DOTS:
        raise PlayError(f"cannot play {command[:16]!r}: a note takes at most {_MOST_DOTS} dots")
    pitch: int | None = None
    if command[0] == "N":
        pitch, length = _number(command, 0, 84) or None, manner.length
    else:
        # BASIC treats a length of 0 as if none were given, whatever its manual says.
        length = _number(command, 0, 64, 0) or manner.length
        if command[0] != "P":
            semitone = _SEMITONES[command[0]] + _ACCIDENTALS.get(command[1:2], 0)
            pitch = 12 * manner.octave + semitone + 1
    whole = round(240e6 / manner.tempo / length * 1.5**dots)
    if pitch is None:
        return Note(None, whole, 0)
    sounding = round(whole * manner.sounding_part)
    return Note(440 * 2 ** ((pitch - _CONCERT_A) / 12), sounding, whole - sounding)


def _number(command: str, low: int, high: int, default: int | None = None) -> int:
    digits = command[1:].strip("#+-.")
    if not digits and default is not None:
        return default
    if not (0 < len(digits) < 6 and low <= int(digits) <= high):
        raise PlayError(f"cannot play {command[:16]!r}: it needs a number from {low} to {high}")
    return int(digits)
