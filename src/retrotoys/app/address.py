"""The web page's address, whose words mean what the command line's do."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from retrotoys.app import options
from retrotoys.app.catalogue import GAMES
from retrotoys.host.errors import UserError
from retrotoys.pc.settings import Value
from retrotoys.toys import switches

_GAMES = (*GAMES, "dos")
_FLAGS, _VALUES = ("quick", "lesson", "resume"), ("deal", "seed", "challenge")
_ONLY_ONCE = ("lesson", "deal")
_LONGEST_VALUE, _LONGEST_SENDER = 100, 40


class Address(NamedTuple):
    game: str
    settings: dict[str, object]
    options: dict[str, Value]
    seed: int | None
    player: str | None


def read_address(query: str) -> Address:
    """Any word that is not known is ignored."""
    given = _words(query)
    for name in ("game", "switches", "aids", *_FLAGS, *_VALUES):
        if len(given.get(name, "")) > _LONGEST_VALUE:
            raise UserError(f"{name} is longer than {_LONGEST_VALUE} characters")
    game, dos_words = given.get("game", ""), given.get("switches", "").split()
    if game and game.lower() not in _GAMES:
        raise UserError(f"{game!r} is no game; the games are {', '.join(_GAMES)}")
    for name in ("aids", *_FLAGS):
        if given.get(name, "").lower() not in ("", "1", "true"):
            raise UserError(f"{name} takes no value, but has {given[name]!r}")
    game = game.lower() or "launcher"
    asked = {name: True if name in _FLAGS else value for name, value in given.items()}
    known = {name: asked[name] for name in (*_FLAGS, *_VALUES) if name in asked}
    try:
        settings = switches.settings_from(dos_words)
        if "aids" in given:
            settings |= {"aids": True, "purist": False}
        seed = _seed(given.get("seed"))
        return Address(game, settings, options.given(game, known), seed, given.get("player"))
    except (UserError, switches.NoSwitch) as error:
        raise UserError(str(error).removeprefix("--")) from None


def _words(query: str) -> dict[str, str]:
    """A challenge is bound to its deal, so it can stay in the address once `deal` has gone."""
    words = dict(parse_qsl(query, keep_blank_values=True))
    sender, score = words.pop("from", "")[:_LONGEST_SENDER], words.pop("score", "").strip()
    if score and "deal" in words and words.get("game", "").lower() in GAMES:
        if not re.fullmatch("-?[0-9]{1,3}", score):
            raise UserError(f"score: it takes a whole number from -999 to 999, not {score[:20]!r}")
        words["challenge"] = f"{words['deal'].strip()},{score},{sender}"
    return words


def _seed(text: str | None) -> int | None:
    try:
        return None if text is None else int(text)
    except ValueError:
        raise UserError(f"seed: it takes a whole number, not {text!r}") from None


def to_go_on(query: str, game: str, player: str | None = None) -> str:
    """The query that goes on with that game, once this one has been acted on."""
    words: dict[str, object] = dict(_words(query))
    if str(words.get("game")).lower() != game:
        words.pop("challenge", None)
    if game in GAMES:
        words |= {"game": game, "resume": True} | ({"player": player} if player else {})
    for name in (*_FLAGS, *_ONLY_ONCE):
        if name in _ONLY_ONCE or (game in GAMES and game not in options.owners(name)):
            words.pop(name, None)
    return _query(words)


def link(page: str, words: Mapping[str, object]) -> str:
    return f"{page}?{_query(words)}"


def _query(words: Mapping[str, object]) -> str:
    pairs = (urlencode({name: "" if value is True else value}) for name, value in words.items())
    return "&".join(pair.removesuffix("=") for pair in pairs)
