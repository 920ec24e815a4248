"""The launcher's colours, and the parts that its pages share."""

from collections.abc import Sequence
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.text import DOUBLE, SINGLE, Ink, frame
from retrotoys.toys.launcher.logo import BLUE, draw_logo


class Inks(NamedTuple):
    """The inks for plain text, and for the keys that {braces} pick out in it."""

    plain: Ink
    key: Ink


class Button(NamedTuple):
    label: str
    key: str
    chosen: bool = False


# Blinking is off, so a background may be bright.
BACKDROP = Inks(Ink(0x1B, 0x07), Ink(0x1E, 0x0F))
PANEL = Inks(Ink(0x07, 0x07), Ink(0x0E, 0x0F))
BUTTON = Inks(Ink(0x70, 0x07), Ink(0x74, 0x09))
INVITING = Inks(Ink(0xA0, 0x0F), Ink(0xA4, 0x09))
CHOSEN = Inks(Ink(0xE0, 0x70), Ink(0xE4, 0x70))
BAR = Inks(Ink(0x30, 0x70), Ink(0x3F, 0x70))
ALERT = Inks(Ink(0x4F, 0x0F), Ink(0x4E, 0x09))
NEWS = Ink(0x0A, 0x0F)


def say(pc: PC, row: int, column: int, text: str, inks: Inks) -> None:
    for number, part in enumerate(text.replace("}", "{").split("{")):
        pc.write(row, column, part, inks[number % 2].on(pc))
        column += len(part)


def length(text: str) -> int:
    return len(text) - 2 * text.count("{")


def shortened(text: str, width: int) -> str:
    return text if length(text) <= width else f"{text[: width - 2].rstrip()}.."


def letter_of(label: str) -> str:
    return label.partition("{")[2][:1].upper()


def as_text(words: str) -> str:
    """Swaps braces for full-width ones, which look the same on the screen but pick out no key."""
    return words.replace("{", "\uff5b").replace("}", "\uff5d")


def say_centred(pc: PC, row: int, text: str, inks: Inks) -> None:
    """Clears the row, and writes the text in the middle of it."""
    pc.write(row, 1, " " * pc.columns, inks.plain.on(pc))
    say(pc, row, (pc.columns - length(text)) // 2 + 1, text, inks)


def button_row(pc: PC, row: int, buttons: Sequence[Button], paper: int = BLUE) -> None:
    """Draws a centred row of small buttons, which with their shadows are two rows high."""
    labels = sum(length(button.label) for button in buttons)
    room = (pc.columns - labels) // len(buttons)
    padding, gap = (4, 2) if room >= 6 else (2, 2) if room >= 4 else (2, 1)
    column = (pc.columns + gap - labels - (padding + gap) * len(buttons)) // 2 + 1
    for button in buttons:
        width, is_lit = length(button.label) + padding, lit(pc, button.chosen)
        ends = "►◄" if is_lit else "[]" if pc.mono else "  "
        say(pc, row, column, _face(button, width, ends), CHOSEN if is_lit else BUTTON)
        if not pc.mono:
            pc.write(row, column + width, "▄", paper << 4)
            pc.write(row + 1, column + 1, "▀" * width, paper << 4)
        rapid = button.key in ("PgUp", "PgDn")
        pc.spot(button.key, row, column, width, 2, first=button.chosen, rapid=rapid)
        column += width + gap


def footer_with_buttons(pc: PC, text: str, buttons: Sequence[Button]) -> None:
    """Fills the bottom bar, with the buttons at its right and the text in the room that is left.

    The spots reach into the row above, for a finger, so write that row first.
    """
    widths = [length(button.label) + 2 for button in buttons]
    column = pc.columns + 1 - sum(widths) - len(widths)
    say_centred(pc, 25, "", BAR)
    say(pc, 25, (column - length(text)) // 2 + 1, text, BAR)
    for button, width in zip(buttons, widths, strict=True):
        is_lit = lit(pc, button.chosen)
        face = _face(button, width, "►◄" if is_lit else "[]" if pc.mono else "  ")
        say(pc, 25, column, face, CHOSEN if is_lit else BUTTON)
        pc.spot(button.key, 24, column, width, 2, first=button.chosen)
        column += width + 1


def big_button(pc: PC, top: int, left: int, width: int, button: Button, inks: Inks) -> None:
    """Draws a button that is three rows high, on black."""
    is_lit = lit(pc, button.chosen)
    if pc.mono and not is_lit:
        frame(pc, top, left, 3, width, inks.plain.mono, SINGLE)
        say(pc, top + 1, left + 1, _face(button, width - 2, "  "), inks)
    else:
        inks = CHOSEN if is_lit else inks
        face = inks.plain.on(pc) >> 4
        pc.write(top, left, "▄" * width, face)
        say(pc, top + 1, left, _face(button, width, "►◄" if is_lit else "  "), inks)
        pc.write(top + 2, left, "▀" * width, face)
    pc.spot(button.key, top, left, width, 3, first=button.chosen)


def lit(pc: PC, chosen: bool) -> bool:
    """Whether to light the arrow keys' choice. A mouse or a pad has a highlight of its own."""
    return chosen and not pc.pointing


def _face(button: Button, width: int, ends: str) -> str:
    spare = width - 2 - length(button.label)
    return f"{ends[0]}{' ' * (spare // 2)}{button.label}{' ' * (spare - spare // 2)}{ends[1]}"


def page(pc: PC, footer: str = "") -> None:
    """Clears the screen and draws the logo. Row 5 stays blank, so a 24-row terminal can omit it."""
    pc.screen()
    pc.blinking(False)
    pc.border = BLUE
    pc.color(7, 0 if pc.mono else BLUE)
    pc.cls()
    draw_logo(pc)
    say_centred(pc, 25, footer, BAR)


def panel(pc: PC, top: int, left: int, height: int, width: int, title: str) -> None:
    if pc.mono:
        frame(pc, top, left, height, width, 0x07, DOUBLE)
        pc.write(top, left + (width - len(title) - 2) // 2, f" {title} ", 0x0F)
        return
    pc.write(top, left, title.center(width), BUTTON.plain.colour)
    for row in range(top + 1, top + height - 1):
        pc.write(row, left, " " * width, 0x07)
    pc.write(top + height - 1, left, "▀" * width, BLUE << 4)


def picture_frame(pc: PC, top: int, left: int, height: int, width: int, *, bright: bool) -> None:
    """Draws a poster's frame, whose top row is left for a title."""
    if pc.mono:
        frame(pc, top, left, height, width, 0x0F if bright else 0x07, DOUBLE if bright else SINGLE)
        return
    edge = (CHOSEN if bright else BUTTON).plain.colour >> 4
    pc.write(top, left, "█" * width, edge)
    for row in range(top + 1, top + height - 1):
        pc.write(row, left, f"█{' ' * (width - 2)}█", edge)
    pc.write(top + height - 1, left, "▀" * width, BLUE << 4 | edge)
