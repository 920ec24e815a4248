"""The rules of a good screen. Each is a function of a screen, and yields what is wrong with it."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations

from retrotoys.pc import raster
from retrotoys.pc.keyboard import FUNCTION_KEYS
from retrotoys.pc.steering import ARROWS, neighbour, starting_spot
from retrotoys.toys.common.look import BAR_ROW, MARGIN, MENU
from tools.walking.lettering import contrast, words
from tools.walking.screen import Screen

Rule = Callable[[Screen], Iterator[str]]

_MOST_BUTTONS, _LEAST_CONTRAST = 5, 4.5
_NOT_PLAIN = re.compile(r"^(F\d+|Esc|Tab|PgUp|PgDn|Ins|Del)$|[{}\u2190-\u25ff]")
_BANNED = re.compile(r"\b(STEP|(?i:instrs|sigma|tip|me|mine))\b")
# The table "by type and chain" is no order to type.
_FOR_A_KEYBOARD = re.compile(r"press (a|any) key|(^|[.:!?] |  )type (?!and |chain)\w+", re.I)


def labels_are_plain(screen: Screen) -> Iterator[str]:
    """A choice that was given no label has its key for one, and the role of a command."""
    for spot in screen.choices.values():
        has_a_word = re.search(r"[^\W\d]{2}", spot.label)
        is_a_value = spot.label.isdigit() or spot.rapid or spot.label not in ("", spot.key)
        is_plain = has_a_word or (spot.role == "move" and is_a_value)
        if _NOT_PLAIN.search(spot.label) or not is_plain:
            yield f"the {spot.role} {spot.name!r} is labelled {spot.label!r}"


def one_main_at_most(screen: Screen) -> Iterator[str]:
    if len(mains := [spot.name for spot in screen.choices.values() if spot.role == "main"]) > 1:
        yield f"{mains} are all main"


def harm_is_asked_about(screen: Screen) -> Iterator[str]:
    roles = [spot.role for spot in screen.choices.values()]
    if "harmful" in roles and "main" not in roles:
        yield "a harmful choice has no main beside it"
    if "harmful" in roles and "?" not in str(screen.video.lines()):
        yield "a harmful choice has no question in the words"


def harm_is_out_of_the_way(screen: Screen) -> Iterator[str]:
    scale = 80 // screen.video.columns
    for spot in screen.video.all_spots():
        area = spot.row, scale * (spot.column - 1) + 1, scale * spot.width, spot.height
        if spot.role == "harmful" and screen.opener and screen.opener.touches(*area):
            yield f"the harmful {spot.name!r} lies under {screen.opener.name!r}, which opened it"
        if spot.role == "harmful" and spot == starting_spot(screen.video):
            yield f"a pad starts on the harmful {spot.name!r}"


def spots_lie_apart(screen: Screen) -> Iterator[str]:
    for one, other in combinations(screen.video.spots, 2):
        if one.touches(*other.area):
            yield f"{one.name!r} overlaps {other.name!r}"


def a_pad_reaches_all(screen: Screen) -> Iterator[str]:
    reached = [starting_spot(screen.video)]
    for spot in reached:
        reached += {neighbour(screen.video, spot, arrow) for arrow in ARROWS}.difference(reached)
    keys = {spot.key for spot in reached if spot}
    for spot in screen.choices.values():
        if spot.width and spot.key not in keys:
            yield f"a pad cannot reach {spot.name!r}"
    # A screen may draw its buttons only once a pad or a mouse is in use.
    if screen.waits and screen.pointing and not keys - {MENU.key, *FUNCTION_KEYS}:
        yield "it waits, and has no spot that would answer"


def the_menu_is_offered(screen: Screen) -> Iterator[str]:
    if _needs_the_menu(screen) and MENU.key not in screen.choices:
        yield "the menu is not offered"


def the_corner_is_blank(screen: Screen) -> Iterator[str]:
    for spot in set(screen.video.spots) - set(screen.memory.spots):
        dots = raster.picture(screen.memory, rows=range(spot.row - 1, spot.row))
        covered = dots[:, (spot.column - 1) * dots.shape[1] // screen.video.columns :]
        if covered.min() != covered.max():
            yield f"the corner button covers something in row {spot.row}"


def waiting_has_words(screen: Screen) -> Iterator[str]:
    if screen.waits and not screen.video.lines():
        yield "it waits, and has no words"


def the_main_is_in_its_place(screen: Screen) -> Iterator[str]:
    """The launcher's own page is apart, since each game's card there has a big button."""
    is_launchers = screen.program == "launcher" and not _is_a_question(screen)
    for spot in screen.video.spots:
        is_placed = (spot.row, spot.column) == (BAR_ROW, _margin(screen))
        if spot.role == "main" and not (is_placed or is_launchers):
            yield f"the main {spot.name!r} is not at the left of the bar"


def the_menu_is_in_its_place(screen: Screen) -> Iterator[str]:
    if _needs_the_menu(screen) and (spot := screen.choices.get(MENU.key)):
        right = screen.video.columns + 2 - _margin(screen)
        if (spot.row, spot.columns.stop) != (BAR_ROW, right) or spot not in screen.memory.spots:
            yield "MENU is not drawn at the right of the bar"


def five_buttons_at_most(screen: Screen) -> Iterator[str]:
    buttons = [spot.name for spot in screen.choices.values() if spot.role != "move"]
    may_have_more = screen.program == "launcher" or screen.where.is_in("common.menu", "_choose")
    if len(buttons) > _MOST_BUTTONS and not may_have_more:
        yield f"{len(buttons)} choices are not moves: {', '.join(buttons)}"


def text_has_contrast(screen: Screen) -> Iterator[str]:
    for y, _, _, ink, grounds in screen.letters:
        for ground in grounds:
            if (ratio := contrast(ink, ground)) < _LEAST_CONTRAST:
                yield f"#{ink:06X} on #{ground:06X} has only {ratio:.1f}, in row {y // 8 + 1}"


def lines_do_not_touch(screen: Screen) -> Iterator[str]:
    """A shorter word than three letters may be a card's rank, or the half of a bone."""
    long_words = [word for word in words(screen.letters) if len(word.text) >= 3]
    for upper, lower in combinations(long_words, 2):
        is_beneath = -8 * len(lower.text) < lower.x - upper.x < 8 * len(upper.text)
        if is_beneath and lower.y - upper.y <= 8:
            yield f"{upper.text!r} touches {lower.text!r} below it, in row {upper.y // 8 + 1}"


