"""Reading JSON whose every value has to be checked."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Any, TypeVar

E = TypeVar("E", bound=StrEnum)


class Invalid(ValueError):
    """A file fails its checks. The message says how."""


class Field:
    """A JSON value that knows its place in the file, so that each complaint can name it."""

    def __init__(self, value: object, place: str = "") -> None:
        self.value = value
        self._place = place

    def invalid(self, complaint: str) -> Invalid:
        return Invalid(f"{self._place or 'it'} {complaint}")

    def __getitem__(self, name: str) -> "Field":
        if not isinstance(self.value, dict):
            raise self.invalid("is not a JSON object")
        child = Field(self.value.get(name), f"{self._place}.{name}".lstrip("."))
        if name not in self.value:
            raise child.invalid("is missing")
        return child

    def get(self, name: str, default: object) -> "Field":
        """Returns the named field, or the default if an earlier version of the format lacks it."""
        if isinstance(self.value, dict) and name not in self.value:
            return Field(default, f"{self._place}.{name}".lstrip("."))
        return self[name]

    def list(self, lengths: range | None = None) -> list[object]:
        if not isinstance(self.value, list):
            raise self.invalid("is not a list")
        if lengths is not None and len(self.value) not in lengths:
            raise self.invalid(f"cannot have {len(self.value)} entries")
        return self.value

    def items(self, lengths: range) -> "tuple[Field, ...]":
        values = self.list(lengths)
        return tuple(self._item(index, item) for index, item in enumerate(values))

    def _item(self, index: int, value: object) -> "Field":
        return Field(value, f"{self._place}[{index}]")

    def number(self, allowed: Collection[int]) -> int:
        value = self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int:
            raise self.invalid("is not a whole number")
        if value not in allowed:
            raise self.invalid(f"cannot be {str(value)[:20]}")
        return value

    def numbers(self, allowed: Collection[int], lengths: range) -> tuple[int, ...]:
        """Such a list may be very long, so only a doubtful item is given a Field of its own."""
        return tuple(
            item if type(item) is int and item in allowed else self._item(n, item).number(allowed)
            for n, item in enumerate(self.list(lengths))
        )

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.invalid("is not true or false")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.invalid("is not text")
        return self.value

    def day(self) -> date:
        with suppress(ValueError):
            return date.fromisoformat(self.text())
        raise self.invalid("is not a date such as 1987-01-31")

    def days(self, lengths: range) -> tuple[date, ...]:
        """Such a list may be very long, so its items get Fields only if one of them is wrong."""
        items: list[Any] = self.list(lengths)
        with suppress(TypeError, ValueError):
            return tuple(map(date.fromisoformat, items))
        return tuple(map(Field.day, self.items(lengths)))

    def lines(self, is_right: Callable[[str], object], what: str, lengths: range) -> Sequence[str]:
        """Returns a long list of texts, each of which must be `what`."""
        items: list[Any] = self.list(lengths)
        for index, item in enumerate(items):
            if not (isinstance(item, str) and is_right(item)):
                raise self._item(index, item).invalid(f"is not {what}")
        return items

    def word(self, allowed: Collection[str]) -> str:
        if self.text() not in allowed:
            raise self.invalid(f"is not one of {', '.join(allowed)}")
        return self.text()

    def member(self, kind: type[E]) -> E:
        return kind(self.word([member.value for member in kind]))


def parse_json(data: bytes) -> Field:
    """It raises UnicodeDecodeError for JSON that an editor has saved in an old code page."""
    if not data or data.isspace():
        raise Invalid("it is empty")
    try:
        return Field(json.loads(data, object_pairs_hook=_unique))
    except UnicodeDecodeError:
        if data.lstrip().startswith(b"{"):
            raise
        raise Invalid("it is not JSON, so another program may have written it") from None
    except json.JSONDecodeError as error:
        raise Invalid(f"its JSON goes wrong at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Invalid("it is nested too deeply") from None
    except Invalid:
        raise
    except ValueError:
        raise Invalid("it holds a number that is far too long") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    unique: dict[str, Any] = {}
    for name, value in pairs:
        if name in unique:
            raise Invalid(f"it gives {name[:20]!r} twice")
        unique[name] = value
    return unique
