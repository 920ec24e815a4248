"""Catches a toy's mistake at the call that makes it, not later in the host."""

import math
from collections.abc import Hashable
from operator import index
from typing import SupportsIndex, TypeVar, cast

import numpy as np

T = TypeVar("T")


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


def finite(value: float, what: str) -> float:
    try:
        if math.isfinite(value):
            return float(value)
    except TypeError:
        raise TypeError(f"{what} must be a number, not {value!r}") from None
    except OverflowError:
        raise ValueError(f"{what} is far too large") from None
    raise ValueError(f"{what} must be a finite number, not {value}")


def rounded(value: float, what: str) -> int:
    """The nearest whole number. A half goes away from zero, as with BASIC's CINT."""
    if type(value) is int:
        return value
    number = finite(value, what)
    return int(number + math.copysign(0.5, number))


def rounded_within(value: float, what: str, low: int, high: int) -> int:
    return within(rounded(value, what), what, low, high)


def string(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be a string, not {value!r}")
    return value


def having(method: str, value: T, wanted: str) -> T:
    """Refuses a value that lacks the method. `wanted` says what the call takes."""
    if not hasattr(value, method):
        raise TypeError(f"{wanted}, not {value!r}")
    return value


def flag(value: object, what: str) -> bool:
    """Returns the truth of a single value, and refuses a list or an array."""
    if not isinstance(value, Hashable):
        raise TypeError(f"{what} must be True or False, not {value!r}")
    return bool(value)


def plain(value: T) -> T:
    """Turns a numpy number into Python's own, whose sums cannot overflow."""
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        return cast(T, value.item())
    return value
