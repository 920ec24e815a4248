"""The rows of the settings page, and where their values are kept."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.pc.settings import CHOICES
from retrotoys.toys.common.about import About, Setting, Value
from retrotoys.toys.common.effects import tones
from retrotoys.toys.launcher.settings_file import NotSaved, save_setting

VOLUME = Setting("volume", "{V}olume", "How loud the speaker is.", CHOICES["volume"])
_FIRST = (
    Setting(
        "mono",
        "{D}isplay",
        "IBM's colour display, or its sharper mono one.",
        words=("Colour", "Mono"),
    ),
    Setting(
        "phosphor", "{P}hosphor", "The colour in which the mono display glows.", CHOICES["phosphor"]
    ),
    Setting("crt", "{C}RT look", "Scan lines and a soft glow, as on a picture tube."),
    Setting("fullscreen", "{F}ull screen", "Fills the screen. F11 does the same at any time."),
    Setting("sound", "{S}ound", "The PC speaker's beeps and tunes."),
    VOLUME,
)
_LAST = (
    Setting("text", "{T}ext only", "Games keep to 80x25 text, where they would use graphics."),
    Setting("show", "Startup sho{w}", "A game opens with its show or its title page."),
    Setting(
        "drawing",
        "Dr{a}wing",
        "Screens paint at the pace of 1986, which a key cuts short, or all at once.",
        CHOICES["drawing"],
    ),
    Setting(
        "speaker",
        "Sp{e}aker",
        "The sound of a small paper cone, or the bare square wave.",
        CHOICES["speaker"],
    ),
    Setting(
        "purist", "P{u}rist", "Hides every aid that the originals lacked. The keys still work."
    ),
    Setting("attract_sound", "{K}iosk sound", "A kiosk makes sound while nobody is playing."),
)


def rows_for(games: Sequence[About]) -> list[Setting]:
    return [*_FIRST, *(row for game in games for row in game.settings), *_LAST]


class Values:
    """The PC keeps its own settings, and the launcher's `choices` those of the games."""

    def __init__(self, pc: PC, choices: dict[str, Value]) -> None:
        self._pc, self._choices = pc, choices
        self.trouble = ""  # with the latest change

    def of(self, row: Setting) -> Value:
        if row.key in CHOICES:
            value: Value = getattr(self._pc.settings, row.key)
            return value
        return self._choices.get(row.key, row.values[0])

    def change(self, row: Setting, value: Value) -> None:
        if value == self.of(row):
            return
        if row.key in CHOICES:
            self._pc.change_settings(**{row.key: value})
        else:
            self._choices[row.key] = value
        if row.key in ("sound", "volume", "speaker"):
            tones(self._pc, (523, 0.07), (784, 0.1))
        self.trouble = ""
        try:
            save_setting(self._pc.disk, row.key, value)
        except NotSaved as why:
            self.trouble = f"Cannot save the settings: {why}. The change lasts until you quit."
