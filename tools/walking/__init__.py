"""Walking through every screen by its declared choices, and the rules that a screen must keep."""
