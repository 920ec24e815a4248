"""A sitting, from the first question to the farewell."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from retrotoys.pc import PC, SECOND, Choice
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.asking import confirm
from retrotoys.toys.common.deals import deal_named
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.keys import raising
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes.play.deals import (
    TODAY,
    DealProgress,
    DealWanted,
    play_deal,
    show_calendar,
    todays_deal,
)
from retrotoys.toys.dominoes.play.endings import REVIEW, end_match, rungs
from retrotoys.toys.dominoes.play.hand import RESUMED, play_hand, set_table, show_deal
from retrotoys.toys.dominoes.play.new_game import NewGame, choose_game
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.scores import show_scores
from retrotoys.toys.dominoes.play.set_up import agree_options, clear_table
from retrotoys.toys.dominoes.play.ui import UI, Quit
from retrotoys.toys.dominoes.rules.match import Match
from retrotoys.toys.dominoes.rules.options import QUICK_GAMES, USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.saves.deals import Deals
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import draw_farewell
from retrotoys.toys.dominoes.screens.scene import Marks, Question, SetUp, Words

_FAREWELL_SECONDS = 1.2
_SECONDS_IN_1987 = 12  # The kiosk's demo then goes on at the real table.
_NEW_GAME = Choice("G", "New game")


class _Resigned(Exception):
    pass


class _ToTheMatch(Exception):
    pass


class _Plan(NamedTuple):
    """What is to be played next."""

    quick: Game | None = None  # Without a quick game, the questions are asked.
    same_again: bool = False
    ladder: str | None = None
    lesson: bool = False
    deal: DealWanted | None = None  # A deal comes before any match.
    chooses: bool = False  # The New game page comes first.


async def play(pc: PC, choices: Choices, *, quick: bool, lesson: bool) -> None:
    with dominoes_keeper(pc) as keeper:
        saves = Saves(keeper)
        ui = UI(pc, saves, choices)
        sitting = _Sitting(ui)
        plan = sitting.first_plan(quick=quick, lesson=lesson)
        with suppress(Quit), ui.attended(sitting.entries):
            sitting.set_scene(plan)
            keeper.save()
            await ui.stage.open()
            await show_notices(pc, "F7")
            await sitting.play(plan)
    await _farewell(ui)


async def demo(pc: PC) -> None:
    ui = UI(pc, Saves(dominoes_keeper(pc)), {}, demo=True)
    progress = Progress(ui, logged=False)
    dice, start = pc.dice("demo"), pc.timer
    game = dice.choice(list(Game))

    def move_on() -> None:
        ui.stage.held_in_1987 = pc.timer - start < _SECONDS_IN_1987 * SECOND

    pc.want_aids()
    move_on()
    with ui.attended(), pc.every(1, move_on):
        progress.begin_match(Options(game, dice.choice((7, 9)), target=USUAL_TARGET[game]))
        progress.deal()
        await show_deal(ui, progress.hand)
        await play_hand(ui, progress)
        await pc.sleep(3)


class _Sitting:
    def __init__(self, ui: UI) -> None:
        self._ui, self._saves, self._progress = ui, ui.saves, Progress(ui)
        self._deals = Deals(ui.saves.keeper)
        self._deal: DealProgress | None = None  # This is on the table, in place of the match.

    def first_plan(self, *, quick: bool, lesson: bool) -> _Plan:
        ui, current = self._ui, self._deals.waiting.current
        plan = _Plan(ui.remembered.value.game if quick or lesson else None, lesson=lesson)
        if "new_game" in ui.choices:
            return _Plan(chooses=True)
        if "deal" in ui.choices:
            deal = deal_named(str(ui.choices["deal"]), ui.pc.clock().date())
            return plan._replace(deal=DealWanted(deal))
        if current and ui.choices.get("resume"):
            return plan._replace(deal=DealWanted(current.deal, to_play=True))
        return plan

    def set_scene(self, plan: _Plan) -> None:
        """Prepares the first screen: the deal, the saved hand or match, or else the questions."""
        ui, hand, match = self._ui, self._saves.hand, self._saves.ledger.match
        goes_straight_in = plan.quick or plan.deal
        ui.prepare(deal=None, level=ui.level, position=None, cover=None, marks=Marks())
        ui.prepare(turn=None, question=None, news=Words())
        if plan.deal:
            ui.prepare(deal=plan.deal.number)
        elif hand is not None:
            set_table(ui, hand)
        elif match is not None:
            ui.prepare(options=match.options, scores=match.scores, hand_number=match.hands_played)
            ui.prepare(note=RESUMED)
        elif not goes_straight_in:
            clear_table(ui)
        if match and match.ladder:
            ui.set_level(match.ladder)
        if goes_straight_in or (match and match.quick):
            ui.pc.want_aids()

    def entries(self) -> list[Entry]:
        """Lists what the menu has to offer now, besides what it has on every screen."""
        ui, ledger = self._ui, self._saves.ledger
        is_setting_up = isinstance(ui.stage.scene.cover, SetUp)
        scores = partial(ui.visit, partial(show_scores, ui.pc, ledger))
        calendar = partial(ui.visit, partial(show_calendar, ui, self._deals))
        deal, can_review = self._deal, (self._deal or self._progress).can_review
        applies = {
            Entry("N", "New game", self._new_game): True,
            Entry("M", "Your match", raising(_ToTheMatch)): deal and ledger.match,
            Entry(*TODAY[:2], partial(todays_deal, ui)): True,
            Entry("L", "Lesson", self._lesson): True,
            Entry("S", "Scores", scores): ui.pc.has_past,
            Entry("F6", "Review", self._review): can_review and not is_setting_up,
            Entry("F9", "Level", ui.next_level, ui.level): is_setting_up,
            Entry("C", "Calendar", calendar): ui.pc.has_past,
            Entry("F8", "Resign the match", self._offer_to_resign): ledger.match and not deal,
            Entry("F8", "Give up", self._offer_to_give_up): deal and not deal.outcome,
        }
        return [entry for entry, does in applies.items() if does]

    async def play(self, plan: _Plan | None) -> None:
        while plan is not None:
            try:
                plan = await self._follow(plan)
            except NewGame as chosen:
                if self._saves.ledger.match is not None:
                    self._progress.resign()
                plan = _Plan(chosen.game)
            except DealWanted as wanted:
                self._ui.prepare(demo=False)  # It would spoil the deal.
                plan = _Plan(deal=wanted)
            except _Resigned:  # The match was waiting behind the New game page.
                self._progress.resign()
            except _ToTheMatch:
                self._ui.prepare(demo=False)
                plan = _Plan()

    async def _follow(self, plan: _Plan) -> _Plan | None:
        """A saved match comes before a new one."""
        if plan.lesson:
            return plan._replace(lesson=False) if await self.teach() else None
        while plan.chooses and await self._may_choose():
            await self._ui.visit(self._choose_or_quit)
        if plan.deal:
            return await self._play_deal(plan.deal)
        if self._deal:
            self._deal = self._progress.finished = None
            self.set_scene(plan)
        if self._saves.ledger.match is None:
            await self._begin_match(plan)
            plan = _Plan()
        self._deals.set_aside()
        with self._ui.pc.on_keys({"F6": self._review}):
            return await self._what_next(await self._play_match(), plan)

    async def _play_deal(self, wanted: DealWanted) -> _Plan | None:
        ui = self._ui
        self._deal = DealProgress(ui, self._deals, wanted)
        with ui.pc.on_keys({"F6": self._review, "F8": self._offer_to_give_up}):
            if await play_deal(ui, self._deal, wanted) == "N":
                return None
        return _Plan(None if self._saves.ledger.match else ui.remembered.value.game)

    async def _offer_to_give_up(self) -> None:
        pc, question = self._ui.pc, "Give up this deal?"
        if self._deal is None or self._deal.outcome:
            return
        loss = "It waits until you ask for it again." if pc.has_past else "It will not count."
        if await confirm(pc, question, loss, keep="Keep playing", lose="Give up"):
            self._deals.set_aside()
            if self._saves.ledger.match:
                raise _ToTheMatch
            await self._new_game()

    async def teach(self) -> bool:
        from retrotoys.toys.dominoes.play.lesson import teach

        return await teach(self._ui)

    async def _lesson(self) -> None:
        is_playing = self._saves.ledger.match or (self._deal and self._deal.open_hand)
        if await self.teach() and not is_playing:
            raise NewGame(Game.FIVES)

    async def _review(self) -> None:
        from retrotoys.toys.dominoes.play.review import step_through

        await step_through(self._ui, self._deal or self._progress)

    async def _new_game(self) -> None:
        if await self._may_choose():
            await self._ui.visit(partial(choose_game, self._ui))

    async def _choose_or_quit(self) -> None:
        await choose_game(self._ui)
        raise Quit

    async def _may_choose(self) -> bool:
        """An unfinished match is resigned only once another game has been chosen."""
        question = f"Resign {'your waiting' if self._deal else 'this'} match first?"
        return self._saves.ledger.match is None or await self._resigns(question)

    async def _begin_match(self, plan: _Plan) -> None:
        ui, game = self._ui, plan.quick
        while game is None:
            agreed = await agree_options(ui, same_again=plan.same_again)
            if isinstance(agreed, Options):
                self._progress.begin_match(agreed)
                return
            if isinstance(agreed, Game):
                game = agreed
            elif await self.teach():
                game = Game.FIVES
            plan = _Plan()
        ui.pc.want_aids()
        if plan.ladder:
            ui.set_level(plan.ladder)
        self._progress.begin_match(QUICK_GAMES[game], quick=True, ladder=plan.ladder)

    async def _play_match(self) -> Match:
        """Plays hands until the match ends, and returns it."""
        ui, saves = self._ui, self._saves
        try:
            with ui.pc.on_keys({"F8": self._offer_to_resign}):
                while (match := saves.ledger.match) is not None:
                    if saves.hand is None:
                        await self._next_hand(match)
                    hand = await play_hand(ui, self._progress)
        except _Resigned:
            return self._progress.resign()
        return hand.counted()

    async def _what_next(self, match: Match, waiting: _Plan) -> _Plan | None:
        """Ends the match, and asks about another. A quick game may have waited for this one."""
        ui = self._ui
        await end_match(ui, match)
        levels = rungs(match, ui.level)
        # Y leads to a second question, which today's button for a quick game goes round.
        again = Choice("Again" if match.quick and not ui.stage.in_1987 else "Y", "Play again")
        others = (*[REVIEW] * self._progress.can_review, _NEW_GAME)
        key = await self._another(again, others, levels)
        if key == "N":
            return None
        if key == "Y" and waiting.quick:
            return waiting
        if key == "Y":
            words = Words("Keep the same options?", "THE SAME OPTIONS")
            key = await ui.ask(words, Choice("Y", "Keep them"), Choice("N", "Change"), also=levels)
        if key == "N":
            return _Plan()
        quick = match.options.game if match.quick else None
        return _Plan(quick, same_again=True, ladder=levels.get(key, match.ladder))

    async def _another(
        self, again: Choice, others: tuple[Choice, ...], levels: dict[str, str]
    ) -> str:
        words, leaving = Words("", "ANOTHER MATCH"), Choice("N", "Quit")
        while True:
            shown = (leaving,) if self._ui.stage.in_1987 else others
            if (key := await self._ui.ask(words, again, *shown, also=levels)) != _NEW_GAME.key:
                return key
            await self._new_game()

    async def _offer_to_resign(self) -> None:
        if self._saves.ledger.match is not None and await self._resigns("Resign the match?"):
            raise _Resigned

    async def _resigns(self, question: str) -> bool:
        match = self._saves.ledger.match
        assert match is not None
        loss = f"It counts as a loss{', and you pay the bet' * bool(match.options.stake)}."
        self._ui.sound(sounds.QUESTION)
        return await confirm(self._ui.pc, question, loss, keep="Keep playing", lose="Resign")

    async def _next_hand(self, match: Match) -> None:
        """The last hand's count is still on the screen."""
        ui, progress = self._ui, self._progress
        review, replays = [REVIEW] * progress.can_review, False
        if match.last and match.quick and progress.finished:
            choices = (Choice("Enter", "Next hand", "main"), *review)
            await ui.choose(Question(Words("", "NEXT HAND (ENTER)?"), choices), (" ", "Y"))
        elif match.last and not match.quick:
            words = Words("", "THE SAME DEAL AGAIN")
            key = await ui.ask(words, Choice("N", "Next hand"), Choice("Y", "Replay"), *review)
            replays = key == "Y"
        if replays:
            words = Words("Switch hands with the computer?", "SWITCH HANDS WITH ME")
            key = await ui.ask(words, Choice("N", "Same hands"), Choice("Y", "Switch hands"))
            progress.replay(switch=key == "Y")
        else:
            progress.deal()
        await show_deal(ui, progress.hand)


async def _farewell(ui: UI) -> None:
    """Today's face has none, unless something could not be saved."""
    pc, trouble = ui.pc, ui.saves.keeper.trouble
    news = "THE BONES WILL KEEP."
    silence(pc)
    if trouble is not None:
        news = f"I COULD NOT SAVE: {trouble.upper()}."
    elif pc.aids:
        return
    elif ui.saves.ledger.match is not None:
        news = "OUR MATCH IS SAVED. I PROMISE NOT TO PEEK."
    draw_farewell(pc, news, ui.stage.border)
    ui.sound((*sounds.QUESTION, (0, 0.05), *sounds.EXIT))
    await pc.sleep(_FAREWELL_SECONDS * (1 if trouble is None else 3))
