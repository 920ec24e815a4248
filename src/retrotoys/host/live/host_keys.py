"""The keys that belong to the host and never reach a toy, whichever front end reads them."""

from enum import Enum, auto

from retrotoys.pc.keyboard import FUNCTION_KEYS, Key


class Command(Enum):
    CLOSE = auto()
    END_KIOSK = auto()
    DISCONNECT = auto()  # The front end has gone, which ends even a kiosk.
    FULLSCREEN = auto()
    SCREENSHOT = auto()
    PASTE = auto()
    SUSPEND = auto()
    REDRAW = auto()
    OTHER_ROW = auto()

    def is_allowed(self, *, kiosk: bool) -> bool:
        """A kiosk's visitor may redraw the screen, but may not quit or change the window."""
        if kiosk:
            return self not in (self.CLOSE, self.FULLSCREEN, self.SCREENSHOT, self.SUSPEND)
        return self is not Command.END_KIOSK


def is_repeated_toggle(key: Key) -> bool:
    """Esc and the function keys act once to a press, since a repeat would undo them."""
    return key.held and key in ("Esc", *FUNCTION_KEYS)
