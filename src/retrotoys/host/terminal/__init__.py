"""The same PC in a terminal."""
