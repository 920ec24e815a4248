"""Keeps the screen showing the scene, in the view that suits it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens import classic, felt
from retrotoys.toys.dominoes.screens.scene import Part, Scene, SetUp

_FIRST_SCREEN_SECONDS = 0.25


class Stage:
    def __init__(self, pc: PC, scene: Scene) -> None:
        self._pc, self.scene = pc, scene
        # This is the text screen's border. In graphics the border is the felt.
        self.border = pc.border
        self.on_felt = False
        self._drawn: dict[Part, object] = {}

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
        prompt = self.scene.prompt
        for key in filter(None, (self.scene.way_out, prompt.harmful if prompt else "")):
            self._pc.guard(key)

    def prepare(self, **changes: Any) -> None:
        """Changes the scene, to be drawn with the next change that is shown."""
        self.scene = self.scene._replace(**changes)

    def scroll(self, rows: int) -> None:
        """Moves a text picture that is too tall, as far as it goes."""
        if self.scene.real_table and not self.on_felt:
            self.show(scroll=classic.scrolled(self.scene, rows))

    def tick(self) -> None:
        if not self.on_felt:
            classic.draw_clock(self._pc)

    @contextmanager
    def aside(self, *keep: str) -> Iterator[None]:
        """Runs other scenes inside `pc.modal`, and then restores this one."""
        before = self.scene, self.on_felt, dict(self._drawn)
        try:
            with self._pc.modal(*keep), self._pc.every(1, self.tick):
                yield
        finally:
            self.scene, self.on_felt, self._drawn = before

    def _parts(self) -> tuple[Part, ...]:
        """Sets the screen's mode for this scene, and returns the parts of its view."""
        pc, scene = self._pc, self.scene
        setting_up = isinstance(scene.cover, SetUp)
        on_felt = scene.real_table and not (setting_up or pc.mono or pc.settings.text)
        if on_felt != self.on_felt:
            self.on_felt, self._drawn = on_felt, {}
            if on_felt:
                felt.set_mode(pc)
            else:
                pc.screen()
                pc.border = self.border
        parts = felt.PARTS if on_felt else classic.SET_UP_PARTS if setting_up else classic.PARTS
        self._drawn = {part: self._drawn[part] for part in parts if part in self._drawn}
        return parts

    def _draw(self, part: Part) -> None:
        shown = part.shows(self.scene)
        if part not in self._drawn or self._drawn[part] != shown:
            self._drawn[part] = shown
            part.draw(self._pc, self.scene)
