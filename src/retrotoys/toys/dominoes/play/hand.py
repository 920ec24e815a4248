"""One hand, from the shuffle to the last move."""

from retrotoys.pc import Choice
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.endings import end_hand
from retrotoys.toys.dominoes.play.narration import told
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.play.your_turn import YourTurn, hint
from retrotoys.toys.dominoes.rules.bones import FULL_SET
from retrotoys.toys.dominoes.rules.deal import REFUSALS, Player, with_item, would_refuse
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.scene import Marks, Shuffle, Words, plainly

READING_SECONDS = 1.2
RESUMED = Words("Back where you left off.", "BACK TO WHERE WE LEFT OFF.")


def set_table(ui: UI, hand: Hand) -> None:
    """Readies the scene for that hand as it stands, with nothing left of what went before."""
    position = hand.position or hand.dealt()
    ui.prepare(
        options=hand.match.options,
        hand_number=hand.match.hands_played + 1,
        replay=hand.replay,
        scores=position.scores,
        position=position,
        revealed=False,
        marks=Marks(),
        cover=None,
        note=Words(),
        turn=None,
    )


async def show_deal(ui: UI, hand: Hand) -> None:
    pc, position = ui.pc, hand.dealt()
    set_table(ui, hand)
    dice = pc.dice("shuffling", hand.serial)
    for _ in range(0 if hand.replay else 8):
        places = (2 * place + dice.below(2) for place in dice.shuffled(range(4 * 12)))
        cover = Shuffle(tuple(places)[: len(FULL_SET)])
        ui.say(plainly("Shuffling the bones..."), position=None, cover=cover)
        ui.sound(sounds.SHUFFLE)
        await pc.sleep(0.07)
    news = Words("Dealing...", "ONE FOR YOU, ONE FOR ME...")
    news = plainly("The same bones again...") if hand.replay else news
    yours, computers = position.hands
    for count in range(1, len(yours) + 1):
        rest = position.boneyard + yours[count:] + computers[count:]
        dealt = position._replace(hands=(yours[:count], computers[:count]), boneyard=rest)
        ui.say(news, position=dealt, cover=None)
        ui.sound(sounds.deal_click(count))
        await pc.sleep(0.08)


async def play_hand(ui: UI, progress: Progress) -> Hand:
    """Plays the open hand from where it stands, and leaves its count on the screen."""
    set_table(ui, progress.hand)
    if progress.hand.leader is None:
        await _settle_deal(ui, progress)
    news = Words()
    if progress.hand.position and progress.hand.position.moves:
        news = RESUMED
    elif progress.hand.leader is Player.COMPUTER:
        news = Words("The computer leads.", "THE LEAD FALLS TO ME.")
    ui.say(news, note=Words())
    hand = await _play_out(ui, progress, news)
    await end_hand(ui, hand)
    return hand


async def _settle_deal(ui: UI, progress: Progress) -> None:
    """Offers each deal to the computer and then to you, until one stands."""
    while (player := await _who_refuses(ui, progress.hand)) is not None:
        bones = progress.hand.deal.hands[player]
        progress.refuse(player, demoed=ui.demo and player is Player.YOU)
        if player is Player.COMPUTER:
            fault = "too many doublets" if any(b.is_doublet for b in bones) else "not one doublet"
            then = f"I REFUSE THIS DEAL. {fault.upper()}, SINCE YOU ASK."
            ui.say(Words(f"The computer refuses this deal: it has {fault}.", then))
            await ui.pc.sleep(READING_SECONDS)
        await show_deal(ui, progress.hand)
    progress.choose_leader()


