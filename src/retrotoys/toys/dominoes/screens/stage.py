"""Keeps the screen showing the scene. The face and the view are chosen here, and nowhere else."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens import classic, felt, today
from retrotoys.toys.dominoes.screens.felt.paint import set_mode
from retrotoys.toys.dominoes.screens.scene import Comparison, Part, Result, Scene, SetUp, Verdict
from retrotoys.toys.dominoes.screens.today.picture import scrolled

_FIRST_SCREEN_SECONDS = 0.25

View = tuple[Part, ...]


class Stage:
    def __init__(self, pc: PC, scene: Scene, *, real_table: bool = True, border: int = 1) -> None:
        self._pc, self.scene = pc, scene
        self.border = border  # Only the 1987 screen has it.
        self.held_in_1987 = False
        # Each face keeps a view of its own, under the value of `pc.aids`.
        self._real_table = {True: real_table, False: False}
        self._view: View = ()
        self._drawn: dict[Part, object] = {}

    @property
    def real_table(self) -> bool:
        return self._real_table[self._pc.aids]

    @real_table.setter
    def real_table(self, is_real: bool) -> None:
        self._real_table[self._pc.aids] = is_real

    @property
    def in_1987(self) -> bool:
        return self._chosen_view() in (classic.PLAY, classic.SET_UP)

    async def open(self) -> None:
        """Paints the first screen, at 1986's pace."""
        parts = self._parts()
        for part in parts:
            self._draw(part)
            await self._pc.pace(_FIRST_SCREEN_SECONDS / len(parts))

    def show(self, **changes: Any) -> None:
        self.prepare(**changes)
        for part in self._parts():
            self._draw(part)

    def prepare(self, **changes: Any) -> None:
        """Changes the scene, to be drawn with the next change that is shown."""
        self.scene = self.scene._replace(**changes)

    def redraw(self) -> None:
        self._drawn = {}
        self.show()

    def scroll(self, rows: int) -> None:
        """Moves a text picture that is too tall, as far as it goes."""
        if self._view is today.PICTURE:
            self.show(scroll=scrolled(self.scene, today.field_rows(self.scene), rows))

    def tick(self) -> None:
        if self._view in (classic.PLAY, classic.SET_UP):
            classic.draw_clock(self._pc)

    @contextmanager
    def aside(self, *keep: str) -> Iterator[None]:
        """Runs other scenes inside `pc.modal`, and then restores this one."""
        before = self.scene, self._view, dict(self._drawn)
        try:
            with self._pc.modal(*keep):
                yield
        finally:
            self.scene, self._view, self._drawn = before

    def _chosen_view(self) -> View:
        pc, scene = self._pc, self.scene
        is_today = pc.aids or bool(scene.title)
        if isinstance(scene.cover, SetUp):
            return today.PAGE if is_today else classic.SET_UP
        if isinstance(scene.cover, Result):
            return today.PAGE
        if self.held_in_1987 or not (is_today or self.real_table):
            return classic.PLAY
        if isinstance(scene.cover, Verdict | Comparison):
            return today.PAGE
        if not (self.real_table or scene.title == today.LESSON):
            return today.CHAINS
        return today.PICTURE if pc.mono or pc.settings.text else felt.TABLE

    def _parts(self) -> View:
        """Sets the screen's mode for this scene, and returns the parts of its view."""
        if (view := self._chosen_view()) is not self._view:
            self._view, self._drawn = view, {}
            if view is felt.TABLE:
                set_mode(self._pc)
            else:
                self._pc.screen()
                self._pc.border = self.border if self.in_1987 else 0
        return view

    def _draw(self, part: Part) -> None:
        shown = part.shows(self.scene)
        if part not in self._drawn or self._drawn[part] != shown:
            self._drawn[part] = shown
            part.draw(self._pc, self.scene)
