"""Words that release 1.0.0 showed in small letters, and that scripts may still wait for."""

_NOW_IN_CAPITALS = (
    "Ron O'Laughlin",
    "by",
    "This is a new port of the game",
    "that came on Big Blue Disk 4",
    "[I]nformation",
    "[P]lay",
    "[B]ack",
    "Your choice? ",
)


def as_formerly(screen: str) -> str:
    """The text of a screen as that release had it. Only the title of Cribbage Squares differs."""
    if _NOW_IN_CAPITALS[0].upper() in screen:
        for words in _NOW_IN_CAPITALS:
            screen = screen.replace(words.upper(), words)
    return screen
