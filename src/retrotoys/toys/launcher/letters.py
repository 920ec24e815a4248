"""Gives each game and each of its buttons a letter of its own in the menu."""

from collections.abc import Sequence
from string import ascii_uppercase

from retrotoys.toys.common.about import About, Action
from retrotoys.toys.launcher.look import letter_of

_THE_MENUS_OWN = "SKQMA"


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

    def with_letters(game: About) -> About:
        letter = letter_for(game.letter[:1].upper(), game.title)
        letters = [letter_for(letter_of(action.label), action.label) for action in game.actions]
        return game._replace(letter=letter, actions=tuple(map(_with_letter, game.actions, letters)))

    return [with_letters(game) for game in games]


def _with_letter(action: Action, letter: str) -> Action:
    if letter == letter_of(action.label):
        return action
    words = action.label.replace("{", "").replace("}", "")
    if not letter:
        return action._replace(label=words)
    if (place := words.upper().find(letter)) < 0:
        return action._replace(label=f"{{{letter}}} {words}")
    return action._replace(label=f"{words[:place]}{{{words[place]}}}{words[place + 1 :]}")
