"""Instructions, a page at a time."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import nullcontext

from retrotoys.pc import PC, Choice
from retrotoys.toys.common import look
from retrotoys.toys.common.asking import turn_pages
from retrotoys.toys.common.keys import click_anywhere
from retrotoys.toys.common.look import BACK, NEXT, PREVIOUS
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.spelling import spelled_out
from retrotoys.toys.common.text import shipped_text, wrap

Page = list[str]

_FORWARD = (" ", "Enter", "PgDn", "Down", "Right")
_BACK = ("PgUp", "Backspace", "Up", "Left")
_MOST_PAGES = 999
_LONGEST = 2_000_000  # Text is cut at this many characters, so that a huge file opens quickly.


def manual(pc: PC, owners_file: str, ours: str, width: int, height: int) -> list[Page]:
    """The owner's own manual if the disk has one, and else the `shipped_text` named `ours`."""
    try:
        theirs = owners_manual(pc, owners_file, with_note=True)
    except Unreadable as why:
        excuse = f"{why} The built-in instructions follow.\f"
    else:
        if pages := paginate(theirs, width, height):
            return pages
        excuse = ""
    return paginate(excuse + shipped_text(ours), width, height)


def paginate(text: str, width: int, height: int) -> list[Page]:
    """A form feed starts a page, and no page starts with a blank line."""
    pages: list[Page] = []
    if len(text) > _LONGEST:
        text = text[:_LONGEST] + "\fThe rest is too long to show."
    for section in filter(str.strip, text.replace("\0", " ").split("\f")):
        page: Page = []
        for long_line in section.strip("\n").split("\n"):
            for line in wrap(spelled_out(long_line).expandtabs().rstrip(), width):
                if len(page) == height:
                    page = []
                if not page and line:
                    if len(pages) == _MOST_PAGES:
                        return [*pages, [f"The rest is past page {_MOST_PAGES}."]]
                    pages.append(page)
                if page or line:
                    page.append(line)
    return pages


def pages_by_key(index: int, count: int) -> dict[str, int]:
    """Returns the page that each key turns to from this one. The last page leads to the first."""
    return (
        dict.fromkeys(_FORWARD, (index + 1) % count)
        | dict.fromkeys(_BACK, (index - 1) % count)
        | {"Home": 0, "End": count - 1}
    )


async def browse(
    pc: PC,
    count: int,
    show: Callable[[int], object],
    *,
    leave: Collection[str] = (),
    any_key: bool = False,
) -> None:
    """Calls `show` with the index of each page turned to, until Esc, F7 or a key of `leave`.

    `show` may be async, and paint with `pc.pace`. With `any_key`, every other key turns the page
    too, and so does a click anywhere.
    """
    index, names = 0, {*_FORWARD, *_BACK, "Home", "End", "Esc", "F7", *leave}
    while True:
        if isinstance(painting := show(index), Awaitable):
            await painting
        with pc.offering(PREVIOUS, NEXT, BACK), click_anywhere(pc) if any_key else nullcontext():
            name = None
            while name is None:
                name = (await pc.key()).choice(names) or (" " if any_key else None)
        if name in ("Esc", "F7", *leave):
            return
        index = pages_by_key(index, count)[name]


async def how_to_play(
    pc: PC, game: str, more: Choice, show_more: Callable[[], Awaitable[None]]
) -> None:
    """Shows assets/GAME/how_to_play.txt, over a button that leads to more.

    In the file a blank line ends a page, whose lines are its title and its paragraphs.
    """
    pages = [text.splitlines() for text in shipped_text(f"{game}/how_to_play.txt").split("\n\n")]

    def paint(index: int) -> None:
        (title, *paragraphs), row = pages[index], 5
        look.page(pc, title, f"How to play, {index + 1} of {len(pages)}")
        for paragraph in paragraphs:
            row = look.tell(pc, row, paragraph) + 1

    key, index = await turn_pages(pc, len(pages), paint, more)
    while key == more.key:
        await show_more()
        key, index = await turn_pages(pc, len(pages), paint, more, index=index)
