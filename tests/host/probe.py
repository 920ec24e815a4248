"""A toy for the window's tests. It shows and logs every key, and Tab changes the video mode."""

from itertools import cycle

from retrotoys.pc import BLUR


async def main(pc):
    def note(key):
        pc.log("key", name=key, digit=key.digit, held=key.held, timer=pc.timer)

    with pc.on_keys({BLUR: lambda: note(BLUR)}):
        for mode in cycle(["80x25"] if pc.mono else ["80x25", "40x25", "320x200"]):
            pc.screen(mode)
            pc.border = 1
            pc.write(25, 1, mode, 0x0F)
            pc.color(14, 4)
            while (key := await pc.key()) != "Tab":
                pc.print(key.char, end="")
                note(key)
