"""How a toy from a file is shown among the games."""

from collections.abc import Collection

from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Toy
from retrotoys.toys.common.text import displayable, wrap


def about_file(
    file: str, summary: str, size: int, toy: Toy | None, taken: Collection[str]
) -> About:
    """With no `toy`, as in a replay, choosing it only says why it cannot run."""
    stem = file.rpartition(".")[0] or file
    return About(
        name=file if stem in taken else stem,
        title=displayable(stem),
        purpose=displayable(summary),
        play=lambda pc, choices: toy(pc) if toy else _cannot_run(pc, file),
        size=size,
    )


async def _cannot_run(pc: PC, file: str) -> None:
    """Says why, and then swallows every key, since the recorded ones were meant for the toy."""
    words = f"{file} is a toy from a file, and a replay runs no such code. It shows no more."
    for line in wrap(words, pc.columns - 1):
        pc.print(line)
    while True:
        await pc.key()
