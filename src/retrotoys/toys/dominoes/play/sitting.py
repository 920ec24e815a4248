"""A sitting, from the first question to the farewell."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes.play.endings import end_hand, end_match
from retrotoys.toys.dominoes.play.hand import play_out, set_table, settle_deal, show_deal
from retrotoys.toys.dominoes.play.ladder import rungs
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.set_up import Shortcut, agree_options, clear_table
from retrotoys.toys.dominoes.play.ui import UI, Quit
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import QUICK, USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import draw_farewell
from retrotoys.toys.dominoes.screens.scene import Marks

_FAREWELL_SECONDS = 1.2
_RESUMED = "BACK TO WHERE WE LEFT OFF."


class _Resigned(Exception):
    pass


async def play(pc: PC, choices: Choices, *, quick: bool, lesson: bool) -> None:
    with dominoes_keeper(pc) as keeper:
        saves = Saves(keeper)
        ui = UI(pc, saves, choices)
        sitting = _Sitting(ui, Progress(pc, saves))
        with suppress(Quit), ui.attended():
            sitting.set_scene(goes_straight_in=quick or lesson)
            keeper.save()
            await ui.stage.open()
            await show_notices(pc, "F7")
            await sitting.play_matches(quick=await sitting.teach() if lesson else quick)
    await _farewell(ui)


async def demo(pc: PC) -> None:
    saves = Saves(dominoes_keeper(pc))
    ui, progress = UI(pc, saves, {}, demo=True), Progress(pc, saves, logged=False)
    dice = pc.dice("demo")
    game = dice.choice(list(Game))
    ui.prepare(real_table=bool(dice.below(2)))
    with ui.attended():
        progress.begin_match(Options(game, dice.choice((7, 9)), target=USUAL_TARGET[game]))
        progress.deal()
        await show_deal(ui, progress.hand)
        await _Sitting(ui, progress).play_hand()
        await pc.sleep(3)


class _Sitting:
    def __init__(self, ui: UI, progress: Progress) -> None:
        self._ui, self._saves, self._progress = ui, ui.saves, progress

    def set_scene(self, *, goes_straight_in: bool = False) -> None:
        """Prepares the first screen: the saved hand or match, or else the questions."""
        ui, hand, match = self._ui, self._saves.hand, self._saves.ledger.match
        if hand is not None:
            set_table(ui, hand)
        elif match is not None:
            ui.prepare(options=match.options, scores=match.scores, hand_number=match.hands_played)
            ui.prepare(note=_RESUMED)
        elif not goes_straight_in:
            clear_table(ui)
        if match and match.ladder:
            ui.set_level(match.ladder)
        if match.quick if match else goes_straight_in:
            ui.prepare(real_table=True)

    async def play_matches(self, *, quick: bool) -> None:
        """With `quick`, the first new match is a quick game."""
        ui, saves, same_again, ladder = self._ui, self._saves, False, None
        while True:
            if saves.ledger.match is None:
                await self._begin_match(quick=quick, same_again=same_again, ladder=ladder)
                quick = False
            with ui.offering({"F6": self._review}):
                match = await self._play_match()
                await end_match(ui, match)
                levels = {rung.key: rung.level for rung in rungs(match, ui.pc.settings.level)}
                key = await ui.ask_or("ANOTHER MATCH", True, others=levels, harmful="N")
                if key == "N":
                    return
                if key == "Y":
                    key = "N" if quick else await ui.ask_or("THE SAME OPTIONS", True, others=levels)
            same_again = key != "N"
            quick = quick or (same_again and match.quick)
            ladder = levels.get(key, match.ladder) if same_again else None

    async def teach(self) -> bool:
        from retrotoys.toys.dominoes.play.lesson import teach

        return await teach(self._ui)

    async def _review(self) -> None:
        from retrotoys.toys.dominoes.play.review import step_through

        await step_through(self._ui, self._progress)

    async def _begin_match(self, *, quick: bool, same_again: bool, ladder: str | None) -> None:
        ui = self._ui
        while not quick:
            agreed = await agree_options(ui, same_again=same_again)
            if isinstance(agreed, Options):
                self._progress.begin_match(agreed)
                return
            quick, same_again = agreed is Shortcut.QUICK or await self.teach(), False
        if not same_again:
            ui.prepare(real_table=True)
        if ladder:
            ui.set_level(ladder)
        self._progress.begin_match(QUICK, quick=True, ladder=ladder)

    async def _play_match(self) -> Match:
        """Plays hands until the match ends, and returns it."""
        ui, saves = self._ui, self._saves
        try:
            with ui.offering({"F4": None, "F8": self._offer_to_resign}):
                while (match := saves.ledger.match) is not None:
                    if saves.hand is None:
                        await self._next_hand(match)
                    hand = await self.play_hand()
        except _Resigned:
            return self._progress.resign()
        return hand.counted()

    async def _offer_to_resign(self) -> None:
        ui, match = self._ui, self._saves.ledger.match
        if match is None:  # The match has just ended.
            return
        with ui.aside():
            note = f"IT COUNTS AS A LOSS{', AND YOU PAY THE BET' * bool(match.options.stake)}."
            ui.prepare(note=note, marks=Marks(), legend=())
            resigns = await ui.ask("RESIGN THE MATCH", False, esc=True, harmful="Y")
        if resigns:
            raise _Resigned

    async def _next_hand(self, match: Match) -> None:
        ui, progress = self._ui, self._progress
        # The last hand's count is still on the screen.
        if match.last and match.quick and progress.finished:
            await ui.go_on("NEXT HAND")
        if match.last and not match.quick and await ui.ask("THE SAME DEAL AGAIN", False):
            progress.replay(switch=await ui.ask("SWITCH HANDS WITH ME", False))
        else:
            progress.deal()
        await show_deal(ui, progress.hand)

    async def play_hand(self) -> Hand:
        ui, progress = self._ui, self._progress
        set_table(ui, progress.hand)
        if progress.hand.leader is None:
            await settle_deal(ui, progress)
        news = "THE LEAD FALLS TO ME." if progress.hand.leader is Player.COMPUTER else ""
        if progress.hand.position and progress.hand.position.moves:
            news = _RESUMED
        ui.say(news, note="")
        hand = await play_out(ui, progress, news)
        await end_hand(ui, hand)
        return hand


async def _farewell(ui: UI) -> None:
    pc, saves = ui.pc, ui.saves
    news = "THE BONES WILL KEEP."
    if saves.keeper.trouble is not None:
        news = f"I COULD NOT SAVE: {saves.keeper.trouble.upper()}."
    elif saves.ledger.match is not None:
        news = "OUR MATCH IS SAVED. I PROMISE NOT TO PEEK."
    draw_farewell(pc, news, ui.stage.border)
    silence(pc)
    ui.sound((*sounds.QUESTION, (0, 0.05), *sounds.EXIT))
    await pc.sleep(_FAREWELL_SECONDS * (1 if saves.keeper.trouble is None else 3))
