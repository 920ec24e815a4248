"""The words that a kiosk lays over the picture."""

from retrotoys.pc import PC
from retrotoys.pc.video import Banner
from retrotoys.toys.common.spelling import spelled_out
from retrotoys.toys.common.text import wrap

_PLACARD = (
    "This imitates an IBM PC of 1986, with 640 kB and a diskette drive."
    " Its games are new ports, not the originals."
)
_INVITATION = "PRESS ANY KEY TO PLAY"
_INVITATION_TO_TOUCH = "TOUCH OR PRESS TO PLAY"
_MOST_ROWS, _MOST_SPACED = 24, 3


def invitation(pc: PC, beat: int, *, with_placard: bool) -> Banner:
    """The bottom row, whose arrows move with the beat, and the placard above it."""
    gap = " " * (4 - beat % 4)
    words = _INVITATION_TO_TOUCH if pc.pointing else _INVITATION
    lines = _placard(pc) if with_placard else []
    if 0 < len(lines) <= _MOST_SPACED:
        lines = [*(row for line in lines for row in ("", line)), ""]
    return Banner(25 - len(lines), (*lines, f"►►►{gap}{words}{gap}◄◄◄"))


def countdown(seconds: int, pointing: bool) -> Banner:
    question = f"STILL THERE?  {'TOUCH OR PRESS' if pointing else 'PRESS A KEY'} TO GO ON"
    return Banner(11, ("", question, "", f"STARTING OVER IN {seconds:>2}", ""))


def _placard(pc: PC) -> list[str]:
    text = pc.settings.placard.strip() or _PLACARD

    def rows(lines: list[str]) -> list[str]:
        words = (spelled_out(" ".join(line.split())) for line in lines)
        return [row for line in words for row in wrap(line, pc.columns - 2)]

    # The curator's own line breaks give way if they would push words off the screen.
    as_written = rows(text.splitlines())
    return as_written if len(as_written) <= _MOST_ROWS else rows([text])[:_MOST_ROWS]
