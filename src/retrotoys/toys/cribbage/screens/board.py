"""The board, in whichever face is wanted. This is the one place that chooses between them."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.screens.original.board import OriginalBoard
from retrotoys.toys.cribbage.screens.original.graphics_board import GraphicsBoard
from retrotoys.toys.cribbage.screens.original.text_board import TextBoard
from retrotoys.toys.cribbage.screens.painting import Painting, finish
from retrotoys.toys.cribbage.screens.scene import Scene, Step
from retrotoys.toys.cribbage.screens.style import is_wide
from retrotoys.toys.cribbage.screens.today.board import TodaysBoard


class Board:
    def __init__(self, pc: PC, *, is_ours: bool = False, has_bar: bool = True) -> None:
        """A board that `is_ours`, as the lesson's is, always has today's face."""
        self._pc, self._is_ours = pc, is_ours
        self._original = TextBoard(pc) if is_wide(pc) else GraphicsBoard(pc)
        self._todays = TodaysBoard(pc, has_bar=has_bar)
        self._scene: Scene | None = None
        self.is_unsaved = False

    @property
    def face(self) -> OriginalBoard | TodaysBoard:
        return self._todays if self._is_ours or self._pc.aids else self._original

    def lay_out(self) -> Painting:
        self._scene = None
        return self.face.lay_out()

    def painting(self, scene: Scene) -> Painting:
        self._scene = scene._replace(is_unsaved=self.is_unsaved)
        return self.face.painting(self._scene)

    def show(self, scene: Scene) -> None:
        finish(self.painting(scene))

    def show_halt(self) -> None:
        if self._scene:
            self.face.show_halt(self._scene)

    def redraw(self) -> None:
        """Draws it all again, after the face has changed."""
        finish(self.face.lay_out())
        if scene := self._scene:
            if scene.is_face_up:
                finish(self.face.painting(scene._replace(step=Step.TURN)))
            self.show(scene)