def nothing_blinks(screen: Screen) -> Iterator[str]:
    video = screen.video
    if video.dots is None and video.blink_enabled:
        for row in range(1, 26):
            if not video.row_cells(row)[1::2].isascii():
                yield f"row {row} blinks"


def words_are_todays(screen: Screen) -> Iterator[str]:
    drawn = [word.text for word in words(screen.letters)]
    for text in (*drawn, *_texts(screen)):
        if banned := _BANNED.search(text):
            yield f"it says {banned[0]!r}"


def prompts_suit_a_pointer(screen: Screen) -> Iterator[str]:
    for text in _texts(screen) if screen.pointing else ():
        if order := _FOR_A_KEYBOARD.search(text):
            yield f"it says {order[0].strip(' .:!?')!r} to someone who is pointing"


FOR_BOTH_FACES: tuple[Rule, ...] = (
    labels_are_plain,
    one_main_at_most,
    harm_is_asked_about,
    harm_is_out_of_the_way,
    spots_lie_apart,
    a_pad_reaches_all,
    the_menu_is_offered,
    the_corner_is_blank,
    waiting_has_words,
)
FOR_TODAY: tuple[Rule, ...] = (
    the_main_is_in_its_place,
    the_menu_is_in_its_place,
    five_buttons_at_most,
    text_has_contrast,
    lines_do_not_touch,
    nothing_blinks,
    words_are_todays,
    prompts_suit_a_pointer,
)


def broken(screen: Screen) -> Iterator[tuple[str, str]]:
    """Yields the name of each rule that the screen breaks, with the first way in which it does."""
    for rule in FOR_BOTH_FACES + FOR_TODAY * (screen.face == "today"):
        if how := next(rule(screen), None):
            yield rule.__name__.replace("_", " "), how


def _is_a_question(screen: Screen) -> bool:
    return screen.where.is_in("common.asking", "confirm")


def _needs_the_menu(screen: Screen) -> bool:
    """A startup show and a farewell end by themselves, outside the game that has the menu."""
    is_outside = screen.name.endswith(("startup_show", "_farewell"))
    return screen.is_a_games and not (is_outside or _is_a_question(screen))


def _margin(screen: Screen) -> int:
    return MARGIN if screen.video.columns == 80 else 1


def _texts(screen: Screen) -> list[str]:
    said = [line if isinstance(line, str) else "  ".join(line) for line in screen.video.lines()]
    return [*screen.video.text(), *said, *(spot.label for spot in screen.choices.values())]
