"""The page that tells of the keys."""

from retrotoys.pc import PC
from retrotoys.toys.launcher.catalogue import CRIBBAGE, DOMINOES
from retrotoys.toys.launcher.look import BACKDROP, PANEL, page, panel, say, say_centred
from retrotoys.toys.launcher.posters import SIDE_BY_SIDE, TOP, WIDTH

_KEYS = {
    DOMINOES: (
        ("F1", "Sound on or off"),
        ("F2", "The PC takes your seat"),
        ("F3", "The table as it would lie"),
        ("F4", "A hint, with its reason"),
        ("F5", "How to play"),
        ("F7", "Save, and back to the menu"),
    ),
    CRIBBAGE: (
        ("F2", "The PC plays your game"),
        ("F4", "A hint, with its reason"),
        ("F5", "How to play"),
        ("F7", "Quit, and back to the menu"),
        ("R", "At the summary: the review"),
        ("T", "At the summary: the top ten"),
    ),
}
_NO_F_KEYS = "No F keys? Hold the left {Alt} and press {1} for F1, {2} for F2, and so on."
_WINDOW = "{F11} or {Alt+Enter} fills the screen. {F12} saves a picture of it."


async def show_keys(pc: PC, *, for_visitor: bool) -> None:
    page(pc, "{Any key} back to the menu")
    for (game, keys), left in zip(_KEYS.items(), SIDE_BY_SIDE, strict=True):
        panel(pc, TOP, left, 15, WIDTH, game.title)
        for number, (key, does) in enumerate(keys):
            say(pc, TOP + 2 + 2 * number, left + 2, f"{{{key:>3}}}  {does}", PANEL)
    say_centred(pc, 22, _NO_F_KEYS, BACKDROP)
    if not for_visitor:
        say_centred(pc, 23, _WINDOW, BACKDROP)
    while (await pc.key()).held:
        pass
