"""Copying a result to send to someone, and the challenge that its link carries."""

import re
from datetime import date

from retrotoys.pc import PC, Choice
from retrotoys.pc.players_disk import UNNAMED
from retrotoys.toys.common.about import About, Option
from retrotoys.toys.common.deals import DEAL_RANGE, Outcome, deal_named
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.look import sheet
from retrotoys.toys.common.text import displayable

SHARE = Choice("X", "Share")
_CHALLENGE = re.compile(r"([0-9]{1,6}),(-?[0-9]{1,3})(?:,(.{0,100}))?", re.DOTALL)
_LONGEST_NAME = 8


def share_button(pc: PC) -> tuple[Choice, ...]:
    """A kiosk has no clipboard."""
    return (SHARE,) * pc.has_past


async def share(pc: PC, game: About, deal: int | None, outcome: Outcome) -> str:
    """Copies a line that gives nothing of the deal away, and shows it until any key.

    It draws over the screen, so call it in a `modal`. A letter is returned, to be acted on there.
    """
    result = f"{outcome.guest} {outcome.score}, par {outcome.par}".lstrip()
    result += f", {outcome.note}" * bool(outcome.note)
    line = f"{game.title}{f' deal {deal}' if deal else ''}: {result}"
    again: dict[str, object] = {"game": game.name, "quick": True, "deal": deal}
    if not outcome.note:  # Only a fair result is a challenge.
        name = outcome.guest or pc.player * (pc.player != UNNAMED)
        again |= ({"from": name} if name else {}) | {"score": outcome.score}
    is_copied = pc.copy(line, again=again if deal else None)
    heading = "Copied, for you to paste:" if is_copied else "Your result:"
    sheet(pc, heading, line, Choice("Enter", "Done", "main"))
    key = await fresh_key(pc)
    return key.place or key.upper() if key.char.isalpha() else ""


def against_challenge(challenge: str, deal: int | None, score: int) -> str:
    """Sets a score beside the challenger's, in up to 38 characters, if it is of the same deal."""
    found = _CHALLENGE.fullmatch(challenge)
    if not found or int(found[1]) != deal:
        return ""
    theirs, letters = int(found[2]), filter(str.isprintable, found[3] or "")
    name = " ".join(displayable("".join(letters)).split())[:_LONGEST_NAME].rstrip() or "Sender"
    verdict = f"you {'win' if score > theirs else 'lose'} by {abs(score - theirs)}"
    return f"{name} made {theirs}: {'a tie' if score == theirs else verdict}."


def _check_challenge(text: str) -> None:
    if not _CHALLENGE.fullmatch(text):
        raise ValueError("it takes a deal's number, a score from -999 to 999, and perhaps a name")


DEAL_OPTIONS = (
    Option(
        "deal",
        f"the first deal: a number in the range {DEAL_RANGE}, or today",
        "N",
        lambda text: deal_named(text, date.min),
    ),
    Option(
        "challenge", "a result to beat, as in 261225,38,Ann", "DEAL,SCORE,NAME", _check_challenge
    ),
)
