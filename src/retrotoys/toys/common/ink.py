"""Ink's old home."""

from retrotoys.toys.common.text import Ink

__all__ = ["Ink"]
