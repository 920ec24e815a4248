"""A 1986 IBM PC display and speaker, and the games that run on it."""

__version__ = "2.0.0"
