"""Gives each game and each of its buttons a letter of its own in the menu."""

from collections.abc import Sequence
from string import ascii_uppercase

from retrotoys.toys.common.about import About, Action
from retrotoys.toys.launcher.look import letter_of

_THE_MENUS_OWN = "SKQMA"


def lettered(games: Sequence[About]) -> list[About]:
    """Whoever asks first keeps a letter. The rest get a free one, for as long as there is one."""
    free = [letter for letter in ascii_uppercase if letter not in _THE_MENUS_OWN]
    wishes = [wish for game in games for wish in _wishes(game)]
    granted = [wish not in ("", *_THE_MENUS_OWN, *wishes[:n]) for n, wish in enumerate(wishes)]
    free = [letter for letter in free if letter not in wishes]
    answers = zip(wishes, granted, strict=True)

    def letter_for(words: str) -> str:
        wish, is_granted = next(answers)
        if is_granted:
            return wish
        # A letter of its own name is the easiest to remember.
        letter = next((each for each in (*words.upper(), *free) if each in free), "")
        if letter:
            free.remove(letter)
        return letter

    return [
        game._replace(
            letter=letter_for(game.title),
            actions=tuple(_with_letter(each, letter_for(each.label)) for each in game.actions),
        )
        for game in games
    ]


def _wishes(game: About) -> list[str]:
    return [game.letter[:1].upper(), *(letter_of(action.label) for action in game.actions)]


def _with_letter(action: Action, letter: str) -> Action:
    if letter == letter_of(action.label):
        return action
    words = action.label.replace("{", "").replace("}", "")
    if not letter:
        return action._replace(label=words)
    if (place := words.upper().find(letter)) < 0:
        return action._replace(label=f"{{{letter}}} {words}")
    return action._replace(label=f"{words[:place]}{{{words[place]}}}{words[place + 1 :]}")
