"""The page on which the switches are flipped. Each change is made and saved at once."""

from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.pc.settings import CHOICES, Value
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.text import Ink, centre, wrap
from retrotoys.toys.launcher.look import (
    ALERT,
    BACKDROP,
    CHOSEN,
    PANEL,
    page,
    panel,
    say,
    say_centred,
)
from retrotoys.toys.launcher.settings_file import NotSaved, save_setting


class _Switch(NamedTuple):
    key: str
    label: str  # with its letter in braces
    purpose: str
    words: tuple[str, ...] = ()  # for true and false

    @property
    def letter(self) -> str:
        return self.label.partition("{")[2][0].upper()


_ON_OFF = ("On", "Off")
_SWITCHES = (
    _Switch(
        "mono", "{D}isplay", "IBM's colour display, or its sharper mono one.", ("Mono", "Colour")
    ),
    _Switch("phosphor", "{P}hosphor", "The colour in which the mono display glows."),
    _Switch("crt", "{C}RT look", "Scan lines and a soft glow, as on a picture tube.", _ON_OFF),
    _Switch("fullscreen", "{F}ull screen", "F11 does the same at any time, for one run.", _ON_OFF),
    _Switch("sound", "{S}ound", "The PC speaker's beeps and tunes.", _ON_OFF),
    _Switch("volume", "{V}olume", "How loud the speaker is."),
    _Switch("level", "Dominoes {l}evel", "How well the computer plays Dominoes."),
)
_FOOTER = "{↑ ↓} choose      {← →} change      {Esc} back to the menu"
_TOP, _LEFT, _WIDTH = 6, 11, 60
_IN_FORCE = Ink(0x2F, 0x70)
_FOLLOW_F11 = 0.5


async def show_settings(pc: PC) -> None:
    index, trouble = 0, ""
    letters = [switch.letter for switch in _SWITCHES]
    while True:
        _draw(pc, _SWITCHES[index], trouble)
        drawn, key = pc.settings, None
        while key is None and pc.settings == drawn:
            key = await pc.key(_FOLLOW_F11)
        if key is None:
            continue
        if key == "Esc":
            return
        if key in ("Up", "Down", "Tab"):
            index = (index + (-1 if key == "Up" else 1)) % len(_SWITCHES)
        elif key in ("Left", "Right", "Enter", " ") or key.upper() in letters:
            index = letters.index(key.upper()) if key.upper() in letters else index
            switch = _SWITCHES[index]
            value = _turned(pc, switch, key)
            # A held key would flick a switch to and fro, but may slide the volume.
            slides = switch.key == "volume" and key in ("Left", "Right")
            if value != getattr(pc.settings, switch.key) and (slides or not key.held):
                trouble = _change(pc, switch.key, value)


def _values(switch: _Switch) -> list[Value]:
    return [False, True] if switch.words else list(CHOICES[switch.key])


def _turned(pc: PC, switch: _Switch, key: str) -> Value:
    values = _values(switch)
    index = values.index(getattr(pc.settings, switch.key)) + (-1 if key == "Left" else 1)
    if switch.key == "volume" and key in ("Left", "Right"):
        index = min(max(index, 0), len(values) - 1)
    return values[index % len(values)]


def _change(pc: PC, key: str, value: Value) -> str:
    """Returns what the user must be told."""
    pc.change_settings(**{key: value})
    if key in ("sound", "volume"):
        tones(pc, (523, 0.07), (784, 0.1))
    try:
        save_setting(pc.disk, key, value)
    except NotSaved as why:
        return f"Cannot save the settings: {why}. The change lasts until you quit."
    return ""


def _draw(pc: PC, chosen: _Switch, trouble: str) -> None:
    page(pc, _FOOTER)
    panel(pc, _TOP, _LEFT, 17, _WIDTH, "SETTINGS")
    for number, switch in enumerate(_SWITCHES):
        row = _TOP + 2 + 2 * number
        label = f"{' ►'[switch is chosen]} {switch.label:<18}"
        say(pc, row, _LEFT + 3, label, CHOSEN if switch is chosen else PANEL)
        _draw_values(pc, row, _LEFT + 25, switch)
    say_centred(pc, 24, chosen.purpose, BACKDROP)
    if trouble:
        for row, line in zip((23, 24), [*wrap(trouble, 78), ""], strict=False):
            say_centred(pc, row, "", ALERT)
            centre(pc, row, line, ALERT.plain.on(pc))


def _draw_values(pc: PC, row: int, column: int, switch: _Switch) -> None:
    current = getattr(pc.settings, switch.key)
    if switch.key == "volume":
        pc.write(row, column, "▐█▌" * current, Ink(0x0A, 0x0F).on(pc))
        pc.write(row, column + 3 * current, " · " * (10 - current), PANEL.plain.on(pc))
        pc.write(row, column + 30, f"{current:>3}", PANEL.key.on(pc))
        return
    for number, value in enumerate(_values(switch)):
        word = switch.words[not value] if switch.words else str(value).title()
        ink = _IN_FORCE if value == current else PANEL.plain
        pc.write(row, column + 11 * number, f"{' √'[value == current]} {word:<7}", ink.on(pc))
