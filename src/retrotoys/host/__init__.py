"""Today's computer: the window, audio, keys, scripts and folders. It knows no game."""
