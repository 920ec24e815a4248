"""Cribbage Squares (1986)."""
