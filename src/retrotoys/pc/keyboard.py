"""Key presses."""

TYPE_AHEAD = 15

NAMED_KEYS = (
    *("Enter", "Esc", "Backspace", "Tab", "Up", "Down", "Left", "Right"),
    *("Home", "End", "PgUp", "PgDn"),
    *(f"F{number}" for number in range(1, 11)),
)


class Key(str):
    """The character that a key types, or its name, such as "Enter" or "F1"."""

    digit: int | None
    """A digit's value, or the digit on a key of the top row whatever it typed."""

    held: bool
    """True when this is a repeat of a key that is still down."""

    place: str
    """The capital that a US keyboard has on this key, if it is a letter key."""

    def __new__(
        cls, name: str, digit: int | None = None, held: bool = False, *, place: str = ""
    ) -> "Key":
        key = super().__new__(cls, name)
        key.digit = int(name) if len(name) == 1 and "0" <= name <= "9" else digit
        key.held, key.place = held, place
        return key

    @property
    def char(self) -> str:
        """What the key types; empty for a named key."""
        return str(self) if len(self) == 1 else ""


# Sent when the window loses the focus. Only a trap sees it.
BLUR = Key("Blur")
# Sent to a kiosk for a key that the PC lacks, such as Shift: somebody is there.
NUDGE = Key("Nudge")


def check_key_name(name: object) -> None:
    if not (isinstance(name, str) and (len(name) == 1 or name in NAMED_KEYS or name == BLUR)):
        raise ValueError(f"{name!r} is no key; use one character or {', '.join(NAMED_KEYS)}")
