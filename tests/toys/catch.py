"""The example in the first release's manual. It must keep working, so it is never edited."""

from contextlib import suppress

from retrotoys.pc import PC, DiskError, attribute


async def main(pc: PC) -> None:
    dice = pc.dice("stars")
    basket, caught, best = 38, 0, 0
    with suppress(DiskError, ValueError):
        best = int(pc.disk.read("CATCH.TOP") or b"0")
    row, column = 2, 40
    pc.border = 1
    while row < 24:
        fall_at = pc.timer + 150_000
        while (left := fall_at - pc.timer) > 0:
            pc.cls()
            pc.write(1, 2, f"CAUGHT {caught}   BEST {best}   ← → MOVE", attribute(15))
            pc.write(row, column, "☼", attribute(14))
            pc.write(23, basket, "╚═══╝", attribute(11))
            key = await pc.key(timeout=left / 1e6)
            if key in ("Left", "Right"):
                basket = min(max(basket + (4 if key == "Right" else -4), 1), 76)
        row += 1
        if row == 23 and basket <= column < basket + 5:
            caught, row, column = caught + 1, 2, 10 + dice.below(60)
            await pc.play("MB L32 O3 CEG")
    if caught > best:
        with suppress(DiskError):
            pc.disk.write("CATCH.TOP", str(caught).encode())
    pc.log("over", caught=caught)
    pc.locate(12, 30)
    pc.print(f"GAME OVER: {caught} CAUGHT")
    await pc.play("MF L8 O2 GEC4")
    await pc.sleep(2)
