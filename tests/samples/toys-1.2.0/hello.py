"""The smallest toy: it asks your name, and plays a chord."""

from retrotoys.pc import PC


async def main(pc: PC) -> None:
    pc.color(14, 1)
    pc.cls()
    name = await pc.input("WHAT IS YOUR NAME? ")
    pc.print(f"\nHELLO, {name}!")
    await pc.play("L8 O3 CEG>C4")
    await pc.key()
