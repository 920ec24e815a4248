"""The one wait behind `key`, `sleep` and `think`, with the traps and tickers that run in it."""

import types
from collections import deque
from collections.abc import Awaitable, Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypeVar, overload

from retrotoys.pc.checks import having
from retrotoys.pc.keyboard import FOR_TRAPS, TYPE_AHEAD, Key, check_key_name
from retrotoys.pc.machine import Machine, micros

T = TypeVar("T")
Trap = Callable[[], object]

_THINKING_SLICE = 5_000
# A toy that polls in a loop must still let time pass.
_POLL = 1_000


class Pause(NamedTuple):
    """What a waiting toy hands to whoever steps it."""

    deadline: int | None


@types.coroutine
def _suspend(deadline: int | None) -> Generator[Pause, Key | None, Key | None]:
    """Hands control to `Program`, which resumes with a key, or with None at the deadline."""
    return (yield Pause(deadline))


def _length(seconds: float) -> int:
    length = micros(seconds)
    return length if length > 0 else _POLL


class _Ticker:
    def __init__(self, period: int, action: Callable[[], object], now: int) -> None:
        self.period, self.action = period, action
        self.schedule(now)

    def schedule(self, now: int) -> None:
        self.due = (now // self.period + 1) * self.period

    def run(self, now: int) -> None:
        self.schedule(now)
        if isinstance(outcome := self.action(), types.CoroutineType):
            outcome.close()
            raise TypeError("every takes a plain function, not an async one")


class Waits:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._type_ahead: deque[Key] = deque()
        self._before_trap = 0  # So many keys were typed before the running trap began.
        self._deferred: Key | None = None  # This trapped key waits until a painting ends.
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
        return await self._wait(None if timeout is None else _length(timeout), for_key=True)

    async def sleep(self, seconds: float) -> None:
        await self._wait(_length(seconds), for_key=False)

    async def pace(self, seconds: float) -> None:
        """A pause between two steps of a painting, if drawing is at 1986's pace.

        There is none while a key waits to be read, so any key finishes the painting at once.
        """
        due = self.timer + micros(seconds)
        if self._machine.settings.drawing == "instant":
            return
        while self.timer < due and not (self._deferred or self._has_key()):
            if (key := await self._yield_to_host(due)) is None:
                continue
            if self._traps.get(key):
                self._deferred = key
            else:
                await self._take(key)

    async def think(self, work: Generator[None, None, T]) -> T:
        """Runs a long calculation for its result. Keys are answered each time that it yields."""
        if not isinstance(work, Iterator):
            raise TypeError(f"think takes a generator, as in think(search()), not {work!r}")
        self._machine.refresh()  # What the toy has drawn must not wait for the first slice.
        while True:
            try:
                next(work)
            except StopIteration as finished:
                result: T = finished.value
                return result
            await self._wait(_THINKING_SLICE, for_key=False)

    async def press(self, key: str) -> None:
        """Acts as if the key had been clicked: its trap runs, or else it waits to be read."""
        await self._take(Key(key, pointed=True))

    def flush_keys(self) -> list[Key]:
        """Empties the type-ahead, and returns what was in it."""
        early = list(self._type_ahead)
        self._type_ahead.clear()
        self._before_trap = 0
        self._machine.drop_early_input()
        return early

    @contextmanager
    def on_keys(self, traps: Mapping[str, Trap | None]) -> Iterator[None]:
        """Calls a function, plain or async, when its key is pressed during any wait.

        None lifts an outer trap. An exception from a trap ends the wait that it interrupted.
        """
        for name, trap in having("items", traps, "on_keys takes a dict of traps").items():
            check_key_name(name)
            if not (trap is None or callable(trap)):
                raise TypeError(f"the trap for {name!r} must be a function, not {trap!r}")
        outer = self._traps
        self._traps = {**outer, **traps}
        try:
            yield
        finally:
            self._traps = outer

    @contextmanager
    def every(self, seconds: float, action: Callable[[], object]) -> Iterator[None]:
        """Calls `action` at that interval during any wait."""
        if not callable(action):
            raise TypeError(f"every takes a function, not {action!r}")
        outer = self._tickers
        self._tickers = (*outer, _Ticker(max(micros(seconds), _POLL), action, self._machine.now))
        try:
            yield
        finally:
            self._tickers = outer

    @contextmanager
    def modal(self, *keep: str) -> Iterator[None]:
        """Sets aside the screen, timer, type-ahead, tickers and all traps but those to keep."""
        for name in keep:
            check_key_name(name)
        screen, timer = self._machine.video.copy(), self.timer
        outer = self._type_ahead, self._before_trap, self._traps, self._tickers
        self._type_ahead, self._before_trap, self._tickers = deque(), 0, ()
        self._traps = {name: self._traps.get(name) for name in keep}
        self._machine.video.standing = tuple(one for one in screen.standing if one.key in keep)
        self._machine.video.typed = None
        try:
            yield
        finally:
            self._type_ahead, self._before_trap, self._traps, self._tickers = outer
            self._timer_zero = self._machine.now - timer
            self._machine.video.restore(screen)
            for ticker in self._tickers:
                ticker.schedule(self._machine.now)

    async def _wait(self, length: int | None, *, for_key: bool) -> Key | None:
        due = None if length is None else self.timer + length
        if deferred := self._deferred:
            self._deferred = None
            await self._take(deferred)
        while True:
            if for_key and self._has_key():
                typed = self._type_ahead[self._before_trap]
                del self._type_ahead[self._before_trap]
                return typed
            if due is not None and self.timer >= due:
                return None
            self._machine.open_questions += due is None
            try:
                key = await self._yield_to_host(due)
            finally:
                self._machine.open_questions -= due is None
            if key is not None:
                await self._take(key)

    async def _yield_to_host(self, due: int | None) -> Key | None:
        """Waits until a key comes, a ticker is due or the timer reaches `due`."""
        deadlines = [ticker.due for ticker in self._tickers]
        if due is not None:
            deadlines.append(self._timer_zero + due)
        key = await _suspend(min(deadlines, default=None))
        for ticker in self._tickers:
            if ticker.due <= self._machine.now:
                ticker.run(self._machine.now)
        return key

    def _has_key(self) -> bool:
        return len(self._type_ahead) > self._before_trap

    async def _take(self, key: Key) -> None:
        if trap := self._traps.get(key):
            await self._run_trap(key, trap)
        elif key not in FOR_TRAPS and len(self._type_ahead) - self._before_trap < TYPE_AHEAD:
            self._type_ahead.append(key)

    async def _run_trap(self, key: Key, trap: Trap) -> None:
        """Runs a trap. As in BASIC it is off meanwhile, and cannot read keys typed before it."""
        outer, self._before_trap = self._before_trap, len(self._type_ahead)
        try:
            with self.on_keys({key: None}):
                if isinstance(outcome := trap(), Awaitable):
                    await outcome
        finally:
            self._before_trap = min(outer, self._before_trap)  # The trap may have flushed the keys.
