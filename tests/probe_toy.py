"""A toy that tells what it was given, for testing the command line, scripts and logs.

Row 1 holds the settings, row 2 the keys so far, and row 3 the count of half seconds.
"""

import json

from retrotoys.pc import PC


async def main(pc: PC) -> None:
    pc.log("start", **pc.settings._asdict(), roll=pc.dice("probe").below(10**9))
    pc.print(f"PROBE {pc.clock()} saved={(pc.disk.read('KEYS') or b'').decode()}")
    keys, ticks = [], 0
    try:
        while (key := await pc.key(timeout=0.5)) != "F7":
            if key is None:
                ticks += 1
                pc.locate(3, 1)
                pc.print(f"tick {ticks};")
            else:
                keys.append(key)
                pc.log("key", key=key)
                pc.locate(2, 1)
                pc.print("|".join(keys)[-79:])
    finally:
        pc.disk.write("KEYS", json.dumps(keys).encode())
