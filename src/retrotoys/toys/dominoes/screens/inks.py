"""The attribute of each thing on screen, for colour and for mono."""

from typing import NamedTuple

from retrotoys.pc import PC

BLINK = 0x80
# These are the mono adapter's ways to make text stand out.
_PLAIN, _BRIGHT, _UNDERLINED, _BRIGHT_UNDERLINED, _REVERSE = 0x07, 0x0F, 0x01, 0x09, 0x70


class Inks(NamedTuple):
    """An attribute for each use. The defaults are for colour, with the background first."""

    text: int = 0x07
    quiet: int = 0x08
    title: int = 0x0F
    heading: int = 0x03
    score_box: int = 0x05
    option_box: int = 0x02
    players: tuple[int, int] = (0x0E, 0x0B)
    clock: int = 0x47
    flags: tuple[int, int] = (0x20, 0x5F)
    demo: int = 0x1E
    bar: int = 0x1F
    messages: tuple[int, ...] = (0x0A, 0x0B, 0x0D)  # Red is kept for complaints.
    complaint: int = 0x0C
    questions: tuple[int, ...] = (0x0A, 0x0B, 0x0D, 0x0E, 0x0C, 0x02, 0x03, 0x0F)
    rainbow: tuple[int, ...] = tuple(range(1, 16))
    piece: int = 0x70
    picked: int = 0x30
    fitting: int = 0xF0
    chained: int = 0x1F  # It is blue, since black figures would merge with the gaps between bones.
    button: int = 0x1F
    # These are for a bone with no body, a spinner and the latest bone.
    bare: tuple[int, int, int] = (0x07, 0x71, 0x0E)
    # These are for the computer's bones, and for the boneyard.
    backs: tuple[int, int] = (0x19, 0x6E)
    spinner: int = 0x71  # An ordinary bone is light on dark, so a spinner shows without its hue.
    latest: int = 0x6F
    latest_spinner: int = 0x6E
    flash: int = 0x20
    hinted: int = 0x20  # This is for a hinted end.
    counter: int = 0x03
    letter: int = 0x0E
    page: int = 0x1E
    page_heading: int = 0x1F
    page_bar: int = 0x4F
    alarm: int = 0x4F


_COLOUR = Inks()
_MONO = Inks(
    quiet=_PLAIN,
    heading=_UNDERLINED,
    score_box=_PLAIN,
    option_box=_PLAIN,
    players=(_BRIGHT, _PLAIN),
    clock=_REVERSE,
    flags=(_BRIGHT_UNDERLINED, _UNDERLINED),
    demo=_BRIGHT_UNDERLINED,
    bar=_BRIGHT,
    messages=(_BRIGHT,),
    questions=(_PLAIN,),
    rainbow=(_BRIGHT,),
    complaint=_BRIGHT,
    picked=_BRIGHT,
    fitting=_REVERSE,
    chained=_REVERSE,
    button=_REVERSE,
    bare=(_PLAIN, _UNDERLINED, _REVERSE),
    backs=(_PLAIN, _PLAIN),
    spinner=_UNDERLINED,
    latest=_BRIGHT,
    latest_spinner=_BRIGHT_UNDERLINED,
    flash=_REVERSE,
    hinted=_BRIGHT_UNDERLINED,
    counter=_PLAIN,
    letter=_BRIGHT,
    page=_PLAIN,
    page_heading=_BRIGHT_UNDERLINED,
    page_bar=_REVERSE,
    alarm=_REVERSE,
)


def inks_for(pc: PC) -> Inks:
    return _MONO if pc.mono else _COLOUR
