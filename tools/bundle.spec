# What PyInstaller puts in the bundle. tools/bundle.py runs it.
import sys
from pathlib import Path

TOP = Path(SPECPATH).parent
PACKAGE = TOP / "src" / "retrotoys"
ICON = {"win32": "retrotoys.ico", "darwin": "retrotoys.icns"}.get(sys.platform)
ICON = ICON and str(TOP / "assets" / "icons" / ICON)

# A toy of the user's may import any of these, whether the games do or not.
modules = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for path in PACKAGE.rglob("[!_]*.py")
]
analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=modules,
    datas=[(str(TOP / name), f"retrotoys/{name}") for name in ("assets", "fonts")]
    + [(str(TOP / "LICENSE"), ".")],
    # Optional imports of pygame-ce and numpy, which may be installed for other reasons.
    excludes=["PIL", "pkg_resources", "psutil", "setuptools", "tkinter", "yaml", "ssl", "_hashlib"],
)
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON
    )


programs = [program("retrotoys", console=sys.platform not in ("win32", "darwin"))]
if sys.platform == "win32":  # there a program has a console always or never
    programs.append(program("retrotoys-console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="retrotoys")
if sys.platform == "darwin":
    BUNDLE(folder, name="retrotoys.app", icon=ICON, bundle_identifier="local.retrotoys-bundle")
