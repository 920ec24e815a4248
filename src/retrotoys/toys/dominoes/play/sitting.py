"""A sitting, from the first question to the farewell."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes.play.endings import end_hand, end_match
from retrotoys.toys.dominoes.play.hand import draw_scores, play_out, settle_deal, show_deal
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.set_up import agree_options
from retrotoys.toys.dominoes.play.ui import UI, Quit
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import draw_farewell

_FAREWELL_SECONDS = 1.2


async def play(pc: PC) -> None:
    with dominoes_keeper(pc) as keeper:
        saves = Saves(keeper)
        ui = UI(pc, saves)
        keeper.save()
        ui.chrome.boxes(saves.ledger.pots[0])
        with suppress(Quit), ui.attended():
            await show_notices(pc, "F7")
            await _play_matches(ui, Progress(pc, saves))
    await _farewell(ui)


async def demo(pc: PC) -> None:
    saves = Saves(dominoes_keeper(pc))
    ui, progress = UI(pc, saves, demo=True), Progress(pc, saves, logged=False)
    dice = pc.dice("demo")
    game = dice.choice(list(Game))
    if dice.below(2):
        ui.board.switch_view()
    with ui.attended():
        options = Options(game, dice.choice((7, 9)), target=USUAL_TARGET[game])
        hand = progress.deal(progress.begin_match(options))
        await show_deal(ui, hand)
        await _play_hand(ui, progress, hand)
        await pc.sleep(3)


async def _play_matches(ui: UI, progress: Progress) -> None:
    saves, same_again = ui.saves, False
    if saves.hand is None and (match := saves.ledger.match) is not None:
        ui.chrome.boxes(saves.ledger.pots[0], match.options, match.hands_played)
        ui.chrome.scores(match.options.game, match.scores)
        if not await ui.ask("WE HAVE A MATCH UNFINISHED. GO ON WITH IT", True):
            progress.drop_match()
    while True:
        if saves.ledger.match is None:
            ui.chrome.boxes(saves.ledger.pots[0])
            progress.begin_match(await agree_options(ui, same_again=same_again))
        while (match := saves.ledger.match) is not None:
            hand = saves.hand or await _next_hand(ui, progress, match)
            hand = await _play_hand(ui, progress, hand)
        assert hand.position is not None
        await end_match(ui, hand.position)
        if not await ui.ask("ANOTHER MATCH", True):
            return
        same_again = await ui.ask("THE SAME OPTIONS", True)


async def _next_hand(ui: UI, progress: Progress, match: Match) -> Hand:
    if match.last is not None and await ui.ask("THE SAME DEAL AGAIN", False):
        hand = progress.replay(match, switch=await ui.ask("SWITCH HANDS WITH ME", False))
    else:
        hand = progress.deal(match)
    await show_deal(ui, hand)
    return hand


async def _play_hand(ui: UI, progress: Progress, hand: Hand) -> Hand:
    draw_scores(ui, hand)
    hand = await settle_deal(ui, progress, hand)
    assert hand.position is not None
    news = "THE LEAD FALLS TO ME." if hand.leader else ""
    if hand.position.moves:
        news = "BACK TO WHERE WE LEFT OFF."
        ui.chrome.say(news)
    hand = await play_out(ui, progress, hand, news)
    await end_hand(ui, hand)
    return hand


async def _farewell(ui: UI) -> None:
    pc, saves = ui.pc, ui.saves
    news = "THE BONES WILL KEEP."
    if saves.keeper.trouble is not None:
        news = f"I COULD NOT SAVE: {saves.keeper.trouble.upper()}."
    elif saves.ledger.match is not None:
        news = "OUR MATCH IS SAVED. I PROMISE NOT TO PEEK."
    draw_farewell(pc, news)
    silence(pc)
    ui.sound((*sounds.QUESTION, (0, 0.05), *sounds.EXIT))
    await pc.sleep(_FAREWELL_SECONDS * (1 if saves.keeper.trouble is None else 3))
