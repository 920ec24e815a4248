"""The window as the desktop sees it: its place and size, full screen, and staying in front."""

from typing import NamedTuple

from retrotoys.host.errors import UserError
from retrotoys.host.window import sdl
from retrotoys.host.window.desktop import placement, x11
from retrotoys.host.window.desktop.display import open_display
from retrotoys.host.window.desktop.placement import Area, Place
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND
from retrotoys.resources import icon

_SETTLES_IN = SECOND // 2  # A desktop may take this long to change a window's size.
_GUARD_INTERVAL = SECOND


class WindowOptions(NamedTuple):
    title: str
    name: str  # The window's class, its desktop entry and its icon all have this name.
    kiosk: bool
    fullscreen: bool
    display: int | None  # Displays count from 1.
    place: Place | None


class Frame:
    def __init__(self, options: WindowOptions) -> None:
        open_display(options.name)
        self.is_kiosk, self.is_fullscreen, self.is_minimised = options.kiosk, False, False
        self.has_switched = False  # It has entered or left full screen since it opened.
        self.settles_at = 0  # Until then, the desktop may still be answering a request.
        self.x_server = x11.connect()
        self._fills_by_hand = False  # With no window manager, full screen is done by resizing.
        self._is_switching = False  # During a switch, the desktop's reports cannot be trusted.
        self._has_changed = False
        self._guard_due = 0
        try:
            self._open(options)
        except pygame.error as error:
            raise UserError(f"cannot open a window: {error}") from None
        if options.fullscreen:
            self._switch(True, 0)
        if options.kiosk:
            self.window.always_on_top = self.window.grab_keyboard = self.window.grab_mouse = True

    def _open(self, options: WindowOptions) -> None:
        screens = _screens_to_use(options.display, self.x_server)
        first = screens[0].centre(*placement.first_size(screens[0]))
        area = placement.fitted(options.place.area, screens) if options.place else first
        self.window = pygame.Window(
            options.title, area[2:], area[:2], resizable=True, allow_high_dpi=True, hidden=True
        )
        x11.set_plain_title(self.window, options.title)
        self.window.minimum_size = placement.SMALLEST
        self.window.set_icon(pygame.image.load(icon(options.name, ".png")))
        self.window.show()
        # Under sway, a window that has no surface yet is refused full screen.
        scale = self.window.get_surface().width / self.window.size[0]
        if scale != 1 and not options.place:
            area = screens[0].centre(*placement.first_size(screens[0], scale))
        self._move_to(area)  # Without this it creeps down by a title bar at each start.
        self.place = self.first_place = Place(area, bool(options.place and options.place.maximised))
        if self.place.maximised:
            self.window.maximize()

    def close(self) -> None:
        self._note_place()
        self.window.destroy()
        if self.x_server:
            self.x_server.close()
        pygame.display.quit()

    def set_fullscreen(self, wanted: bool, now: int) -> None:
        if wanted != self.is_fullscreen:
            self._note_place()
            self._switch(wanted, now)
            self.has_switched = True

    def _switch(self, wanted: bool, now: int) -> None:
        self.is_fullscreen, self.settles_at = wanted, now + _SETTLES_IN
        self._is_switching = self._has_changed = True
        if self.x_server and (self._fills_by_hand or self.x_server.is_bare()):
            self._fills_by_hand = wanted
            self._move_to(self._own_monitor(self.x_server) if wanted else self.place.area)
        elif self.x_server:
            self.x_server.ask_for_fullscreen(sdl.x11_id(self.window), wanted)
        else:
            sdl.ask_for_fullscreen(self.window, wanted)
            if self.place.maximised and not wanted:  # SDL forgets that it was maximised.
                self.window.maximize()

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_minimised = True
        elif event.type in (*sdl.RESHOWN, pygame.WINDOWEXPOSED):
            self.is_minimised = False
        if event.type in (*sdl.RESHOWN, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._has_changed = True
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._guard_due = 0

    def follow_desktop(self, now: int) -> bool:
        """Returns whether the desktop has changed full screen by itself, or has refused to."""
        if now >= self._guard_due:
            self._guard_due = now + _GUARD_INTERVAL
            self._cover_monitor()
            if self.is_kiosk:
                self._stay_in_front()
        if not self._has_changed or now < self.settles_at:
            return False
        was, self.is_fullscreen = self.is_fullscreen, self._is_really_fullscreen()
        if self._is_switching and not (self.is_fullscreen or self.is_minimised):
            self._come_into_sight()
        self._is_switching = self._has_changed = False
        self.has_switched |= self.is_fullscreen != was
        self._note_place()
        return self.is_fullscreen != was

    def _cover_monitor(self) -> None:
        """Follows a change of resolution, where there is no window manager to do so."""
        if self.x_server and self._fills_by_hand:
            monitor = self._own_monitor(self.x_server)
            if self._area() != monitor:
                self._move_to(monitor)

    def _stay_in_front(self) -> None:
        if self.is_minimised:
            self.window.restore()
        if self._fills_by_hand:
            self.window.focus()  # This raises it. Nothing tells us when it is covered.
            self.window.focus(input_only=True)
        elif not self.window.focused:
            self.window.focus()

    def _come_into_sight(self) -> None:
        """Moves the window if leaving full screen has put it on a monitor that has gone."""
        screens = self.x_server.monitors() if self.x_server else _screens_to_use(None, None)
        if not any(map(self._area().shared_with, screens)):
            self._move_to(placement.fitted(self._area(), screens))

    def _is_really_fullscreen(self) -> bool:
        if self.x_server:
            return self._fills_by_hand or self.x_server.is_fullscreen(sdl.x11_id(self.window))
        if sdl.library():
            return bool(sdl.flags(self.window) & sdl.FULLSCREEN)
        return self.is_fullscreen

    def _note_place(self) -> None:
        if self._is_switching or self.is_minimised:
            return
        if not (self.is_fullscreen or self._is_really_fullscreen()):
            maximised = bool(sdl.flags(self.window) & sdl.MAXIMISED)
            self.place = Place(self.place.area if maximised else self._area(), maximised)

    def _own_monitor(self, server: x11.Server) -> Area:
        return placement.screen_of(self.place.area, server.monitors())

    def _area(self) -> Area:
        return Area(*self.window.position, *self.window.size)

    def _move_to(self, area: Area) -> None:
        self.window.size, self.window.position = area[2:], area[:2]


def _screens_to_use(display: int | None, x_server: x11.Server | None) -> list[Area]:
    screens = [Area(*bounds) for bounds in sdl.usable_screens()]
    if x_server:  # One output may be divided into monitors, which SDL does not see.
        screens = max(screens, x_server.monitors(), key=len)
    if display is None:
        return screens
    if display > len(screens):
        have = "there is only 1" if len(screens) == 1 else f"they are 1 to {len(screens)}"
        raise UserError(f"there is no display {display}; {have}", 2)
    return [screens[display - 1]]
