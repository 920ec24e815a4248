"""Find the ball under one of three cups."""

from retrotoys.pc import PC
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.pager import browse, paginate
from retrotoys.toys.common.saving import Format, Keeper
from retrotoys.toys.common.text import centre, frame

RULES = paginate("A ball is under one of the cups.\fPick that cup to win.", 78, 20)
WINS = Format("cups", 1, lambda file: file["wins"].number(range(10**9)), lambda n: {"wins": n})


def legend(pc: PC, text: str) -> None:
    mark_legend(pc, 24, centre(pc, 24, text, 0x70), text, height=2)


async def show_rules(pc: PC) -> None:
    def show(index: int) -> None:
        pc.cls()
        pc.print("\n".join(RULES[index]))
        legend(pc, "SPACE=NEXT   PGUP=BACK   ESC=RETURN")

    with pc.modal():
        await browse(pc, len(RULES), show)


async def main(pc: PC) -> None:
    dice = pc.dice("ball")
    with Keeper(pc, "CUPS", "Cups") as keeper, pc.on_keys({"F5": lambda: show_rules(pc)}):
        wins = keeper.open("CUPS.TOP", WINS, spare="CUPS.BAK")
        while True:
            await show_notices(pc)
            centre(pc, 5, f"WINS: {wins.value or 0}")
            for cup, left in zip("123", (20, 35, 50), strict=True):
                frame(pc, 9, left, 5, 11, 0x0B)
                pc.write(11, left + 5, cup, 0x0F)
                pc.spot(cup, 9, left, 11, 5)
                await pc.pace(0.2)
            legend(pc, "F5=RULES   ESC=QUIT")
            if (key := await fresh_key(pc, ("1", "2", "3", "Esc"))) == "Esc":
                return
            ball = dice.choice("123")
            centre(pc, 16, f"THE BALL WAS UNDER {ball}")
            if key == ball:
                wins.put((wins.value or 0) + 1)
                keeper.save()
