"""A file and its spare. Faults of a real disk are in tests/saves/test_faults.py."""

from retrotoys.toys.common.saving import Format, Keeper
from tests.sitting import Sitting

WINS = Format("wins", 1, lambda file: file["wins"].number(range(99)), lambda wins: {"wins": wins})


def putting(wins):
    async def toy(pc):
        with Keeper(pc, "CUPS", "Cups") as keeper:
            file = keeper.open("CUPS.TOP", WINS, spare="CUPS.BAK")
            pc.log("found", wins=file.value)
            file.put(wins)

    return toy


def test_a_deleted_value_does_not_come_back_from_the_spare():
    disk = Sitting(putting(3)).disk
    assert set(disk.files) == {"CUPS.TOP", "CUPS.BAK"}
    found = [Sitting(putting(None), disk=disk).events[0]["wins"] for _ in range(2)]
    assert found == [3, None] and disk.files == {}
