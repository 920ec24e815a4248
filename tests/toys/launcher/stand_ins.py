"""Games of a few lines, so that the launcher can be tested apart from the real ones."""

from retrotoys.toys.common.about import About, Piece, Poster
from tests.sitting import Sitting
from tools.drivers.programs import launcher


def says(words):
    """A game that shows the words and its choices until a key is pressed."""

    async def play(pc, choices=()):
        pc.print(words, *dict(choices).items())
        await pc.key()

    return play


def game(name, play=None, **fields):
    return About(
        name=name,
        letter=name[0].upper(),
        title=name.title(),
        year=1985,
        purpose=f"play {name}",
        poster=Poster(3, (Piece(1, 1, ("xo", "ox")),), f"All about {name}."),
        play=play or says(f"PLAYING {name}"),
        demo=says(f"SHOWING {name}"),
        manual=f"{name}.DOC",
        **fields,
    )


def labels(sitting):
    return {key: spot.label for key, spot in sitting.machine.seen().offered().items()}


def main_label(sitting):
    [label] = {spot.label for spot in sitting.spots if spot.role == "main"}
    return label


def launcher_of(*games, **how):
    return Sitting(lambda pc: launcher(pc, games=games), **how)
