"""The window as a front end: its picture and sound, and its keys, mouse and pads."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from retrotoys.host.errors import reason
from retrotoys.host.live.controls import Paste, Switch
from retrotoys.host.live.front_end import Input
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.loop import BRIEF_SLEEP
from retrotoys.host.signals import Signals
from retrotoys.host.window import sdl
from retrotoys.host.window.desktop.frame import Frame
from retrotoys.host.window.input import second_enter
from retrotoys.host.window.input.gamepads import BUTTONS, Gamepads
from retrotoys.host.window.input.keys import Keyboard
from retrotoys.host.window.input.knobs import Knobs
from retrotoys.host.window.input.pointer import Pointing
from retrotoys.host.window.picture.canvas import Canvas
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.disk import DiskError
from retrotoys.pc.keyboard import BLUR, NUDGE
from retrotoys.pc.machine import SECOND, Machine, earliest
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Banner, Video

if TYPE_CHECKING:
    from retrotoys.host.window.sound.audio import Audio

_MESSAGE_TIME = 3 * SECOND
_SECOND_ENTER_TIME = 6 * SECOND
# Whatever an event sets going, such as a message or a switch to full screen, ends within this time.
_WAKEFUL_TIME = 6 * SECOND
_PAD_POLL_SECONDS = 1 / 30
_DRAG_SECONDS = 0.4
_LAST_NOTE_SECONDS = 0.3


class WindowFront:
    LONGEST_SLEEP = 4 * SECOND
    WANTED_LATER = ("retrotoys.host.window.sound.*", "retrotoys.host.window.picture.*")

    def __init__(
        self, machine: Machine, frame: Frame, folder: Path, signals: Signals, *, second_enter: bool
    ) -> None:
        """With `second_enter`, an Enter that lands in the terminal skips the startup show."""
        self._machine, self._frame, self._canvas = machine, frame, Canvas(frame.window)
        self._folder, self._second_enter = folder, second_enter
        self._keyboard = Keyboard(frame.x_server.keys_repeat) if frame.x_server else Keyboard()
        self._pointing, self._pads, self._knobs = Pointing(frame.window), Gamepads(), Knobs(machine)
        self._audio: Audio | None = None
        self._message: Banner | None = None
        self._message_ends = 0
        self._blur_due: int | None = None
        self._signals, self._stirred_at = signals, machine.now
        pygame.key.start_text_input()

    def close(self) -> None:
        self._save_knobs(at_once=True)
        if not self._frame.is_minimised:
            self._canvas.switch_off()
        if self._audio:  # A toy that ends on a note must not lose the end of it.
            time.sleep(min(self._audio.seconds_behind(), _LAST_NOTE_SECONDS))
            self._audio.device.end()

    def show(self, video: Video, highlight: Spot | None) -> int | None:
        now, settings, frame = self._machine.now, self._machine.settings, self._frame
        frame.set_fullscreen(frame.is_kiosk or settings.fullscreen, now)
        # Desktops ignore gamepads, and would blank the screen in the middle of a game.
        pygame.display.set_allow_screensaver(not (frame.is_kiosk or self._pads.are_in_use(now)))
        self._pointing.settings = settings
        self._save_knobs(at_once=False)
        video = video.under(self._message if now < self._message_ends else None)
        is_wakeful = frame.is_kiosk or now < self._stirred_at + _WAKEFUL_TIME
        return earliest(
            now + BRIEF_SLEEP if is_wakeful else None,
            None if frame.is_minimised else self._canvas.show(video, highlight, now, settings),
            self._sound(),
            self._keyboard.repeat_due,
            self._pads.repeat_due,
        )

    def _save_knobs(self, *, at_once: bool) -> None:
        try:
            self._knobs.save(at_once=at_once)
        except DiskError as why:
            self._say(f"Cannot save the settings: {why}")

    def _say(self, message: str) -> None:
        self._message = Banner(25, (message,))
        self._message_ends = self._machine.now + _MESSAGE_TIME

    def _sound(self) -> int | None:
        """Keeps the sound going. Its code is imported at the first tone, for a quicker start."""
        if self._audio is None and self._machine.speaker.tones and (library := sdl.library()):
            from retrotoys.host.window.sound.audio import Audio
            from retrotoys.host.window.sound.audio_device import AudioDevice

            self._audio = Audio(self._machine, AudioDevice(library))
        return self._audio.follow(minimised=self._frame.is_minimised) if self._audio else None

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while True:
            self._pads.poll(self._machine.now)
            left = end - (began := time.monotonic())
            nap = min(left, _PAD_POLL_SECONDS if self._pads.any_attached else BRIEF_SLEEP / SECOND)
            if sdl.wait_for_event(nap) or nap == left or self._signals.received:
                break
        # These systems freeze a program while its window is dragged, so the game is paused.
        if pygame.display.get_driver() in ("windows", "cocoa"):
            pygame.event.pump()
            if time.monotonic() - began > max(nap, 0) + _DRAG_SECONDS:
                self._blur_due = self._machine.now

    def inputs(self) -> Iterator[Input]:
        now, events = self._machine.now, pygame.event.get()
        watching = self._second_enter and now < _SECOND_ENTER_TIME
        if watching and second_enter.enter_was_pressed():
            self._second_enter = False
            yield Switch("show", False)
        for event in events:
            self._notice(event)
        if self._frame.follow_desktop(now) and not self._frame.is_kiosk:
            yield Switch("fullscreen", self._frame.is_fullscreen)
        for key in (keys := list(self._keyboard.translate(events, now))):
            yield _clipboard() if key is Command.PASTE else key
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                yield Command.CLOSE
            for pointed in self._pointing.translate(event, self._machine.video.columns, now):
                yield from self._knobs.take(pointed, *self._pointing.place())
            yield from self._pads.translate(event, now)
            if self._frame.is_kiosk and _is_unused_press(event, made_keys=bool(keys)):
                yield NUDGE
        yield from self._pointing.hide_when_still(now, fullscreen=self._frame.is_fullscreen)
        yield from self._pads.repeats(now)
        if self._blur_due is not None and self._blur_due <= now:
            self._blur_due = None
            yield BLUR

    def _notice(self, event: pygame.Event) -> None:
        self._stirred_at = self._machine.now
        self._frame.notice(event)
        self._canvas.notice(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            # Some desktops take the focus away for a moment on the way to full screen.
            self._blur_due = max(self._machine.now, self._frame.settles_at)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._blur_due = None

    def copy(self, text: str) -> bool:
        library = sdl.library()
        return bool(library and library.SDL_SetClipboardText(text.encode(errors="replace")) == 0)

    def obey(self, command: Command) -> None:
        if command is Command.SCREENSHOT:
            self._say(self._save_screenshot())

    def _save_screenshot(self) -> str:
        from retrotoys.host.captures import save_screenshot

        machine = self._machine
        self._canvas.show(machine.seen(), None, machine.now, machine.settings)
        try:
            path = save_screenshot(self._canvas.pixels(), self._folder)
        except OSError as error:
            return f"No screenshot: {reason(error)}"
        if self._folder == Path():  # A replay has no data folder.
            return f"{path.name} is in the current folder"
        return f"Saved {path.name} in the data folder"


def _clipboard() -> Paste:
    with suppress(pygame.error, UnicodeDecodeError):
        return Paste(pygame.scrap.get_text())
    return Paste("")


def _is_unused_press(event: pygame.Event, *, made_keys: bool) -> bool:
    """Whether this is a press that means nothing to a toy, but should still wake a kiosk."""
    if event.type == pygame.KEYDOWN:
        return not made_keys
    if event.type == pygame.MOUSEBUTTONDOWN:
        return event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
    return event.type == pygame.CONTROLLERBUTTONDOWN and event.button not in BUTTONS