async def _who_refuses(ui: UI, hand: Hand) -> Player | None:
    if hand.match.quick:  # A quick game asks you nothing, so the computer may not refuse either.
        return None
    yours, computers = hand.deal.hands
    if hand.refusals[Player.COMPUTER] < REFUSALS and would_refuse(computers):
        return Player.COMPUTER
    if left := REFUSALS - hand.refusals[Player.YOU]:
        today = f"You may refuse {('one more deal', 'two deals')[left - 1]}. Keep these bones?"
        words = Words(today, f"{('ONE REFUSAL', 'TWO REFUSALS')[left - 1]} LEFT. REFUSE THIS DEAL")
        keep, refuse = Choice("N", "Keep them"), Choice("Y", "Refuse")
        if await ui.ask(words, keep, refuse, demo_key="NY"[would_refuse(yours)]) == "Y":
            return Player.YOU
    return None


async def _play_out(ui: UI, progress: Progress, news: Words) -> Hand:
    """Plays until the hand is over. `news` is what has just happened, for the first prompt."""

    warned_at: Position | None = None

    async def advise(position: Position) -> Move | None:
        nonlocal warned_at
        if progress.hint_warning and warned_at != position:
            warned_at = position
            ui.prepare(note=plainly(progress.hint_warning))
            ui.begin_question()
            return None
        progress.keep(progress.hand.marked(hinted=True))
        return await hint(ui, position, progress.hand.serial)

    your_turn = YourTurn(ui, advise, for_newcomer=progress.hand.match.quick)
    my_turn = Words()  # The account of the computer's turn stays on the screen while you draw.
    progress.finished = None
    while progress.finished is None:
        position = progress.hand.position
        assert position is not None
        ui.show(position=position, turn=position.turn)
        move = await next_move(ui, your_turn, position, news, progress.hand.serial)
        if move is None:
            continue
        progress.move(move, demoed=ui.demo and is_your_choice(position))
        is_your_draw = position.turn is Player.YOU and move == DRAW
        news = await show_move(ui, position, move, my_turn if is_your_draw else None)
        if position.turn is Player.COMPUTER:
            my_turn = news
    ui.show(turn=None)
    return progress.finished


def is_your_choice(position: Position) -> bool:
    """Whether it is your turn, and the move is not one that plays itself."""
    return position.turn is Player.YOU and len(position.plays()) > int(position.options.strict)


async def next_move(
    ui: UI, your_turn: YourTurn, position: Position, news: Words, serial: int
) -> Move | None:
    """Gets the move from you or the computer. Returns None if F2 changed who decides."""
    pc = ui.pc
    plays, started = position.plays(), pc.timer
    yours = position.turn is Player.YOU and not ui.demo
    if yours and is_your_choice(position):
        return await your_turn.ask(position, news, drawn=tuple(ui.stage.scene.marks.picked))
    if yours:
        why = plainly("You have only one play." if plays else "Nothing fits in your hand.")
        ui.say(news.followed_by(why))
        await pc.sleep(READING_SECONDS)
        return plays[0] if plays else DRAW
    if not position.moves:
        ui.say(news)
    move: Move = DRAW
    if plays:
        dice = pc.dice("move", serial, len(position.moves))
        move = await pc.think(computer.choose(position.view(), ui.stage.scene.level, dice))
    await ui.pause(started)
    return move if position.turn is Player.COMPUTER or ui.demo else None


async def show_move(ui: UI, before: Position, move: Move, earlier: Words | None = None) -> Words:
    """Shows and sounds a move, and returns its narration."""
    pc, player, after = ui.pc, before.turn, before.after(move)
    news = (earlier or Words()).followed_by(told(before, move, after))
    ui.prepare(position=after, note=Words(), marks=Marks(), scroll=0)
    if move == DRAW:
        ui.say(news, marks=Marks(before.boneyard[:1] if player is Player.YOU else ()))
        ui.sound(sounds.DRAW[player])
        return news
    points = before.view().points(move)
    scores = with_item(before.scores, player, before.scores[player] + points)
    ui.say(news, flash=True, scores=scores)
    ui.sound(sounds.PLAY[player])
    try:
        await pc.sleep(0.12)
        if points:
            ui.sound(sounds.SCORE[player])
            for lit in (player, None, player, None):
                ui.show(lit=lit)
                await pc.sleep(0.11)
    finally:
        ui.prepare(flash=False, lit=None)
    return news
