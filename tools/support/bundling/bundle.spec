# What PyInstaller puts in the bundle. tools/bundle.py runs it.
import re
import runpy
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

TOP = Path(SPECPATH).parents[2]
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
datas = [(str(TOP / name), f"retrotoys/{name}") for name in ("assets", "fonts")]

# The licences. A library has its own in its metadata, but for pygame-ce.
datas.append((str(TOP / "LICENSE"), "."))
for requirement in PROJECT["dependencies"]:
    datas += copy_metadata(re.match(r"[\w.-]+", requirement)[0], recursive=True)
lgpl = distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt")
datas.append((str(lgpl), "licences/pygame-ce"))
python_home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
datas.append((str(Path(python_home, "LICENSE*.txt")), "licences/python"))

analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=modules,
    datas=datas,
    # Optional imports of the libraries, which may be installed for other reasons.
    excludes=[
        *("PIL", "pkg_resources", "psutil", "pygments", "setuptools", "tkinter", "yaml"),
        *("readline", "ssl", "_hashlib"),
    ],
)
# Every Linux desktop has these, and a later system's graphics drivers will not load
# beside older ones.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libX")
binaries = [b for b in analysis.binaries if not b[0].startswith(SYSTEM_LIBRARIES)]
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
folder = COLLECT(*programs, binaries, analysis.datas, name="retrotoys")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="retrotoys.app",
        icon=ICON,
        bundle_identifier="local.retrotoys-bundle",
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
        },
    )
