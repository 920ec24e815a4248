"""Catches a toy's mistake at the call that makes it, not later in the host."""

from operator import index
from typing import SupportsIndex


def whole(value: SupportsIndex, what: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {value!r}") from None


def within(value: SupportsIndex, what: str, low: int, high: int) -> int:
    number = whole(value, what)
    if not low <= number <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {number}")
    return number


def string(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be a string, not {value!r}")
    return value
