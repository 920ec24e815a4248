"""Failures that the user can act on."""


class UserError(Exception):
    """Ends the program with this one line and status, and no traceback."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status

    @property
    def line(self) -> str:
        return f"retrotoys: {self}"


class NoDisplay(UserError):
    """No window can be opened, though a terminal might do."""


def reason(error: OSError | ValueError) -> str:
    """The system's own words, such as "no space left on device"."""
    text = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return text[:1].lower() + text[1:]
