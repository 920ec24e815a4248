"""Puts the shortcuts in place, and takes them away again."""

import sys
from contextlib import suppress
from pathlib import Path

from retrotoys.host import alert
from retrotoys.host.disk.folder import hides_appdata, user_folder
from retrotoys.host.errors import UserError, reason
from retrotoys.host.shortcuts import freedesktop, macos, windows
from retrotoys.host.shortcuts.shortcut import Plan, Shortcut, Target

_STARTER = """

# The desktop icons run this file. `retrotoys shortcuts remove` deletes it.
sys.path.append({package_folder!a})
try:
    from retrotoys.cli import main
except Exception as error:
    message = f"retrotoys does not load ({{error}}). Install it again."
    if is_wanted(sys.argv[1:]):
        show(message)
    sys.exit(message)
sys.exit(main())
"""


def support_folder() -> Path:
    """The icons' own folder. It is not in the data folder, which people may move or delete."""
    if hides_appdata():
        return Path.home() / ".retrotoys-shortcuts"
    return user_folder("retrotoys-shortcuts").absolute()


def plan_here(targets: list[Target]) -> Plan:
    """The shortcuts for this system and this copy of retrotoys."""
    home = support_folder()
    program, support = [_without_console(Path(sys.executable))], {}
    if not getattr(sys, "frozen", False):
        source = Path(alert.__file__)
        starter = _STARTER.format(package_folder=str(source.parents[2]))
        support[home / "start.py"] = source.read_bytes() + starter.encode()
        program.append(str(home / "start.py"))
    if sys.platform == "win32":
        plan = windows.plan(targets, program, home, *windows.menu_and_desktop())
    elif sys.platform == "darwin":
        plan = macos.plan(targets, program, home, Path.home() / "Applications")
    else:
        plan = freedesktop.plan(targets, program, home, home.parent / "applications")
    return plan._replace(support=plan.support | support)


def install(plan: Plan) -> list[str]:
    """Makes the shortcuts, and returns a line about each for the user."""
    if plan.refusal:
        raise UserError(plan.refusal)
    try:
        for shortcut in plan.shortcuts:
            if _is_foreign(shortcut):
                raise UserError(f"{shortcut.path} is in the way: retrotoys did not make it")
        for path, data in plan.support.items():
            _write(path, data, 0o644)
        for shortcut in plan.shortcuts:
            for index, (path, data) in enumerate(shortcut.files.items()):
                _write(path, data, 0o644 if index else 0o755)
    except OSError as error:
        raise _failure("make", error) from None
    return [f"Made {shortcut.path}" for shortcut in plan.shortcuts]


def remove(plan: Plan) -> list[str]:
    """Removes the shortcuts that are ours, and returns a line about each for the user."""
    told = []
    try:
        for shortcut in plan.shortcuts:
            if _is_foreign(shortcut):
                told.append(f"Left {shortcut.path}: retrotoys did not make it")
            elif present := [path for path in shortcut.files if path.exists()]:
                for path in reversed(present):
                    path.unlink()
                told.append(f"Removed {shortcut.path}")
        for path in plan.support:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise _failure("remove", error) from None
    for folder in plan.folders:
        with suppress(OSError):  # It has gone, or it holds files of the user's.
            folder.rmdir()
    return told or ["There are no shortcuts to remove"]


def _without_console(program: Path) -> str:
    """On Windows, both Python and the bundle have a twin that opens no console."""
    if sys.platform == "win32":
        twin = program.with_name("retrotoys.exe" if hasattr(sys, "frozen") else "pythonw.exe")
        if twin.exists():
            return str(twin)
    return str(program)


def _is_foreign(shortcut: Shortcut) -> bool:
    """Whether someone else made it. Ours contain --from-icon, even after most editing."""
    command_file = next(iter(shortcut.files))
    if not command_file.is_file():
        return any(path.exists() or path.is_symlink() for path in shortcut.files)
    held = command_file.read_bytes()
    return not any(alert.FROM_ICON.encode(form) in held for form in ("ascii", "utf-16-le"))


def _write(path: Path, data: bytes, mode: int) -> None:
    """Writes all or nothing, since half a shortcut would not be recognised as ours."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.part")
    try:
        part.write_bytes(data)
        part.chmod(mode)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _failure(verb: str, error: OSError) -> UserError:
    place = f" ({error.filename})" if error.filename else ""
    return UserError(f"cannot {verb} the shortcuts: {reason(error)}{place}")
