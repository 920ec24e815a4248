"""The programs that run on the PC."""

# A game is a folder here with an about.py, and its name on this line. See docs/adding-a-toy.md.
GAME_FOLDERS = ("dominoes", "cribbage")
