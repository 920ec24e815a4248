"""The rows of the settings, grouped by subject."""

from collections.abc import Mapping, Sequence

from retrotoys.pc.settings import Setting, Value

# Such a row stands for several switches. Its first value is none of them, and each later value is
# the next of them, which outranks those before it.
_LADDERS = {"look": ("crt", "glass", "tube"), "face": ("aids", "purist")}
_LADDER_ROWS = (
    Setting(
        "look",
        "Look",
        "Plain dots, scan lines, a tube's curved glass, or that glass in its case.",
        ("Plain", "Scan lines", "Glass", "In its case"),
    ),
    Setting(
        "face",
        "Face",
        "Usually a game has today's aids, unless it was started by its name.",
        ("Usual", "Today", "1987"),
    ),
)
_SUBJECTS = {
    "Sound": ("sound", "volume", "speaker", "attract_sound"),
    "Picture": ("mono", "phosphor", "look", "brightness", "contrast", "fullscreen", "text"),
    "Games": ("face", "show", "drawing"),  # The games' own rows follow these.
}
NOT_IN_A_BROWSER = (*_LADDERS["look"], "brightness", "contrast", "fullscreen", "attract_sound")
_ROWS_A_PAGE = 7


def pages_of(settings: Sequence[Setting]) -> dict[str, list[Setting]]:
    """Gives each subject's rows, for those settings. A long subject runs on to another page."""
    declared = {row.key: row for row in (*settings, *_LADDER_ROWS)}
    rows = {key: declared[key] for key in map(row_key, settings)}
    subjects = {
        subject: [rows.pop(key) for key in keys if key in rows]
        for subject, keys in _SUBJECTS.items()
    }
    subjects["Games"] += rows.values()
    return {
        f"{subject} {top // _ROWS_A_PAGE + 1}" if top else subject: its[top : top + _ROWS_A_PAGE]
        for subject, its in subjects.items()
        for top in range(0, len(its), _ROWS_A_PAGE)
    }


def row_key(setting: Setting) -> str:
    """The key of the row that shows the setting."""
    return next((key for key, ladder in _LADDERS.items() if setting.key in ladder), setting.key)


def value_of(row: Setting, settings: Mapping[str, Value]) -> Value:
    if row.key not in _LADDERS:
        return settings.get(row.key, row.usual)
    rungs = [rung for rung, key in enumerate(_LADDERS[row.key], 1) if settings.get(key)]
    return row.values[max(rungs, default=0)]


def changes_for(row: Setting, value: Value) -> dict[str, Value]:
    if row.key not in _LADDERS:
        return {row.key: value}
    return {key: row.values[rung] == value for rung, key in enumerate(_LADDERS[row.key], 1)}
