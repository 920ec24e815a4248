"""A numbered deal, from the shuffle to its result. A waiting match is left alone."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

from retrotoys.pc import Choice
from retrotoys.toys.common.about import About
from retrotoys.toys.common.calendar import pick_day
from retrotoys.toys.common.deals import Outcome, deal_of_the_day, run_of_days
from retrotoys.toys.common.sharing import SHARE, against_challenge, share, share_button
from retrotoys.toys.dominoes import computer
from retrotoys.toys.dominoes.play.endings import REVIEW
from retrotoys.toys.dominoes.play.hand import READING_SECONDS, play_hand, show_deal
from retrotoys.toys.dominoes.play.progress import Progress
from retrotoys.toys.dominoes.play.ui import UI
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.numbered import LEVEL
from retrotoys.toys.dominoes.saves.deals import Deals
from retrotoys.toys.dominoes.screens.scene import Question, Result, Words

TODAY, _REPEAT = Choice("T", "Today's deal"), Choice("S", "Repeat")
_GAME = About("dominoes", title="Dominoes")  # A shared line and its link name this.
_SECONDS_BETWEEN_SLICES = 0.04


class DealWanted(Exception):
    """A day's deal that has been finished opens on its result, unless it is wanted `to_play`."""

    def __init__(self, number: int, *, to_play: bool = False, to_review: bool = False) -> None:
        self.number, self.to_play, self.to_review = number, to_play, to_review


def todays_deal(ui: UI) -> NoReturn:
    raise DealWanted(deal_of_the_day(ui.pc.clock().date()))


class DealProgress(Progress):
    """Keeps its hand among the deals. Once that is over, it has an `outcome`."""

    def __init__(self, ui: UI, deals: Deals, wanted: DealWanted) -> None:
        super().__init__(ui)
        self.deals, self.level_played, deal = deals, LEVEL, wanted.number
        self._game = deals.game_of(deal) or deals.new_game(deal, ui.pc.clock().date())
        self._par: int | None = None
        self._slices = self._work_out_par()
        self.outcome = None if wanted.to_play else deals.days.outcomes.get(deal)
        self.finished = deals.finished_hand(deal) if self.outcome else None

    @property
    def open_hand(self) -> Hand | None:
        return None if self.outcome else self._game.hand

    @property
    def hint_warning(self) -> str:
        counts = self._ui.pc.has_past and not (self._game.helped or self._game.is_repeat)
        return "A hint marks this result as helped. Ask again to have it." * counts

    def keep(self, hand: Hand) -> None:
        self._game = self._game._replace(hand=hand)
        self.deals.keep(self._game)

    async def play(self) -> None:
        is_new = self.deals.game_of(self._game.deal) is None
        self.keep(self.hand)
        self._ui.prepare(is_repeat=self._game.is_repeat)
        with self._working_out_par():
            if is_new:
                self._log_deal(number=self._game.deal)
                await show_deal(self._ui, self.hand)
            await play_hand(self._ui, self)
        await self._pc.sleep(2 * READING_SECONDS)

    @contextmanager
    def _working_out_par(self) -> Iterator[None]:
        """It takes none of the PC's time, so nothing in the game depends on when it is done."""

        def take_a_slice() -> None:
            next(self._slices, None)
            if self._par is not None:
                ticking.close()

        with ExitStack() as ticking:
            ticking.enter_context(self._pc.every(_SECONDS_BETWEEN_SLICES, take_a_slice))
            yield

    def _work_out_par(self) -> Iterator[None]:
        self._par = yield from computer.par(self._game.deal)

    def _close(self, hand: Hand) -> None:
        for _ in self._slices:
            pass
        assert hand.position is not None and self._par is not None
        game, (yours, computers) = self._game._replace(hand=hand), hand.position.scores
        self.outcome = Outcome(yours - computers, self._par, game.helped, game.is_repeat)
        self.deals.count(game, self.outcome, self._pc.clock().date())

    def _log_ending(self, hand: Hand) -> None:
        assert self.outcome is not None
        result, par, helped, repeat, _ = self.outcome
        marks = {"helped": helped, "repeat": repeat}
        self._log(
            "deal_end", deal=hand.serial, player=self._pc.player, result=result, par=par, **marks
        )


async def play_deal(ui: UI, progress: DealProgress, wanted: DealWanted) -> str:
    """Plays the deal unless it is over, and shows its result. Returns Y to go on, or N to quit."""
    pc, deal = ui.pc, wanted.number
    pc.want_aids()
    ui.prepare(deal=deal, is_repeat=False, level=LEVEL)
    if was_in_play := progress.outcome is None:
        await progress.play()
    outcome = progress.outcome
    assert outcome is not None
    run = run_of_days(progress.deals.days.played, pc.clock().date()) * pc.has_past
    challenge = against_challenge(str(ui.choices.get("challenge", "")), deal, outcome.score)
    ui.prepare(cover=Result(outcome, challenge, run), demo=False, turn=None)
    if was_in_play:
        await ui.let_it_be_read()
    onward = Choice("Y", "Your match" if ui.saves.ledger.match else "Quick game", "main")
    choices = onward, *[REVIEW] * progress.can_review, *share_button(pc), _REPEAT
    key = "R" * wanted.to_review
    while key not in ("Y", "N"):
        if key == _REPEAT.key:
            raise DealWanted(deal, to_play=True)
        if key == "R":
            await pc.press(REVIEW.key)
        if (key := await ui.choose(Question(Words(), choices), ("N", "R"))) == SHARE.key:
            key = await _share(ui, deal, outcome)
    return key


async def show_calendar(ui: UI, deals: Deals) -> None:
    """A day with a result opens its review, and any other its deal."""
    days, chosen = deals.days, ui.pc.clock().date()
    while True:
        key, chosen = await pick_day(ui.pc, {Choice("Enter", "The day's deal"): days}, chosen)
        deal, outcome = deal_of_the_day(chosen), days.on(chosen)
        if key == "Esc":
            return
        if key != SHARE.key or outcome is None:
            raise DealWanted(deal, to_review=outcome is not None)
        await _share(ui, deal, outcome)


async def _share(ui: UI, deal: int, outcome: Outcome) -> str:
    with ui.pc.modal("F1", "F7", "Tab"):
        return await share(ui.pc, _GAME, deal, outcome)
