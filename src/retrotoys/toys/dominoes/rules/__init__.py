"""The rules of Dominoes: immutable values and functions, with no screen, clock or file."""
