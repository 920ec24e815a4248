"""Uses every name in the page on writing a toy of release 1.2.0. Never edit it to make it pass."""

import json
from enum import StrEnum

from retrotoys.pc import (
    BLUR,
    PC,
    SECOND,
    TICKS_A_SECOND,
    Dice,
    DiskError,
    Key,
    PlayError,
    Spot,
    attribute,
    chars,
)
from retrotoys.toys.common.about import (
    About,
    Action,
    Choices,
    Option,
    Piece,
    Poster,
    Question,
    Setting,
)
from retrotoys.toys.common.effects import silence, toggle_sound, tones
from retrotoys.toys.common.keypad import Keypad, read_line
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.legends import key_named, mark_key, mark_legend, mark_words, spread
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.pager import Page, browse, manual, pages_by_key, paginate
from retrotoys.toys.common.saving import Field, Format, Invalid, Keeper, SaveFile
from retrotoys.toys.common.text import (
    DOUBLE,
    SINGLE,
    Ink,
    centre,
    displayable,
    frame,
    letter_dots,
    shipped_text,
    wrap,
)


def raises(kind, action):
    try:
        action()
    except kind:
        return True
    return False


def text(pc):
    pc.screen(mode="80x25")
    assert (pc.mono, pc.columns) == (False, 80)
    pc.border = 1
    pc.color(foreground=14, background=1)
    pc.blinking(enabled=True)
    pc.cls(top=1, bottom=25)
    pc.locate(row=2, column=3)
    pc.cursor(visible=True, block=True)
    pc.print("A", end="")
    pc.tab(column=10)
    assert pc.position == (2, 10) and pc.cell(row=2, column=3) == ("A", 0x1E)
    pc.write(row=3, column=1, text=chars(219, 3), attribute=attribute(7, background=0, blink=True))
    assert pc.cell(3, 2) == ("♥", 0x87)
    assert centre(pc, row=4, text="AB", ink=Ink(colour=0x1F, mono=0x70).on(pc)) == 40
    for lines, corner in ((SINGLE, "┌"), (DOUBLE, "╔")):
        frame(pc, top=5, left=1, height=3, width=9, ink=7, lines=lines)
        assert pc.cell(5, 1)[0] == corner
    assert list(wrap(line="one two", width=4)) == ["one", "two"]
    assert displayable(text="ł") == "l"
    assert len(letter_dots(text="A")) == 8 and "Never edit" in shipped_text(name=__file__)
    pc.refresh()


def graphics(pc):
    pc.screen("320x200")
    pc.palette(number=0, bright=True)
    pc.pset(x=1, y=1, color=2)
    pc.line(x1=0, y1=5, x2=9, y2=5, color=1, style=0xFFFF)
    pc.box(x1=0, y1=10, x2=9, y2=19, color=3, fill=True, style=0xFFFF)
    pc.circle(x=100, y=100, radius=20, color=1, start=None, end=None, aspect=1)
    pc.paint(x=100, y=100, color=2, border=1)
    pc.put(x=20, y=10, picture=pc.get(x1=0, y1=10, x2=9, y2=19), action="xor")
    dots = [pc.point(x=x, y=y) for x, y in ((1, 1), (9, 5), (5, 15), (100, 100), (25, 15))]
    assert dots == [2, 1, 3, 2, 3]
    pc.draw(commands="BM200,50 C2 S4 A0 TA0 R20 D20 L20 U20 NE1 NF1 NG1 NH1 BM+5,+9 P1,2")
    assert pc.last_point == (205, 59) and pc.point(205, 59) == 1
    pc.stamp(x=0, y=100, text="A", color=1)
    pc.view(x1=10, y1=10, x2=50, y2=50, screen=False, fill=1, border=2)
    pc.window(x1=0, y1=0, x2=1, y2=1, screen=True)
    assert pc.point(0.5, 0.5) == 1
    pc.window()
    pc.view()
    pc.bload(data=bytes([255]) * 16384)
    assert pc.point(0, 0) == 3
    pc.screen("80x25")


async def sound(pc):
    pc.beep()
    pc.bell()
    silence(pc)
    pc.sound(hertz=440, ticks=TICKS_A_SECOND)
    assert round(pc.sounding) == 1
    tones(pc, (440, 0.1))
    await pc.play(tune="MF T255 L64 O2 C")
    try:
        await pc.play("X")
    except PlayError:
        toggle_sound(pc)
    assert not pc.settings.sound
    pc.change_settings(sound=True)


def spots(pc):
    pc.spot(key="a", row=1, column=2, width=3, height=2, first=True, rapid=False)
    pc.guard(key="a")
    [spot] = pc.spots
    assert isinstance(spot, Spot) and spot.key == "a" and not pc.pointing
    assert (spot.row, spot.column, spot.width, spot.height) == tuple(spot.area) == (1, 2, 3, 2)
    assert spot.touches(row=2, column=4, width=1, height=1)
    pc.write(5, 1, "F1=MUTE")
    mark_legend(pc, row=5, column=1, text="F1=MUTE", height=1)
    mark_words(pc, row=7, column=1, text="YES", keys={"YES": "Y"}, height=1, first="Y")
    mark_key(pc, key="Esc", row=9, column=1, width=3, height=1, first=None)
    assert {each.key for each in pc.spots} == {"a", "F1", "Y", "Esc"}
    assert key_named(name="SPACE", pages=True) == "PgDn"
    assert len(spread(pc, patches=["A", "B"], widest_gap=2, left=1)) == 2


