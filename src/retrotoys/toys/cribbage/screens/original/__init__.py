"""The face of 1987: what the original showed, in its cells and its time."""
