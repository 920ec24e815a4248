"""A PC at its A> prompt, and what a command prints there."""

from tests.sitting import Sitting
from tools.stress.fumbling import TOYS

BAD = "Bad command or file name"
HEADING = ["", " Volume in drive A is RETROTOYS", " Directory of  A:\\", ""]


def switched_on(**how):
    return Sitting(TOYS["dos"], **how)


def enter(sitting, *lines):
    for line in lines:
        sitting.press(*line, "Enter")
    return sitting


def rows(sitting):
    """The rows down to the cursor's."""
    return [row.rstrip() for row in sitting.rows[: sitting.machine.video.row]]


def printed(line, sitting=None):
    """What the command prints. A blank line and the prompt must follow it."""
    shown = rows(enter(sitting or switched_on(), "cls", line))
    assert shown[1] == f"A>{line}".rstrip() and shown[-2:] == ["", "A>"]
    return shown[2:-2]
