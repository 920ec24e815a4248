"""The licences of all that the site holds."""

import json
from pathlib import Path

from tools.building.site.python import PYODIDE, SOURCES, TOP

_OWN, _OF_BUNDLES = SOURCES / "licences", TOP / "tools" / "building" / "bundle" / "licences"
# Pyodide's package has no licence files. These libraries are compiled into its engine, as are
# SQLite and XZ Utils, which ask for no notice.
_IN_PYODIDE = {
    "Python": (_OWN / "python.txt", _OF_BUNDLES / "python-incorporated.txt"),
    "Emscripten": (_OWN / "emscripten.txt",),
    "musl": (_OWN / "musl.txt",),
    "bzip2": (_OWN / "bzip2.txt",),
    "Zstandard": (_OWN / "zstd.txt",),
    "Expat": (_OF_BUNDLES / "expat.txt",),
    "libffi": (_OF_BUNDLES / "libffi.txt",),
    "mpdecimal": (_OF_BUNDLES / "mpdecimal.txt",),
    "zlib": (_OF_BUNDLES / "zlib.txt",),
}
_RULE = "=" * 79


def text(packages: Path) -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    source = f"https://github.com/pyodide/pyodide/releases/tag/{version}"
    parts = {
        "retrotoys": (TOP / "LICENSE", TOP / "fonts" / "LICENSE.md"),
        f"Pyodide {version}, whose source is at {source}": (_OWN / "mpl-2.0.txt",),
        **{f"{name}, in Pyodide": files for name, files in _IN_PYODIDE.items()},
    }
    for record in sorted(packages.glob("*.dist-info")):
        files = (path for path in sorted((record / "licenses").rglob("*")) if path.is_file())
        parts[record.stem.replace("-", " ")] = tuple(files)
    sections = ["\n  ".join(["This site holds these parts, whose licences follow:", *parts])]
    for name, files in parts.items():
        assert files, f"{name} has no licence"
        sections += [f"{_RULE}\n{name}\n{_RULE}", *(file.read_text("utf-8") for file in files)]
    return "\n\n".join(sections)
