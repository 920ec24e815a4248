"""Where a toy is waiting, read from its suspended calls and never from its picture.

The calls tell which program is in front, however it was started, and the PC in them tells its face.
"""

from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from retrotoys.pc.guest import Guest
from retrotoys.pc.program import Program
from retrotoys.toys.dominoes.play import sitting
from retrotoys.toys.dominoes.screens import classic

_TOYS, _KIT, _PC = "retrotoys.toys.", "retrotoys.toys.common.", "retrotoys.pc."
# Whatever is shown from within these modules is an original's screen, in either face.
ORIGINALS = ("common.pager", "dominoes.play.show")


class Call(NamedTuple):
    module: str  # A module of `retrotoys.toys` is named without that prefix.
    function: str
    line: int


class Whereabouts(NamedTuple):
    program: str  # This is a folder of `retrotoys.toys`, or "toy" for any other program.
    has_aids: bool
    calls: tuple[Call, ...]  # They start at the latest trap, so the menu is one place everywhere.
    reads_a_key: bool

    def is_in(self, module: str, function: str = "") -> bool:
        return any(call.module == module and function in ("", call.function) for call in self.calls)

    @property
    def is_original(self) -> bool:
        return self.program == "dos" or any(map(self.is_in, ORIGINALS))


def whereabouts(running: Program) -> Whereabouts:
    program, has_aids, reads_a_key, calls = "toy", False, False, list[Call]()
    frames = list(_frames(running))
    for frame in frames:
        module, function = frame.f_globals["__name__"], frame.f_code.co_name
        if not module.startswith(_PC):
            calls.append(Call(module.removeprefix(_TOYS), function, frame.f_lineno))
            if module.startswith(_TOYS) and not module.startswith(_KIT):
                program = calls[-1].module.partition(".")[0]
        elif function in ("_run_trap", "attend"):
            calls.clear()
        elif function in ("_wait", "pace"):
            has_aids = frame.f_locals["self"].aids
            reads_a_key = frame.f_locals.get("for_key", False)
    has_aids = has_aids and not any(map(_is_a_demo_in_1987, frames))
    return Whereabouts(program, has_aids, tuple(calls), reads_a_key)


def _is_a_demo_in_1987(frame: FrameType) -> bool:
    """The kiosk's demo of Dominoes has the aids throughout, but opens on the original's screen."""
    ui = frame.f_locals.get("ui") if frame.f_code is sitting.demo.__code__ else None
    return ui is not None and ui.stage._view is classic.PLAY


def _frames(program: Program) -> Iterator[FrameType]:
    """The suspended calls from the outermost in, which go on into a program's guest."""
    waiting: Any = program._coroutine
    while frame := getattr(waiting, "cr_frame", None):
        yield frame
        waiting = waiting.cr_await
        if frame.f_code is Guest.attend.__code__:
            waiting = frame.f_locals["self"].program._coroutine
