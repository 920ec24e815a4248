"""Waiting for a key that was really pressed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NoReturn, overload

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.machine import SECOND, micros

_LONGEST_TAPPING = 5  # By then the result has been seen.


@overload
async def fresh_key(pc: PC, among: Collection[str] | None = None, timeout: None = None) -> Key: ...
@overload
async def fresh_key(
    pc: PC, among: Collection[str] | None = None, timeout: float | None = None
) -> Key | None: ...
async def fresh_key(
    pc: PC, among: Collection[str] | None = None, timeout: float | None = None
) -> Key | None:
    """The next key that is not the repeat of a held one, or None after `timeout` seconds.

    With `among`, it waits for a key that stands for one of those, and returns that one.
    """
    deadline = None if timeout is None else pc.timer + micros(timeout)
    while deadline is None or pc.timer < deadline:
        key = await pc.key(None if deadline is None else (deadline - pc.timer) / SECOND)
        if key is None or key.held:
            continue
        if among is None:
            return key
        if choice := key.choice(among):
            return Key(choice, pointed=key.pointed)
    return None


def raising(error: type[Exception], *details: object) -> Callable[[], NoReturn]:
    """Returns a trap, or the `run` of a menu's entry, that leaves the screen by raising."""

    def trap() -> NoReturn:
        raise error(*details)

    return trap


def is_pads_back(key: Key) -> bool:
    """Tells a gamepad's Back from a keyboard's F7, which may be a spare press meant for a game."""
    return key == "F7" and key.pointed


@contextmanager
def click_anywhere(pc: PC) -> Iterator[None]:
    """Makes a click that meets no spot press Space, for a wait that any key will end."""
    pc.offer(Choice(" ", "Go on", "main"))
    try:
        yield
    finally:
        pc.spot(None)


async def let_tapping_stop(pc: PC) -> None:
    """Waits for a second with no key or click. Call it between drawing a result and its buttons.

    Otherwise someone who is tapping to hurry the game on would press one before seeing the result.
    """
    with click_anywhere(pc):
        for _ in range(_LONGEST_TAPPING):
            await pc.sleep(1)
            if not pc.flush_keys():
                return
