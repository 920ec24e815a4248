"""The play area: the table in either of its two views, and the bones around it."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.options import Game, Mode
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Play
from retrotoys.toys.dominoes.screens import racks
from retrotoys.toys.dominoes.screens.chains import draw_chains
from retrotoys.toys.dominoes.screens.inks import inks_for

if TYPE_CHECKING:
    from retrotoys.toys.dominoes.screens.picture import Picture

_ENDS, _ENDS_ON_BOX = (8, 70), (4, 11)


class Scene(NamedTuple):
    position: Position
    picked: Collection[Bone] = ()  # in your hand
    letters: Mapping[End, str] = {}
    revealed: bool = False  # the computer's hand
    flash: bool = False  # the bone just played


class Board:
    def __init__(self, pc: PC) -> None:
        self._pc, self._inks = pc, inks_for(pc)
        self._picture: Picture | None = None
        self._scene: Scene | None = None  # None while something else has the play area
        self._drawn: dict[str, object] = {}

    def show(self, scene: Scene) -> None:
        """Draws the parts that differ from the scene before."""
        pc, inks, position = self._pc, self._inks, scene.position
        self._scene = scene
        # The picture takes the top rows too, unless bones lie face up there.
        roomy = self._picture and position.options.mode is Mode.NORMAL and not scene.revealed
        if self._changed("yours", position.hands[0], scene.picked):
            racks.draw_yours(pc, inks, position.hands[0], scene.picked)
        others = (position.hands[1], position.boneyard, scene.revealed)
        if self._changed("others", *others, roomy) and not roomy:
            racks.draw_others(pc, inks, position, scene.revealed)
        if self._changed("table", position.table, scene.letters, scene.flash, roomy):
            self._draw_table(scene, 5 if roomy else 8)
        counts = f"ME {len(position.hands[1])}  YARD {len(position.boneyard)}"
        centre(pc, 4, (counts if roomy else "").center(20), inks.players[1])

    def vacate(self, top: int = 5, bottom: int = 22) -> None:
        """Clears some rows for another use, until the next `show`."""
        self._scene = None
        self._drawn.clear()
        self._pc.cls(top, bottom)
        centre(self._pc, 4, " " * 20)
        self._mend_score_box()

    def switch_view(self) -> bool:
        """Returns whether the table is now a picture."""
        from retrotoys.toys.dominoes.screens.picture import Picture

        self._picture = None if self._picture else Picture(self._pc, self._inks)
        self._redraw()
        return self._picture is not None

    def scroll(self, across: int, down: int) -> None:
        if self._picture:
            self._picture.scroll(across, down)
            self._redraw()

    def _redraw(self) -> None:
        self._drawn.clear()
        if self._scene:
            self.show(self._scene)

    def _changed(self, part: str, *state: object) -> bool:
        before, self._drawn[part] = self._drawn.get(part), state
        return state != before

    def _draw_table(self, scene: Scene, top: int) -> None:
        pc, inks, position = self._pc, self._inks, scene.position
        special = dict.fromkeys(position.table.spinners, inks.spinner)
        for _, move in reversed(position.moves):
            if isinstance(move, Play):
                ink = inks.latest_spinner if move.bone in special else inks.latest
                special[move.bone] = special[move.bone.turned()] = (
                    inks.flash if scene.flash else ink
                )
                break

        def ink_of(bone: Bone) -> int:
            return special.get(bone, inks.piece)

        if self._picture:
            self._picture.draw(position, top, ink_of, scene.letters)
        else:
            draw_chains(pc, inks, position.table, ink_of, scene.letters)
        self._mend_score_box()
        if position.options.game is not Game.PLAIN:
            ends = f" ENDS: {position.table.ends_sum()} "
            place, width = (_ENDS_ON_BOX, 0) if self._picture else (_ENDS, 11)
            pc.write(*place, ends.ljust(width), inks.title)

    def _mend_score_box(self) -> None:
        """The picture leaves no room for the sum of the ends, which then stands on the box."""
        self._pc.write(*_ENDS_ON_BOX, "═" * 11, self._inks.score_box)
