"""Large letters, enlarged from the character ROM."""

from functools import cache

from retrotoys.toys.common.text import letter_dots


@cache
def in_blocks(text: str) -> tuple[str, ...]:
    """The text in half blocks: four rows, with eight columns to a letter."""
    dots = letter_dots(text)
    return tuple("".join(" ▄▀█"[pair] for pair in row) for row in 2 * dots[::2] + dots[1::2])
