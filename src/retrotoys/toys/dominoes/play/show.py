"""The startup show, which any key cuts short."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.effects import silence, toggle_sound, tones
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.show import FRAMES, credit_bar, draw_show

_FRAME_SECONDS = 0.05


async def startup_show(pc: PC) -> None:
    """Plays the show until it ends, a key is pressed, or a second Enter turns its setting off."""
    if not pc.settings.show:
        return
    credit_bar(pc)
    await pc.play(sounds.SHOW)
    for frame in range(FRAMES):
        draw_show(pc, frame)
        pc.offer(Choice(" ", "Skip the show", "move"))
        if (key := await pc.key(_FRAME_SECONDS)) or not pc.settings.show:
            if key == "F1":
                toggle_sound(pc)
            silence(pc)
            tones(pc, sounds.BREATH)
            break
    pc.withdraw()
    pc.cls(1, 24)
