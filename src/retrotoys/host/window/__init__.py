"""The PC in a window, by pygame: picture, sound, keyboard, mouse and pad."""
