"""A message box, for failures that nobody would see on standard error.

The desktop icons keep a copy of this file, so that they can report that retrotoys itself has been
removed. It must therefore import nothing from the package.
"""

import sys

FROM_ICON = "--from-icon"
_TITLE = "retrotoys"
_WIDTH = 76
_MOST_LINES = 24
_WINDOWS_ERROR_ON_TOP = 0x10 | 0x10000
APPLESCRIPT = (
    "osascript",
    *("-e", "on run argv"),
    *("-e", f'display alert "{_TITLE}" message (item 1 of argv) as critical'),
    *("-e", "end run"),
)
# Each of these commands takes the message as its last argument.
_DIALOGS = (
    APPLESCRIPT,
    ("zenity", "--error", "--no-markup", "--title", _TITLE, "--text"),
    ("kdialog", "--title", _TITLE, "--error"),
    ("xmessage", "-center", "-title", _TITLE, "-buttons", "OK:0", "-default", "OK"),
    ("notify-send", "--urgency=critical", _TITLE),
)


def is_wanted(argv: list[str]) -> bool:
    """Whether this was started by a double click. A script or a kiosk has nobody to press OK."""
    options = {word.partition("=")[0] for word in argv}
    if options & {"--script", "--kiosk"}:
        return False
    if FROM_ICON in options or (sys.platform == "win32" and sys.stderr is None):
        return True
    bare_bundle = getattr(sys, "frozen", False) and not argv
    return bare_bundle and not any(s and s.isatty() for s in (sys.stdin, sys.stderr))


def show(message: str) -> None:
    """Waits until the box is closed. Where nothing can show one, it returns at once."""
    import textwrap

    printable = message.encode(errors="replace").decode().replace("\0", "")
    lines = [
        part for line in printable.splitlines() for part in textwrap.wrap(line, _WIDTH) or [""]
    ]
    text = "\n".join(lines[:_MOST_LINES])
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _WINDOWS_ERROR_ON_TOP)
    elif not _shown_by_sdl(text):
        _show_by_program(text)


def _shown_by_sdl(text: str) -> bool:
    try:
        import pygame

        pygame.display.message_box(_TITLE, text, "error")
    except Exception:  # The fault may be in pygame-ce itself.
        return False
    return True


def _show_by_program(text: str) -> None:
    import subprocess

    for dialog in _DIALOGS:
        try:
            # Status 1 means that the box was closed without its button.
            if subprocess.run([*dialog, text], check=False).returncode in (0, 1):
                return
        except OSError:
            continue
