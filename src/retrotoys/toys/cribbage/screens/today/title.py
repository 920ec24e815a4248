"""Today's title page."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.look import HEADING, QUIET, TEXT, bar, page
from retrotoys.toys.common.text import centre, write_large
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.screens.today.cards import Look, draw_card

_BEST_HAND = ("5C", "5D", "JS", "5H", "5S")
_PURPOSE = "Place sixteen cards, and make eight cribbage hands."
_CREDIT = "A new port of Ron O'Laughlin's game from Big Blue Disk 4"


def draw_title(pc: PC, news: str, *choices: Choice) -> None:
    page(pc, "")
    pc.cls()
    write_large(pc, 2, "CRIBBAGE", HEADING.on(pc))
    write_large(pc, 7, "SQUARES", HEADING.on(pc))
    for place, name in enumerate(_BEST_HAND):
        draw_card(pc, 12, 19 + 9 * place, Look.FACE, Card.named(name))
    centre(pc, 18, line := news or _PURPOSE, TEXT.on(pc))
    centre(pc, 20, _CREDIT, QUIET.on(pc))
    pc.say(2, "Cribbage Squares", line, _CREDIT)
    pc.panel("title", (2, 7, 68, 15))
    bar(pc, *choices)
