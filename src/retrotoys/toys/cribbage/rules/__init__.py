"""The rules of Cribbage Squares: immutable values and functions, with no screen, clock or file."""
