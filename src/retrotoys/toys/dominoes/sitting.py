"""A sitting, from the first question to the farewell."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes import sounds
from retrotoys.toys.dominoes.desk import Desk, Quit
from retrotoys.toys.dominoes.endings import end_hand, end_match
from retrotoys.toys.dominoes.hand import draw_scores, play_out, settle_deal, show_deal
from retrotoys.toys.dominoes.referee import Referee
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.saves import Saves
from retrotoys.toys.dominoes.screens.pages import draw_farewell
from retrotoys.toys.dominoes.setup import agree_options

_FAREWELL_SECONDS = 1.2


async def play(pc: PC) -> None:
    saves = Saves(pc)
    desk = Desk(pc, saves)
    saves.load()
    try:
        desk.chrome.boxes(saves.ledger.pots[0])
        with suppress(Quit), desk.attended():
            await show_notices(pc, "F7")
            await _play_matches(desk, Referee(pc, saves))
    finally:
        saves.flush()
    await _farewell(desk)


async def demo(pc: PC) -> None:
    saves = Saves(pc)
    desk, referee = Desk(pc, saves, demo=True), Referee(pc, saves, logged=False)
    dice = pc.dice("demo")
    game = dice.choice(list(Game))
    if dice.below(2):
        desk.board.switch_view()
    with desk.attended():
        options = Options(game, dice.choice((7, 9)), target=USUAL_TARGET[game])
        hand = referee.deal(referee.begin_match(options))
        await show_deal(desk, hand)
        await _play_hand(desk, referee, hand)
        await pc.sleep(3)


async def _play_matches(desk: Desk, referee: Referee) -> None:
    saves, same_again = desk.saves, False
    if saves.hand is None and (match := saves.ledger.match) is not None:
        desk.chrome.boxes(saves.ledger.pots[0], match.options, match.hands_played)
        desk.chrome.scores(match.options.game, match.scores)
        if not await desk.ask("WE HAVE A MATCH UNFINISHED. GO ON WITH IT", True):
            referee.drop_match()
    while True:
        if saves.ledger.match is None:
            desk.chrome.boxes(saves.ledger.pots[0])
            referee.begin_match(await agree_options(desk, same_again=same_again))
        while (match := saves.ledger.match) is not None:
            hand = saves.hand or await _next_hand(desk, referee, match)
            hand = await _play_hand(desk, referee, hand)
        assert hand.position is not None
        await end_match(desk, hand.position)
        if not await desk.ask("ANOTHER MATCH", True):
            return
        same_again = await desk.ask("THE SAME OPTIONS", True)


async def _next_hand(desk: Desk, referee: Referee, match: Match) -> Hand:
    if match.last is not None and await desk.ask("THE SAME DEAL AGAIN", False):
        hand = referee.replay(match, switch=await desk.ask("SWITCH HANDS WITH ME", False))
    else:
        hand = referee.deal(match)
    await show_deal(desk, hand)
    return hand


async def _play_hand(desk: Desk, referee: Referee, hand: Hand) -> Hand:
    draw_scores(desk, hand)
    hand = await settle_deal(desk, referee, hand)
    assert hand.position is not None
    news = "THE LEAD FALLS TO ME." if hand.leader else ""
    if hand.position.moves:
        news = "BACK TO WHERE WE LEFT OFF."
        desk.chrome.say(news)
    hand = await play_out(desk, referee, hand, news)
    await end_hand(desk, hand)
    return hand


async def _farewell(desk: Desk) -> None:
    pc, saves = desk.pc, desk.saves
    news = "THE BONES WILL KEEP."
    if saves.trouble is not None:
        news = f"I COULD NOT SAVE: {saves.trouble.upper()}."
    elif saves.ledger.match is not None:
        news = "OUR MATCH IS SAVED. I PROMISE NOT TO PEEK."
    draw_farewell(pc, news)
    silence(pc)
    desk.sound((*sounds.QUESTION, (0, 0.05), *sounds.EXIT))
    await pc.sleep(_FAREWELL_SECONDS * (1 if saves.trouble is None else 3))
