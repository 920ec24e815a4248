"""A toy that saves the window's place at each key, which a real window does only as it closes."""

from retrotoys.host.window.desktop.placement import Area, Place, load_place, save_place
from retrotoys.pc import PC


async def main(pc: PC) -> None:
    while True:
        await pc.key()
        area = (load_place(pc.disk) or Place(Area(0, 50, 880, 660))).area
        save_place(pc.disk, Place(area._replace(left=(area.left + 1) % 1000)))
