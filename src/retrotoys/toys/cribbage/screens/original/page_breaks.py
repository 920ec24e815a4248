"""Breaking the instructions into pages, where the original broke its own.

In CRIBBAGE.INS the first line is the title, a line that starts with @ is a heading, and a form feed
starts a page. A lone, unindented line between blank lines, just before a heading, starts a part
with that name.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from retrotoys.toys.common.pager import paginate

WIDTH, HEIGHT = 39, 20
_MOST_LINES = 1000 * HEIGHT


class Page(NamedTuple):
    part: str  # The red bar shows this.
    lines: list[str]
    has_title: bool = False  # The title is then the page's first line.


def is_heading(line: str) -> bool:
    return line.startswith("@")


def break_pages(text: str, *, titled: bool = True) -> list[Page]:
    """Breaks a manual into pages. A form feed or a new part starts a page."""
    pages: list[Page] = []
    for lines in paginate(_shortened(text), WIDTH, _MOST_LINES):
        has_title = titled and not pages and not is_heading(lines[0])
        pages.append(Page(pages[-1].part if pages else "INSTRUCTIONS", [], has_title))
        for section, next_part in _sections(lines, has_title):
            _add(pages, section)
            if next_part:
                _start_part(pages, next_part)
    return pages


def _shortened(text: str) -> str:
    lines = text.split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        lines[-1] = "\fThe rest is too long to show."
    return "\n".join(lines)


def _sections(lines: list[str], has_title: bool) -> Iterator[tuple[list[str], str]]:
    """Yields each heading with its text, and the name of the part that follows, if one does.

    A part's name is a lone, unindented line between blank lines, just before a heading. A form feed
    will do for the first blank line.
    """
    starts = [at for at, line in enumerate(lines) if at == 0 or is_heading(line)]
    for start, end in pairwise([*starts, len(lines)]):
        section = lines[start:end]
        last = _length(section) - 1
        follows_a_gap = not section[last - 1] if last else not has_title
        precedes_a_heading = last < len(section) - 1 and end < len(lines)
        if follows_a_gap and precedes_a_heading and not section[last].startswith((" ", "@")):
            yield section[:last], section[last]
        else:
            yield section, ""


def _add(pages: list[Page], section: list[str]) -> None:
    """Adds a section, on one page if it fits on one. A heading is never a page's last line."""
    length = _length(section)
    if len(pages[-1].lines) + (length if length <= HEIGHT else 2) > HEIGHT:
        pages.append(Page(pages[-1].part, []))
    for line in section:
        if line and len(pages[-1].lines) == HEIGHT:
            pages.append(Page(pages[-1].part, []))
        if len(pages[-1].lines) < HEIGHT:
            pages[-1].lines.append(line)


def _start_part(pages: list[Page], part: str) -> None:
    """Starts a page for a part, unless the last page is still empty or has only the title."""
    page = pages[-1]
    if _length(page.lines) == (1 if page.has_title else 0):
        pages[-1] = page._replace(part=part)
    else:
        pages.append(Page(part, []))


def _length(lines: list[str]) -> int:
    """Counts the lines, without the blank ones at the end."""
    return max((count for count, line in enumerate(lines, 1) if line), default=0)
