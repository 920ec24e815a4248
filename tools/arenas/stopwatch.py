"""Times a computer player's thinking."""

import statistics
import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


class Stopwatch:
    """Keeps the CPU time of each thought, and of the longest slice between two yields."""

    def __init__(self) -> None:
        self.thoughts: list[float] = []
        self.longest_slice = 0.0
        self.most_slices = 0

    def run(self, thinking: Generator[None, None, T]) -> T:
        self.thoughts.append(0.0)
        slices = 0
        while True:
            slices += 1
            self.most_slices = max(self.most_slices, slices)
            start = time.thread_time()
            try:
                next(thinking)
            except StopIteration as finished:
                result: T = finished.value
                return result
            finally:
                spent = time.thread_time() - start
                self.thoughts[-1] += spent
                self.longest_slice = max(self.longest_slice, spent)

    def __str__(self) -> str:
        return (
            f"{len(self.thoughts)} runs: median {statistics.median(self.thoughts) * 1000:.2f} ms, "
            f"worst {max(self.thoughts) * 1000:.1f} ms, "
            f"longest slice {self.longest_slice * 1000:.1f} ms"
        )