async def time(pc):
    def sum_up():
        yield
        return 3

    ticks, start = [], pc.timer
    with pc.on_keys({BLUR: pc.beep}), pc.every(0.4, lambda: ticks.append(1)):
        await pc.sleep(seconds=1)
    with pc.modal("F7"):
        await pc.pace(seconds=1)
    assert pc.timer - start == SECOND and len(ticks) == 2 and pc.clock().year == 1987
    assert await pc.think(sum_up()) == 3 and await pc.key(timeout=0) is None
    assert not pc.flush_keys()


class Suit(StrEnum):
    HEARTS = "hearts"


def read(field: Field):
    [word] = field["words"].items(lengths=range(2))
    assert word.text() == word.word(allowed=["hearts"]) == word.member(Suit)
    assert field.get(name="new", default=True).flag() and raises(Invalid, word.flag)
    return field["score"].number(allowed=range(9))


def files(pc):
    pc.disk.write(name="A.DOC", data=b"Rules")
    pc.disk.rename("A.DOC", "B.DOC")
    assert pc.disk.read(name="B.DOC") == b"Rules" and pc.disk.place
    assert owners_manual(pc, name="B.DOC", with_note=True) == "Rules"
    pages: list[Page] = manual(pc, owners_file="B.DOC", ours=__file__, width=9, height=9)
    assert pages == paginate(text="Rules", width=9, height=9) == [["Rules"]]
    pc.disk.write("B.DOC", b"%PDF-1.4\n")
    assert raises(Unreadable, lambda: owners_manual(pc, "B.DOC"))
    pc.disk.delete("B.DOC")
    assert not pc.disk.exists("B.DOC") and raises(DiskError, lambda: pc.disk.read("a/b"))
    score = Format(kind="all", version=1, read=read, write=lambda n: {"score": n, "words": [*Suit]})
    with Keeper(pc, stem="ALL", title="All") as keeper:
        file: SaveFile = keeper.open(name="ALL.TOP", format=score, spare="ALL.BAK")
        file.put(value=7)
        keeper.save()
    assert keeper.trouble is None and Keeper(pc, "ALL", "All").open("ALL.TOP", score).value == 7
    assert json.loads(pc.disk.read("ALL.BAK"))["score"] == 7


def the_rest(pc):
    async def play(pc, choices: Choices):
        pass

    dice = pc.dice("a", 1)
    assert isinstance(dice, Dice) and dice.below(1) == 0 and dice.choice(items="a") == "a"
    assert sorted(dice.shuffled(items=[2, 1])) == [1, 2] and pc.seed_given and not pc.remembering
    assert pc.copy(text="A", again=None) in (False, True)
    question = Question("Sure?", (), no="{N}o", yes="{Y}es")
    about = About(
        name="all",
        letter="A",
        title="All",
        poster=Poster(1, (Piece(1, 1, ("A",)),), "Every name."),
        play=play,
        demo=main,
        manual="ALL.DOC",
        keys=(("F7", "Leave"),),
        files=("ALL.TOP",),
        news=lambda pc: "None.",
        actions=(Action("{B}egin", "begin", play, question=question),),
        options=(Option("heaps", "how many", "N"),),
        settings=(Setting("cloth", "Cl{o}th", "A colour.", ("a", "b"), flag="--c", default="b"),),
        warm_up=tuple,
    )
    assert about.title == "All"


async def keys(pc):
    pc.cls()
    pc.print("READY")
    key = await pc.key()
    assert isinstance(key, Key) and (key.char, key.digit, key.choice(["5"])) == ("5", 5, "5")
    assert not key.held and not key.pointed
    with click_anywhere(pc):
        assert await fresh_key(pc, among=("Y",), timeout=None) == "Y"
    assert await pc.input(prompt="?", limit=9, accept=None, keys=None) == "a"
    assert await read_line(pc, prompt="?", limit=9, accept=None, digits=True, top=None) == "1"
    with Keypad(pc, digits=False, top=None) as keypad:
        assert await keypad.key() == "k"
    shown = []
    await browse(pc, count=2, show=shown.append, leave=("Q",), any_key=True)
    assert shown == [0, 1] and pages_by_key(index=0, count=2)["PgDn"] == 1
    pc.notices.append("A notice.")
    await show_notices(pc, "F7")
    assert not pc.notices


async def main(pc: PC):
    for part in (text, graphics, spots, files, the_rest):
        part(pc)
    for part in (sound, time, keys):
        await part(pc)
    pc.log(event="done", names="all")
