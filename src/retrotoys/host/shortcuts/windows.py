"""Shortcuts for the Start menu and the desktop of Windows."""

import ctypes
import sys
from pathlib import Path

from retrotoys.host.disk.folder import hides_appdata
from retrotoys.host.errors import UserError
from retrotoys.host.shortcuts.shortcut import DESCRIPTION, Plan, Shortcut, Target


def plan(targets: list[Target], program: list[str], home: Path, menu: Path, desktop: Path) -> Plan:
    from retrotoys.host.shortcuts.shell_link import shell_link

    # The Start menu is in AppData too.
    folders = [desktop] if hides_appdata() else [menu / "retrotoys", desktop]
    shortcuts, icons = [], {}
    for target in targets:
        icon = home / f"{target.name}.ico"
        icons[icon] = target.icon(".ico")
        for folder in folders:
            path = folder / f"{target.title}.lnk"
            link = shell_link(
                str(folder), target.command(program), DESCRIPTION, str(icon), target.name
            )
            shortcuts.append(Shortcut(path, {path: link}))
    return Plan(shortcuts, icons, [home, menu / "retrotoys"])


if sys.platform == "win32":
    _PROGRAMS, _DESKTOP = 0x02, 0x10
    _CREATE = 0x8000
    _MAX_PATH = 260

    def menu_and_desktop() -> tuple[Path, Path]:
        """Asks Windows for the two folders, since OneDrive, for example, moves the desktop."""
        return _shell_folder(_PROGRAMS), _shell_folder(_DESKTOP)

    def _shell_folder(number: int) -> Path:
        path = ctypes.create_unicode_buffer(_MAX_PATH)
        if ctypes.windll.shell32.SHGetFolderPathW(None, number | _CREATE, None, 0, path):
            raise UserError("Windows does not say where the Start menu and the desktop are")
        return Path(path.value)

    def join_task_bar_button(name: str) -> None:
        """Groups our window with the shortcut of that name, and not with Python's."""
        # A bundle is a program of its own, and its installer's shortcuts carry no such name.
        if not getattr(sys, "frozen", False):
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(name)
