"""Translates SDL's keyboard, mouse, finger and gamepad events."""
