"""The options that the games declare, which a command line, a link or a recording may give."""

from collections.abc import Mapping

from retrotoys.app.catalogue import GAMES, GAMES_SETTINGS
from retrotoys.host.errors import UserError
from retrotoys.toys.common.about import Choices, Option, Value

# Games may share an option, as they do --quick.
OPTIONS = {option.name: option for game in GAMES.values() for option in game.options}


def given(command: str, parsed: Mapping[str, Value | None]) -> dict[str, Value]:
    """Returns the games' options that were given. The launcher and dos take those of all."""
    options = {name: value for name in OPTIONS if (value := parsed.get(name)) is not None}
    for name in options:
        if command not in ("launcher", "dos", *owners(name)):
            raise UserError(f"--{name} goes with {' or '.join(owners(name))}", 2)
    if mistake := mistake_in(options):
        raise UserError(mistake, 2)
    return options | {
        key: value for key in GAMES_SETTINGS if (value := parsed.get(key)) is not None
    }


def mistake_in(choices: Choices) -> str:
    """Says what is wrong with the choices, if anything. They may come from an edited recording."""
    for name, value in choices.items():
        if name in GAMES_SETTINGS and not GAMES_SETTINGS[name].allows(value):
            return f"{name} cannot be {str(value)[:20]!r}"
        if name in OPTIONS:
            try:
                _check(OPTIONS[name], value)
            except ValueError as error:
                return f"--{name}: {error}"
    return ""


def _check(option: Option, value: Value) -> None:
    if not isinstance(value, str if option.metavar else bool):
        raise ValueError(f"it takes {option.metavar or 'no value'}")
    if option.check and isinstance(value, str):
        option.check(value)


def owners(name: str) -> list[str]:
    return [game.name for game in GAMES.values() if any(o.name == name for o in game.options)]
