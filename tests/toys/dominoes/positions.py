"""Positions for the tests: random ones, and ones that are staged."""

from collections.abc import Iterator

from hypothesis import strategies as st

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone, in_order
from retrotoys.toys.dominoes.rules.deal import Deal, Player, new_deal
from retrotoys.toys.dominoes.rules.options import HAND_SIZES, Game, Options, Scoring
from retrotoys.toys.dominoes.rules.position import DRAW, Position, opening

any_options = st.builds(
    Options,
    game=st.sampled_from(Game),
    bones=st.sampled_from(HAND_SIZES),
    scoring=st.sampled_from(Scoring),
    spinners=st.integers(0, 7),
    strict=st.booleans(),
    target=st.just(120),
)
any_seed = st.integers(0, 10**6)


def finish(thinking):
    while True:
        try:
            next(thinking)
        except StopIteration as finished:
            return finished.value


def random_hand(options: Options, seed: int) -> Iterator[Position]:
    """Every position before the end of a hand played at random, draws by choice included."""
    dice = Dice("random hand", seed)
    scores = tuple(dice.below(options.target // 15) * 15 for _ in Player)
    position = opening(options, new_deal(options.bones, dice), dice.choice(tuple(Player)), scores)
    while not position.is_over:
        yield position
        plays = position.plays()
        draws = not plays or (position.view().may_draw() and not dice.below(6))
        position = position.after(DRAW if draws else dice.choice(plays))


def choices(options: Options, seed: int) -> list[Position]:
    return [position for position in random_hand(options, seed) if position.plays()]


def bones(text: str) -> tuple[Bone, ...]:
    """From pairs of digits: "65 40"."""
    return tuple(Bone(int(a), int(b)).upright() for a, b in text.split())


def staged(options, mine, theirs, moves="", boneyard="", scores=(0, 0)) -> Position:
    """A hand in which YOU hold `mine` and lead. The boneyard is `boneyard`, then the other bones.

    A move is D, or a bone with its matching half first, laid on the first end that it fits.
    """
    named = bones(f"{mine} {theirs} {boneyard}")
    rest = (*bones(boneyard), *(bone for bone in FULL_SET if bone not in named))
    deal = Deal((in_order(bones(mine)), in_order(bones(theirs))), rest)
    position = opening(options, deal, Player.YOU, scores)
    for move in moves.split():
        if move == "D":
            position = position.after(DRAW)
        else:
            bone = Bone(*map(int, move))
            position = position.after(next(p for p in position.plays() if p.bone == bone))
    return position
