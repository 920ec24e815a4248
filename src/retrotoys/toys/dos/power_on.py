"""From the power switch to the first prompt, and the noises of the diskette drive."""

from retrotoys import __version__
from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence, tones
from retrotoys.toys.dos.teletype import Teletype

SYSTEM = f"The RETROTOYS Personal Computer, Version {__version__}"
ADVICE = "Type DIR to see the diskette, or HELP to see the commands."

_KILOBYTES = range(64, 641, 16)
_SECONDS_A_COUNT = 0.06
_BEEP = (896, 0.2)
# Each movement of the head is (hertz, steps), and each step is one burst of that tone.
_SEEK_AT_POWER_ON = ((110, 8), (0, 2), (82, 8), (0, 5), (130, 3), (0, 3), (130, 2))
_SEEK_TO_A_FILE = ((98, 5), (0, 4), (130, 2), (0, 3), (130, 1))
_SECONDS_A_STEP = 0.04


async def power_on(pc: PC, screen: Teletype) -> None:
    """Takes about five seconds. A key ends it at once, and is kept for the prompt."""
    await screen.linger(1)
    for kilobytes in _KILOBYTES:
        pc.write(1, 1, f"{kilobytes:03} KB OK")
        pc.locate(1, 10)
        await screen.linger(_SECONDS_A_COUNT)
    screen.new_line()
    if not screen.is_hurried:
        tones(pc, _BEEP)
    await screen.linger(0.5)
    await _seek(pc, screen, _SEEK_AT_POWER_ON)
    screen.new_line()


async def load_a_file(pc: PC, screen: Teletype) -> None:
    """Sounds the drive before a game starts. A second Enter meanwhile skips the game's show."""
    await _seek(pc, screen, _SEEK_TO_A_FILE)


async def _seek(pc: PC, screen: Teletype, movements: tuple[tuple[int, int], ...]) -> None:
    if screen.is_hurried or pc.settings.drawing == "instant":
        return
    steps = [hertz for hertz, count in movements for _ in range(count)]
    half = _SECONDS_A_STEP / 2
    tones(pc, *(note for hertz in steps for note in ((hertz, half), (0, half))))
    await screen.linger(len(steps) * _SECONDS_A_STEP)
    if screen.is_hurried:
        silence(pc)
