"""Apps for macOS: each is an icon and a shell script."""

import os
import platform
import plistlib
import shlex
from pathlib import Path

from retrotoys import __version__
from retrotoys.host.alert import APPLESCRIPT
from retrotoys.host.shortcuts.entry import Entry, Plan, Shortcut


def plan(entries: list[Entry], program: list[str], home: Path, applications: Path) -> Plan:
    shortcuts, folders = [], [home]
    for entry in entries:
        app = applications / f"{entry.title}.app"
        contents = app / "Contents"
        files = {
            contents / "MacOS" / entry.name: _script(entry.command(program)),
            contents / "Resources" / f"{entry.name}.icns": entry.icon(".icns"),
            contents / "Info.plist": _property_list(entry),
        }
        shortcuts.append(Shortcut(app, files))
        folders += [contents / "MacOS", contents / "Resources", contents, app]
    return Plan(shortcuts, {}, folders)


def _script(command: list[str]) -> bytes:
    gone = f"retrotoys is no longer at {command[0]}. Run `retrotoys shortcuts install` again."
    return os.fsencode(
        "#!/bin/sh\n"
        f"[ -x {shlex.quote(command[0])} ] || exec {shlex.join([*APPLESCRIPT, gone])}\n"
        f"exec {shlex.join(command)}\n"
    )


def _property_list(entry: Entry) -> bytes:
    return plistlib.dumps(
        {
            "CFBundleInfoDictionaryVersion": "6.0",
            "CFBundlePackageType": "APPL",
            "CFBundleIdentifier": f"local.{entry.name}",
            "CFBundleName": entry.title,
            "CFBundleExecutable": entry.name,
            "CFBundleIconFile": f"{entry.name}.icns",
            "CFBundleVersion": __version__,
            "CFBundleShortVersionString": __version__,
            "LSApplicationCategoryType": "public.app-category.board-games",
            # Else an app that is a script runs under Rosetta, where an Arm numpy will not load.
            "LSArchitecturePriority": [platform.machine()],
            "NSHighResolutionCapable": True,
        }
    )
