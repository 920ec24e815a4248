"""Gives tomllib one entry at a time, so that each has a line and a mistake spoils only itself."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

# tomllib takes a second for a megabyte, and gigabytes for a key with thousands of dots.
_LONGEST = 64 * 1024
_MOST_DOTS = 200
_MOST_READ = 1_000_000  # This counts the characters given to tomllib, over all tries.
_LEAST_COST = 100  # Each try counts as at least this many characters.

_ENTRY_LINE = re.compile(r"^[^\S\n]*[^\s#].*\n?", re.MULTILINE)
_CLOSING_LINE = re.compile(r"(?:[]}]|'''|\"\"\").*\n?")
_FIRST_WORD = re.compile(r"\s*[\"']?([\w-]{0,30})")


class TomlEntry(NamedTuple):
    """A key with its value, a table's heading, or a line that is neither."""

    line: int
    start: int
    end: int
    table: str | None  # It is None above the first heading.
    key: str  # A heading has an empty key.
    value: Any = None
    fault: str = ""  # This says why it cannot be read.


def entries(text: str) -> Iterator[TomlEntry]:
    entry, read = TomlEntry(1, 0, 0, None, ""), 0
    while found := _ENTRY_LINE.search(text, entry.end):
        line = entry.line + text.count("\n", entry.start, found.start())
        entry = TomlEntry(line, found.start(), found.end(), entry.table, "")
        for end in _possible_ends(text, entry):
            if (read := read + max(min(end - entry.start, _LONGEST), _LEAST_COST)) > _MOST_READ:
                yield entry._replace(fault="is where reading stops, as the file is too long")
                return
            if parsed := _parse(text[entry.start : end], entry):
                break
        entry = parsed or _faulty(found[0], entry, "is not valid TOML")
        yield entry


def _possible_ends(text: str, entry: TomlEntry) -> Iterator[int]:
    """Yields each place where the value may end, since it may run over several lines."""
    yield entry.end
    yield from (line.end() for line in _CLOSING_LINE.finditer(text, entry.end))


def _parse(source: str, entry: TomlEntry) -> TomlEntry | None:
    """Returns the entry, or None if the source stops in the middle of a value."""
    import tomllib  # It is slow to load, and many players have no settings file.

    if len(source) > _LONGEST:
        return _faulty(source, entry, f"is longer than {_LONGEST // 1024} kB")
    if source.partition("=")[0].count(".") > _MOST_DOTS:
        return _faulty(source, entry, "is nested too deeply")
    try:
        ((key, value),) = tomllib.loads(source).items()
    except RecursionError:
        return _faulty(source, entry, "is nested too deeply")
    except ValueError as error:
        is_cut_short = "end of document" in str(error)
        return None if is_cut_short else _faulty(source, entry, "is not valid TOML")
    if source.lstrip().startswith("["):
        return entry._replace(table=key)
    return entry._replace(end=entry.start + len(source), key=key, value=value)


def _faulty(source: str, entry: TomlEntry, fault: str) -> TomlEntry:
    word = _FIRST_WORD.match(source)
    return entry._replace(key=word[1] if word else "", fault=fault)
