"""A toy for the terminal's tests. It logs every key, and saves as it ends."""

import sys

from retrotoys.pc import BLUR


async def main(pc):
    def note(key):
        pc.log("key", name=key, timer=pc.timer)

    pc.write(1, 1, f"READY mono={pc.mono} text={pc.settings.text} pygame={'pygame' in sys.modules}")
    pc.write(25, 70, "PRESS ME")
    pc.spot("m", 25, 70, 8)
    try:
        with pc.on_keys({BLUR: lambda: note(BLUR)}):
            while (key := await pc.key()) != "F7":
                if key == "g":
                    print("printed\x1b[2J")
                    pc.screen("320x200")
                elif key == "b":
                    pc.bell()
                elif key == "s":
                    pc.change_settings(sound=False)
                note(key)
                pc.write(2, 1, f"got {key};")
    finally:
        pc.disk.write("SAVED", b"yes")
