"""One hand, from the shuffle to the last move."""

from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.play.your_turn import YourTurn
from retrotoys.toys.dominoes.rules.deal import REFUSALS, Player, would_refuse
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.board import Scene
from retrotoys.toys.dominoes.screens.chrome import NOTE_ROW

_SUBJECTS = ("YOU", "I")
_READING_SECONDS = 1.2


async def show_deal(ui: UI, hand: Hand) -> None:
    pc, chrome, position = ui.pc, ui.chrome, hand.dealt()
    draw_scores(ui, hand)
    ui.board.vacate()
    chrome.say("SHUFFLING THE BONES...")
    dice = pc.dice("shuffling", hand.serial)
    for _ in range(0 if hand.replay else 8):
        pc.cls(9, 16)
        for spot in dice.shuffled(range(4 * 12))[:28]:
            row, column = 10 + 2 * (spot // 12), 11 + 5 * (spot % 12) + dice.below(2)
            pc.write(row, column, "▒▒▒", ui.inks.backs[1])
        ui.sound(sounds.SHUFFLE)
        await pc.sleep(0.07)
    chrome.say("THE SAME BONES AGAIN..." if hand.replay else "ONE FOR YOU, ONE FOR ME...")
    yours, computers = position.hands
    for count in range(1, len(yours) + 1):
        rest = position.boneyard + yours[count:] + computers[count:]
        dealt = position._replace(hands=(yours[:count], computers[:count]), boneyard=rest)
        ui.board.show(Scene(dealt))
        ui.sound(sounds.deal_click(count))
        await pc.sleep(0.08)
    pc.flush_keys()  # they would answer for a deal that had not been seen


def draw_scores(ui: UI, hand: Hand) -> None:
    options, position = hand.match.options, hand.position or hand.dealt()
    ui.chrome.boxes(ui.saves.ledger.pots[0], options, hand.match.hands_played + 1, hand.replay)
    ui.chrome.scores(options.game, position.scores)


async def settle_deal(ui: UI, progress: Progress, hand: Hand) -> Hand:
    """Offers each deal to the computer and then to you, until one stands."""
    while hand.leader is None:
        ui.board.show(Scene(hand.dealt()))
        player = await _who_refuses(ui, hand)
        if player is None:
            return progress.choose_leader(hand)
        bones = hand.deal.hands[player]
        hand = progress.refuse(hand.marked(demoed=ui.demo and player is Player.YOU), player)
        if player is Player.COMPUTER:
            fault = "TOO MANY DOUBLETS" if any(b.is_doublet for b in bones) else "NOT ONE DOUBLET"
            ui.chrome.say(f"I REFUSE THIS DEAL. {fault}, SINCE YOU ASK.")
            await ui.pc.sleep(_READING_SECONDS)
        await show_deal(ui, hand)
    return hand


async def _who_refuses(ui: UI, hand: Hand) -> Player | None:
    yours, computers = hand.deal.hands
    if hand.refusals[Player.COMPUTER] < REFUSALS and would_refuse(computers):
        return Player.COMPUTER
    if left := REFUSALS - hand.refusals[Player.YOU]:
        question = f"{('ONE REFUSAL', 'TWO REFUSALS')[left - 1]} LEFT. REFUSE THIS DEAL"
        if await ui.ask(question, False, demo_answer=would_refuse(yours)):
            return Player.YOU
    return None


async def play_out(ui: UI, progress: Progress, hand: Hand, news: str) -> Hand:
    """Plays until the hand is over. `news` is what has just happened, for the first prompt."""
    assert hand.position is not None
    your_turn, scene = YourTurn(ui), Scene(hand.position)
    while not (position := scene.position).is_over:
        ui.board.show(scene)
        ui.flag(position.turn)
        move = await _next_move(ui, your_turn, scene, news, hand.serial)
        if move is None:
            continue
        assert ui.saves.hand is not None  # a hint may have marked it
        helped = ui.demo and position.turn is Player.YOU
        hand = progress.move(ui.saves.hand.marked(demoed=helped), move)
        assert hand.position is not None
        scene, news = await _show_move(ui, position, move, hand.position)
    ui.flag(None)
    return hand


async def _next_move(
    ui: UI, your_turn: YourTurn, scene: Scene, news: str, serial: int
) -> Move | None:
    """None if F2 has changed who decides."""
    pc, position = ui.pc, scene.position
    plays, started = position.plays(), pc.timer
    dice = pc.dice("move", serial, len(position.moves))
    yours = position.turn is Player.YOU and not ui.demo
    if yours and plays and not (position.options.strict and len(plays) == 1):
        return await your_turn.ask(scene, news, dice)
    if yours:
        ui.chrome.say(f"{news}  {'YOU HAVE ONLY ONE PLAY.' if plays else 'NOTHING FITS.'}")
        await pc.sleep(_READING_SECONDS)
        return plays[0] if plays else DRAW
    if not position.moves:
        ui.chrome.say(news)
    move: Move = DRAW
    if plays:
        move = await pc.think(computer.choose(position.view(), pc.settings.level, dice))
    await ui.pause(started)
    return move if position.turn is Player.COMPUTER or ui.demo else None


async def _show_move(ui: UI, before: Position, move: Move, after: Position) -> tuple[Scene, str]:
    """Returns the scene that it leaves, and its narration."""
    pc, chrome, player = ui.pc, ui.chrome, before.turn
    chrome.line(NOTE_ROW)
    if move == DRAW:
        drawn = before.boneyard[0]
        news = f"I DRAW, AND HOLD {len(after.hands[1])}." if player else f"YOU DRAW THE {drawn}."
        if player and not after.boneyard:
            news = "I DRAW THE LAST BONE."
        scene = Scene(after, () if player else (drawn,))
        ui.board.show(scene)
        chrome.say(news)
        ui.sound(sounds.DRAW[player])
        return scene, news
    points = after.options.muggins(after.table.ends_sum())
    news = f"{_SUBJECTS[player]} {'SET' if move.end else 'LEAD'} THE {move.bone}"
    news += f" FOR {points}!" if points else "."
    scores = (before.scores[0] + points * (not player), before.scores[1] + points * player)
    ui.board.show(Scene(after, flash=True))
    chrome.say(news)
    chrome.scores(after.options.game, scores)
    ui.sound(sounds.PLAY[player])
    await pc.sleep(0.12)
    if points:
        ui.sound(sounds.SCORE[player])
        for lit in (player, None, player, None):
            chrome.scores(after.options.game, scores, lit)
            await pc.sleep(0.11)
    return Scene(after), news
