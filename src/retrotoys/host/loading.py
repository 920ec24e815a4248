"""Loads code at the least cost to the player: the first screen's at once, and the rest later."""

import gc
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

# Nobody answers a screen sooner than this, so a key that comes sooner was typed ahead.
FIRST_LOOK_SECONDS = 0.2
_SPARE_SECONDS = 0.03  # The largest library loads within this time.


@contextmanager
def for_good() -> Iterator[None]:
    """Spares the garbage collector the search of all that the block makes, now and later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class Ahead:
    """Loads modules before they are wanted, one at a time, while the host would be asleep."""

    def __init__(self, names: Iterable[str], after: float = FIRST_LOOK_SECONDS) -> None:
        """A name that ends in `.*` stands for a package with all that is in it."""
        self._steps = _loading(names)
        self._begins = time.monotonic() + after

    def use(self, seconds: float) -> float:
        """Takes the time that the host could sleep, and returns how long it still should."""
        is_spare = seconds >= _SPARE_SECONDS and time.monotonic() >= self._begins
        return 0 if is_spare and next(self._steps, None) else seconds


def _loading(names: Iterable[str]) -> Iterator[str]:
    from pkgutil import iter_modules

    for name in names:
        with suppress(ImportError):  # Whatever needs the module will report that.
            with for_good():
                module = import_module(name.removesuffix(".*"))
            yield name
            if name.endswith(".*"):
                inside = iter_modules(module.__path__, f"{module.__name__}.")
                yield from _loading(each.name + ".*" * each.ispkg for each in inside)
