"""Gives each game and each of its buttons a letter of its own in the menu."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from retrotoys.toys.common.about import About, Action

_THE_MENUS_OWN = "SQMAP"


def letter_of(label: str) -> str:
    return label.partition("{")[2][:1].upper()


def words_of(label: str) -> str:
    """Gives "Scores" for both "{H} Scores" and "S{c}ores"."""
    return re.sub(r"^\{.\} |[{}]", "", label)


def lettered(games: Sequence[About]) -> list[About]:
    """Whoever asks first keeps a letter. The rest get a free one, for as long as there is one."""
    asked_for = {game.letter[:1].upper() for game in games}
    asked_for |= {letter_of(action.label) for game in games for action in game.actions}
    taken = {"", *_THE_MENUS_OWN}

    def letter_for(letter: str, words: str) -> str:
        if letter in taken:
            free = set(ascii_uppercase) - asked_for - taken
            # A letter of its own name is the easiest to remember.
            letter = next((each for each in words.upper() + ascii_uppercase if each in free), "")
        taken.add(letter)
        return letter

    def with_letter(action: Action) -> Action:
        words = words_of(action.label)
        letter = letter_for(letter_of(action.label), words)
        return action._replace(label=f"{{{letter}}} {words}" if letter else words)

    def with_letters(game: About) -> About:
        letter = letter_for(game.letter[:1].upper(), game.title)
        return game._replace(letter=letter, actions=tuple(map(with_letter, game.actions)))

    return [with_letters(game) for game in games]
