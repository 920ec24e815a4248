"""A sitting, from the first question to the farewell."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from retrotoys.pc import PC, SECOND, Choice
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.asking import confirm
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes.play.endings import REVIEW, end_hand, end_match, rungs
from retrotoys.toys.dominoes.play.hand import play_out, set_table, settle_deal, show_deal
from retrotoys.toys.dominoes.play.new_game import NewGame, choose_game
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.scores import show_scores
from retrotoys.toys.dominoes.play.set_up import agree_options, clear_table
from retrotoys.toys.dominoes.play.ui import UI, Quit
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.match import Hand, Match
from retrotoys.toys.dominoes.rules.options import QUICK_GAMES, USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import draw_farewell
from retrotoys.toys.dominoes.screens.scene import Question, SetUp, Words

_FAREWELL_SECONDS = 1.2
_SECONDS_IN_1987 = 12  # The kiosk's demo then goes on at the real table.
_RESUMED = Words("Back where you left off.", "BACK TO WHERE WE LEFT OFF.")
_NEW_GAME = Choice("G", "New game")


class _Resigned(Exception):
    pass


class _Plan(NamedTuple):
    """How the next match is to begin."""

    quick: Game | None = None  # Without a quick game, the questions are asked.
    same_again: bool = False
    ladder: str | None = None


async def play(pc: PC, choices: Choices, *, quick: bool, lesson: bool) -> None:
    with dominoes_keeper(pc) as keeper:
        saves = Saves(keeper)
        ui = UI(pc, saves, choices)
        sitting = _Sitting(ui, Progress(ui))
        with suppress(Quit), ui.attended(sitting.entries):
            sitting.set_scene(goes_straight_in=quick or lesson)
            keeper.save()
            await ui.stage.open()
            await show_notices(pc, "F7")
            if not lesson or await sitting.teach():
                await sitting.play_matches(
                    _Plan(ui.remembered.value.game if quick or lesson else None)
                )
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
        if goes_straight_in or (match and match.quick):
            ui.pc.want_aids()

    def entries(self) -> list[Entry]:
        """Lists what the menu has to offer now, besides what it has on every screen."""
        ui, ledger = self._ui, self._saves.ledger
        is_setting_up = isinstance(ui.stage.scene.cover, SetUp)
        scores = partial(ui.visit, partial(show_scores, ui.pc, ledger))
        applies = {
            Entry("N", "New game", self._new_game): True,
            Entry("L", "Lesson", self._lesson): True,
            Entry("S", "Scores", scores): ui.pc.has_past,
            Entry("F6", "Review", self._review): self._progress.can_review and not is_setting_up,
            Entry("F9", "Next level"): is_setting_up,
            Entry("F8", "Resign the match", self._offer_to_resign): ledger.match is not None,
        }
        return [entry for entry, does in applies.items() if does]

    async def play_matches(self, plan: _Plan | None) -> None:
        """A saved match comes before the plan."""
        while plan is not None:
            try:
                if self._saves.ledger.match is None:
                    await self._begin_match(plan)
                    plan = _Plan()
                with self._ui.pc.on_keys({"F6": self._review}):
                    plan = await self._what_next(await self._play_match(), plan)
            except NewGame as chosen:
                if self._saves.ledger.match is not None:
                    self._progress.resign()
                plan = _Plan(chosen.game)

    async def teach(self) -> bool:
        from retrotoys.toys.dominoes.play.lesson import teach

        return await teach(self._ui)

    async def _lesson(self) -> None:
        if await self.teach() and self._saves.ledger.match is None:
            raise NewGame(Game.FIVES)

    async def _review(self) -> None:
        from retrotoys.toys.dominoes.play.review import step_through

        await step_through(self._ui, self._progress)

    async def _new_game(self) -> None:
        """An unfinished match is resigned only once another game has been chosen."""
        if self._saves.ledger.match is None or await self._resigns("Resign this match first?"):
            await self._ui.visit(partial(choose_game, self._ui))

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
                    hand = await self.play_hand()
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

    async def play_hand(self) -> Hand:
        ui, progress = self._ui, self._progress
        set_table(ui, progress.hand)
        if progress.hand.leader is None:
            await settle_deal(ui, progress)
        news = Words()
        if progress.hand.position and progress.hand.position.moves:
            news = _RESUMED
        elif progress.hand.leader is Player.COMPUTER:
            news = Words("The computer leads.", "THE LEAD FALLS TO ME.")
        ui.say(news, note=Words())
        hand = await play_out(ui, progress, news)
        await end_hand(ui, hand)
        return hand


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
