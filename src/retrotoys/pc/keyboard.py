"""Key presses."""

from collections.abc import Collection

from retrotoys.pc.checks import having

TYPE_AHEAD = 15

BREAK = "Break"  # This is Ctrl+C. It closes retrotoys, unless the screen offers it as a choice.
TYPING, SHOW_KEYS = "Type", "Keyboard"  # These choices only bring up a keyboard on the screen.

FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 11))
NAMED_KEYS = (
    *("Enter", "Esc", "Backspace", "Tab", "Up", "Down", "Left", "Right"),
    *("Home", "End", "PgUp", "PgDn", "Ins", "Del", BREAK),
    *FUNCTION_KEYS,
)


class Key(str):
    """The character that a key types, or its name, such as "Enter" or "F1"."""

    digit: int | None
    """A digit's value, or the digit on a key of the top row whatever it typed."""

    held: bool
    """True when this is a repeat of a key that is still down."""

    place: str
    """The capital that a US keyboard has on this key, if it is a letter key."""

    pointed: bool
    """True when it came from a click, a tap or a gamepad."""

    def __new__(
        cls,
        name: str,
        digit: int | None = None,
        held: bool = False,
        *,
        place: str = "",
        pointed: bool = False,
    ) -> "Key":
        key = super().__new__(cls, name)
        key.digit = int(name) if len(name) == 1 and "0" <= name <= "9" else digit
        key.held, key.place, key.pointed = held, place, pointed
        return key

    @property
    def char(self) -> str:
        """What the key types; empty for a named key."""
        return str(self) if len(self) == 1 else ""

    def choice(self, among: Collection[str]) -> str | None:
        """Which of these names it stands for, on any layout. Letters among them are capitals."""
        digit = "" if self.digit is None else str(self.digit)
        if self.char.isascii() and self.char.isalpha():
            meanings = [self.upper(), digit]
        else:
            meanings = [digit, str(self), self.place]
        names = set(having("__iter__", among, "choice takes the names of keys"))
        return next((meaning for meaning in meanings if meaning in names), None)


# Only a trap sees these two. BLUR is sent when the window loses the focus, and NUDGE for input
# that is no key, such as Shift or a click on nothing.
BLUR = Key("Blur")
NUDGE = Key("Nudge")
FOR_TRAPS = (BLUR, NUDGE)


def check_key_name(name: object) -> None:
    if not (isinstance(name, str) and (len(name) == 1 or name in (*NAMED_KEYS, *FOR_TRAPS))):
        raise ValueError(f"{name!r} is no key; use one character or {', '.join(NAMED_KEYS)}")
