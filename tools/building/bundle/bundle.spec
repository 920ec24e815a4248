# What PyInstaller puts in the bundle. tools/bundle.py runs it.
import runpy
import sys
import tomllib
from pathlib import Path

TOP = Path(SPECPATH).parents[2]
sys.path.append(str(TOP))

from tools.building.bundle.contents import UNUSED_MODULES, needed
from tools.building.bundle.notices import notices_for
from tools.drivers.foreign import Failure

PACKAGE = TOP / "src" / "retrotoys"
PROJECT = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
VERSION = runpy.run_path(str(PACKAGE / "__init__.py"))["__version__"]
ICON = {"win32": "retrotoys.ico", "darwin": "retrotoys.icns"}.get(sys.platform)
ICON = ICON and str(TOP / "assets" / "icons" / ICON)

# Games are found by name, and a toy of the user's may import any module.
modules = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in PACKAGE.rglob("*.py")
    if path.stem != "__main__"
]
analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=modules,
    datas=[(str(TOP / name), f"retrotoys/{name}") for name in ("assets", "fonts")],
    excludes=UNUSED_MODULES,
)
files = needed(analysis.binaries + analysis.datas)
notices = Path(workpath, "NOTICES.txt")
try:
    notices.write_text(notices_for(files + analysis.pure + analysis.scripts), "utf-8")
except Failure as failure:
    sys.exit(f"The bundle is refused: {failure}")
files.append((notices.name, str(notices), "DATA"))
archive = PYZ(analysis.pure)


def version_details(name):
    """What Explorer shows in a program's properties, and the task manager as its name."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": "retrotoys",
        "FileDescription": name,
        "Comments": PROJECT["description"],
        "OriginalFilename": f"{name}.exe",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([english_unicode])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        contents_directory="retrotoys-files",
        console=console,
        icon=ICON,
        version=version_details(name) if sys.platform == "win32" else None,
    )


programs = [program("retrotoys", console=sys.platform not in ("win32", "darwin"))]
if sys.platform == "win32":  # there a program has a console always or never
    programs.append(program("retrotoys-console", console=True))
folder = COLLECT(*programs, files, name="retrotoys")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="retrotoys.app",
        icon=ICON,
        bundle_identifier="local.retrotoys-bundle",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            # On a current Mac, pip takes the numpy that is built for this version.
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
