"""One module for each check of tools/platforms.py, with `check(folder)`, which may raise."""
