"""Instructions, a page at a time."""

from collections.abc import Awaitable, Callable

from retrotoys.pc import PC
from retrotoys.pc.codepage import displayable
from retrotoys.resources import resource
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.text import wrap

Page = list[str]

_FORWARD = (" ", "Enter", "PgDn", "Down", "Right")
_BACK = ("PgUp", "Backspace", "Up", "Left")
_LEAVE = ("Esc", "F7")
_MOST_PAGES = 999
_LONGEST = 2_000_000  # characters; more than those pages hold, unless they are blanks


def manual(pc: PC, owners_file: str, our_asset: str, width: int, height: int) -> list[Page]:
    """The owner's own manual if the disk has one, and else ours from assets/."""
    try:
        theirs = owners_manual(pc, owners_file)
    except Unreadable as why:
        excuse = f"{why} The built-in instructions follow.\f"
    else:
        if pages := paginate(theirs, width, height):
            return pages
        excuse = ""
    return paginate(excuse + resource(f"assets/{our_asset}").read_text("utf-8"), width, height)


def paginate(text: str, width: int, height: int) -> list[Page]:
    """A form feed starts a page, and no page starts with a blank line."""
    pages: list[Page] = []
    if len(text) > _LONGEST:
        text = text[:_LONGEST] + "\fThe rest is too long to show."
    for section in filter(str.strip, text.replace("\0", " ").split("\f")):
        page: Page = []
        for long_line in section.strip("\n").split("\n"):
            for line in wrap(displayable(long_line).expandtabs().rstrip(), width):
                if len(page) == height:
                    page = []
                if not page and line:
                    if len(pages) == _MOST_PAGES:
                        return [*pages, [f"The rest is past page {_MOST_PAGES}."]]
                    pages.append(page)
                if page or line:
                    page.append(line)
    return pages


async def browse(pc: PC, count: int, show: Callable[[int], object]) -> None:
    """Calls `show`, plain or async, with the index of each page turned to, until Esc or F7."""
    index = 0
    while True:
        if isinstance(painting := show(index), Awaitable):
            await painting
        while (key := await pc.key()) not in (*_FORWARD, *_BACK, *_LEAVE, "Home", "End"):
            pass
        if key in _LEAVE:
            return
        if key in ("Home", "End"):
            index = 0 if key == "Home" else count - 1
        else:
            index = (index + (1 if key in _FORWARD else -1)) % count
