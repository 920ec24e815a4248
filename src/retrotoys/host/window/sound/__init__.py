"""Plays the speaker through SDL's audio device."""
