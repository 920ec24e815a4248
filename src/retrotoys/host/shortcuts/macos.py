"""Apps for macOS: each is an icon and a shell script."""

import os
import platform
import plistlib
import shlex
from pathlib import Path

from retrotoys import __version__
from retrotoys.host.alert import APPLESCRIPT
from retrotoys.host.shortcuts.shortcut import Plan, Shortcut, Target


def plan(targets: list[Target], program: list[str], home: Path, applications: Path) -> Plan:
    shortcuts, folders = [], [home]
    for target in targets:
        app = applications / f"{target.title}.app"
        contents = app / "Contents"
        files = {
            contents / "MacOS" / target.name: _script(target.command(program)),
            contents / "Resources" / f"{target.name}.icns": target.icon(".icns"),
            contents / "Info.plist": _property_list(target),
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


def _property_list(target: Target) -> bytes:
    return plistlib.dumps(
        {
            "CFBundleInfoDictionaryVersion": "6.0",
            "CFBundlePackageType": "APPL",
            "CFBundleIdentifier": f"local.{target.name}",
            "CFBundleName": target.title,
            "CFBundleExecutable": target.name,
            "CFBundleIconFile": f"{target.name}.icns",
            "CFBundleVersion": __version__,
            "CFBundleShortVersionString": __version__,
            "LSApplicationCategoryType": "public.app-category.board-games",
            # Otherwise an app that is a script runs under Rosetta, where numpy for Arm fails.
            "LSArchitecturePriority": [platform.machine()],
            "NSHighResolutionCapable": True,
        }
    )
