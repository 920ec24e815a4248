"""The one wait behind `key`, `sleep` and `think`, with the traps and tickers that run in it."""

import types
from collections import deque
from collections.abc import Awaitable, Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar, overload

from retrotoys.pc.keyboard import BLUR, TYPE_AHEAD, Key
from retrotoys.pc.machine import Machine, micros

T = TypeVar("T")
Trap = Callable[[], object]

_THINKING_SLICE = 5_000
# A toy that polls in a loop must still let time pass.
_POLL = 1_000


@types.coroutine
def _suspend(deadline: int | None) -> Generator[int | None, Key | None, Key | None]:
    """Hands the deadline to whoever steps the program, who resumes it with a key or None."""
    return (yield deadline)


class _Ticker:
    def __init__(self, period: int, action: Callable[[], object], now: int) -> None:
        self.period, self.action = period, action
        self.schedule(now)

    def schedule(self, now: int) -> None:
        self.due = (now // self.period + 1) * self.period


class Waits:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._type_ahead: deque[Key] = deque()
        self._traps: Mapping[str, Trap | None] = {}
        self._tickers: tuple[_Ticker, ...] = ()
        self._timer_zero = machine.now

    @property
    def timer(self) -> int:
        """Microseconds that this toy has run, leaving out those spent in `modal`."""
        return self._machine.now - self._timer_zero

    @overload
    async def key(self, timeout: None = None) -> Key: ...
    @overload
    async def key(self, timeout: float | None) -> Key | None: ...
    async def key(self, timeout: float | None = None) -> Key | None:
        """The next key, or None once `timeout` seconds have passed."""
        length = None if timeout is None else max(micros(timeout), 0) or _POLL
        return await self._wait(length, for_key=True)

    async def sleep(self, seconds: float) -> None:
        await self._wait(max(micros(seconds), 0) or _POLL, for_key=False)

    async def think(self, work: Generator[None, None, T]) -> T:
        """Runs a long calculation for its result. Keys are answered each time that it yields."""
        while True:
            try:
                next(work)
            except StopIteration as finished:
                result: T = finished.value
                return result
            await self._wait(_THINKING_SLICE, for_key=False)

    def flush_keys(self) -> None:
        self._type_ahead.clear()

    @contextmanager
    def on_keys(self, traps: Mapping[str, Trap | None]) -> Iterator[None]:
        """Calls a function, plain or async, when its key is pressed during any wait.

        None lifts an outer trap. An exception from a trap ends the wait that it interrupted.
        """
        outer = self._traps
        self._traps = {**outer, **traps}
        try:
            yield
        finally:
            self._traps = outer

    @contextmanager
    def every(self, seconds: float, action: Callable[[], object]) -> Iterator[None]:
        """Calls `action` at that interval during any wait."""
        outer = self._tickers
        self._tickers = (*outer, _Ticker(max(micros(seconds), _POLL), action, self._machine.now))
        try:
            yield
        finally:
            self._tickers = outer

    @contextmanager
    def modal(self, *keep: str) -> Iterator[None]:
        """Sets aside the screen, timer, type-ahead, tickers and all traps but those to keep."""
        screen, timer = self._machine.video.copy(), self.timer
        outer = self._type_ahead, self._traps, self._tickers
        self._type_ahead, self._tickers = deque(), ()
        self._traps = {name: self._traps.get(name) for name in keep}
        try:
            yield
        finally:
            self._type_ahead, self._traps, self._tickers = outer
            self._timer_zero = self._machine.now - timer
            self._machine.video.restore(screen)
            for ticker in self._tickers:
                ticker.schedule(self._machine.now)

    async def _wait(self, length: int | None, *, for_key: bool) -> Key | None:
        due = None if length is None else self.timer + length
        while True:
            if for_key and self._type_ahead:
                return self._type_ahead.popleft()
            if due is not None and self.timer >= due:
                return None
            deadlines = [ticker.due for ticker in self._tickers]
            if due is not None:
                deadlines.append(self._timer_zero + due)
            key = await _suspend(min(deadlines, default=None))
            for ticker in self._tickers:
                if ticker.due <= self._machine.now:
                    ticker.schedule(self._machine.now)
                    ticker.action()
            if key is not None:
                await self._take(key)

    async def _take(self, key: Key) -> None:
        if trap := self._traps.get(key):
            # As in BASIC, a trap is off while it runs.
            with self.on_keys({key: None}):
                if isinstance(outcome := trap(), Awaitable):
                    await outcome
        elif key != BLUR and len(self._type_ahead) < TYPE_AHEAD:
            self._type_ahead.append(key)
