"""The ways into the prompt."""

from retrotoys.pc import PC
from retrotoys.toys.common.about import About
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dos.power_on import ADVICE, SYSTEM, load_a_file, power_on
from retrotoys.toys.dos.prompt import Menu, Prompt
from retrotoys.toys.dos.teletype import PROMPT, Teletype
from retrotoys.toys.library import Library


async def main(pc: PC, library: Library, menu: Menu | None, *, from_cold: bool) -> None:
    """Runs until EXIT or, if there is no `menu` to open, until MENU."""
    await show_notices(pc)
    screen = await _switch_on(pc, from_cold=from_cold)
    await Prompt(pc, screen, library, menu).run()


async def demo(library: Library, game: About, pc: PC) -> None:
    """A kiosk's reel: the PC is switched on, and somebody unseen looks for a game and starts it."""
    screen = await _switch_on(pc, from_cold=True)
    prompt = Prompt(pc, screen, library, None)
    await _type_by_itself(pc, screen, "dir")
    await prompt.obey("dir")
    name = next(file.stem for file in prompt.diskette.programs if file.game is game)
    await _type_by_itself(pc, screen, name)
    await load_a_file(pc, screen)
    pc.screen()
    if game.demo:
        await game.demo(pc)


async def _switch_on(pc: PC, *, from_cold: bool) -> Teletype:
    screen = Teletype(pc)
    screen.reset()
    if from_cold and pc.settings.show:
        await power_on(pc, screen)
    screen.announce(SYSTEM, ADVICE, "")
    return screen


async def _type_by_itself(pc: PC, screen: Teletype, line: str) -> None:
    screen.put(PROMPT)
    await pc.sleep(2)
    fingers = pc.dice("typing", line)
    for letter in line:
        screen.put(letter)
        await pc.sleep(0.12 + fingers.below(20) / 100)
    await pc.sleep(0.6)
    screen.new_line()
