"""Large letters, enlarged from the character ROM."""

from functools import cache

from retrotoys.toys.common.text import letter_dots

_HALF_BLOCKS = " ▄▀█"


def dots_of(text: str) -> list[list[int]]:
    """Eight lines of 0 and 1, eight dots to a letter."""
    lines: list[list[int]] = letter_dots(text).tolist()
    return lines


@cache
def in_blocks(text: str) -> tuple[str, ...]:
    """Four rows, eight columns to a letter."""
    lines = dots_of(text)
    return tuple(
        "".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(lines[::2], lines[1::2], strict=True)
    )
