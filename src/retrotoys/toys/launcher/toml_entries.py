"""TOML read entry by entry, so that each has a line number and a mistake spoils only itself."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

DEEPEST = 50
MOST_ENTRIES = 10_000
_LONGEST = 64 * 1024  # tomllib takes seconds for each megabyte
_MOST_FAULTS = 100

_NEXT_ENTRY = re.compile(r"^[^\S\n]*[^\s#]", re.MULTILINE)
_TOKEN = re.compile(
    r'"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{0,5}'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"[^"\\\n]*(?:\\[^\n][^"\\\n]*)*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
    r"|[][{}\n.,=]",
    re.DOTALL,
)
_FIRST_WORD = re.compile(r"\s*[\"']?([\w-]{0,30})")
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


class Entry(NamedTuple):
    """A key with its value, a table's heading, or a line that is neither."""

    line: int
    start: int
    end: int
    table: str | None  # the heading that it stands under
    key: str  # empty for a heading
    value: Any = None
    fault: str = ""  # why it cannot be read


class _TooBig(Exception):
    pass


def entries(text: str) -> Iterator[Entry]:
    table, line, start, end, count, faults = None, 1, 0, 0, 0, 0
    while found := _NEXT_ENTRY.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        if count == MOST_ENTRIES or faults == _MOST_FAULTS:
            what = "mistakes" if faults == _MOST_FAULTS else "entries"
            fault = f"is where reading stops, as there are too many {what}"
            yield Entry(line, start, len(text), table, "", fault=fault)
            return
        entry = _entry(text, line, start, table)
        yield entry
        table, end, count, faults = entry.table, entry.end, count + 1, faults + bool(entry.fault)


def _entry(text: str, line: int, start: int, table: str | None) -> Entry:
    try:
        end = _end_of_entry(text, start)
        ((key, value),) = tomllib.loads(text[start:end]).items()
    except _TooBig as how:
        fault = str(how)
    except ValueError:
        fault = "is not valid TOML"
    else:
        if text[start:end].lstrip().startswith("["):
            return Entry(line, start, end, key, "")
        return Entry(line, start, end, table, key, value)
    end = text.find("\n", start) + 1 or len(text)
    word = _FIRST_WORD.match(text, start, end)
    return Entry(line, start, end, table, word[1] if word else "", fault=fault)


def _end_of_entry(text: str, start: int) -> int:
    """Just past the first line end that is outside all strings and brackets."""
    depth = dots = 0
    for match in _TOKEN.finditer(text, start):
        if match.start() - start > _LONGEST:
            raise _TooBig(f"is longer than {_LONGEST // 1024} kB")
        token = match[0]
        if token == "\n" and depth <= 0:
            return match.end()
        depth += _NESTING.get(token, 0)
        # A dotted key nests as brackets do.
        dots = 0 if token in (",", "=") else dots + (token == ".")
        if depth + dots > DEEPEST:
            raise _TooBig(f"is nested more than {DEEPEST} deep")
    return len(text)
