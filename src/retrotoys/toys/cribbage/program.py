"""Cribbage Squares, from the title to the summary."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from itertools import count

from retrotoys.pc import BLUR, PC
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage import keys
from retrotoys.toys.cribbage.board import Board
from retrotoys.toys.cribbage.counting import announce_score, count_hands
from retrotoys.toys.cribbage.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.placing import Placing
from retrotoys.toys.cribbage.players import SECONDS, Deal, Game, Player, Result
from retrotoys.toys.cribbage.rules.cards import shuffle
from retrotoys.toys.cribbage.rules.scoring import score_hands
from retrotoys.toys.cribbage.set_up import ask_players, ask_seconds_again
from retrotoys.toys.cribbage.style import YELLOW, is_wide
from retrotoys.toys.cribbage.summary import offer_another
from retrotoys.toys.cribbage.text_board import TextBoard
from retrotoys.toys.cribbage.title import title
from retrotoys.toys.cribbage.top_ten import TopTen

# The gap before each restart breaks the wave, which makes the buzz rough.
_BUZZ, _BUZZ_PERIOD = (100, 0.033), 0.035
_TIME_TO_STOP_TAPPING = 1.5
_DEMO_SHUFFLE, _DEMO_LAST_LOOK = 1.5, 2


async def main(pc: PC) -> None:
    top_ten = TopTen(pc)
    deals = _deals(pc)
    try:
        with suppress(keys.Exit), keys.standard_keys(pc):
            await show_notices(pc, "F7")
            if pc.settings.show:
                await title(pc, top_ten)
            while True:
                with suppress(keys.Abandoned):
                    await _sitting(pc, deals, top_ten)
                await title(pc, top_ten)
    finally:
        top_ten.save()


async def demo(pc: PC) -> None:
    """One game by the computer. It needs no key, and leaves row 25, the disk and the log alone."""
    board = _empty_board(pc)
    with _shuffling(pc, board):
        await pc.sleep(_DEMO_SHUFFLE)
    computer = Player("COMPUTER", SECONDS[0])
    result = await Placing(pc, board, computer, next(_deals(pc))).demonstrate()
    await count_hands(pc, board, result)
    await announce_score(pc, board, result)
    await pc.sleep(_DEMO_LAST_LOOK)


def _deals(pc: PC) -> Iterator[Deal]:
    return (Deal(number, shuffle(pc.dice("shuffle", number))) for number in count(1))


def _empty_board(pc: PC) -> Board:
    board = TextBoard(pc) if is_wide(pc) else GraphicsBoard(pc)
    board.lay_out()
    return board


async def _sitting(pc: PC, deals: Iterator[Deal], top_ten: TopTen) -> None:
    games: list[Game] = []
    players = await ask_players(pc, _empty_board(pc))
    while True:
        with suppress(keys.Abandoned):
            await _game(pc, players, next(deals), games, top_ten)
        await show_notices(pc, "F7")
        while games and await offer_another(pc, games, top_ten):
            with suppress(keys.Abandoned):
                players = await ask_seconds_again(pc, _empty_board(pc), players)
                break
        else:
            return


async def _game(
    pc: PC, players: Sequence[Player], deal: Deal, games: list[Game], top_ten: TopTen
) -> None:
    """It joins `games` as soon as the last player's score is known."""
    board = _empty_board(pc)
    board.say_under_deck(24, 24, "PRESS ANY KEY")
    with _shuffling(pc, board):
        await keys.fresh_key(pc)
    results: list[Result] = []
    for player in players:
        board = _empty_board(pc)
        results.append(result := await _turn(pc, board, player, deal))
        _log(pc, result)
        if len(results) == len(players):
            games.append(results)
            top_ten.enter(results)
        with keys.halts_in_scoring(pc):
            await announce_score(pc, board, result)


def _shuffling(pc: PC, board: Board) -> AbstractContextManager[None]:
    board.say_under_deck(22, 23, "-> SHUFFLING <-", YELLOW)
    return pc.every(_BUZZ_PERIOD, lambda: tones(pc, _BUZZ))


async def _turn(pc: PC, board: Board, player: Player, deal: Deal) -> Result:
    board.say(22, 1, f"START OF PLAY FOR {player.name}", YELLOW)
    board.say(24, 1, "PRESS A KEY FOR YOUR FIRST CARD")
    if pc.flush_keys():
        await pc.sleep(_TIME_TO_STOP_TAPPING)
        pc.flush_keys()
    with keys.halts_in_play(pc):
        with pc.on_keys({BLUR: None}):  # no clock is running yet
            key = await keys.fresh_key(pc)
        result = await Placing(pc, board, player, deal).play(by_computer=key == keys.TAKE_OVER)
    with keys.halts_in_scoring(pc):
        await count_hands(pc, board, result)
    return result


def _log(pc: PC, result: Result) -> None:
    cards = result.deal.cards
    pc.log(
        "game",
        player=result.player.name,
        cards=[str(card) for card in cards],
        grid=[str(card) for card in result.grid.cards()],
        hands=[hand.total for hand in score_hands(result.grid, cards[-1])],
        penalty=result.penalty,
        score=result.score,
        seconds=result.player.seconds,
        helped=result.helped,
    )
