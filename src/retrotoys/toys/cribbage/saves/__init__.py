"""The files of Cribbage Squares."""
