"""Lays out the static site. All but a few small files go in a folder named for their contents."""

import base64
import gzip
import hashlib
import html
import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path
from string import Template

import numpy as np

from retrotoys import __version__
from retrotoys.pc.codepage import encode
from retrotoys.pc.video import text_dots
from tools.building.site import notices, python
from tools.building.site.python import PYODIDE, SOURCES, TOP

SITE = TOP / "dist" / "web"
PREVIEW = TOP / "docs" / "images" / "phone.png"

Files = dict[str, bytes]


def build(site: Path = SITE, address: str = "") -> None:
    """`address` is where the site will be. Some apps show a link's picture only if it is given."""
    runtime = python.runtime()
    with tempfile.TemporaryDirectory() as own:
        python.own_package(Path(own))
        release = _scripts() | _python(runtime, Path(own))
    outside = {
        "icon.png": (TOP / "assets" / "icons" / "retrotoys.png").read_bytes(),
        "manifest.webmanifest": (SOURCES / "manifest.webmanifest").read_bytes(),
        "NOTICES.txt": notices.text(runtime / "packages").encode(),
    }
    write(site, release, outside, address)
    shutil.copy(PREVIEW, site / "preview.png")  # No visitor needs it, so it is not kept offline.


def write(site: Path, release: Files, outside: Files, address: str = "") -> None:
    """Replaces the site. The release's name changes whenever any file does."""
    everything = {**release, **outside, "index.html": _page("", release, address)}
    hashes = json.dumps({name: _hash(data) for name, data in sorted(everything.items())})
    folder = hashlib.sha256(hashes.encode()).hexdigest()[:12]
    files = {f"{folder}/{name}": data for name, data in release.items()}
    files |= {**outside, "index.html": _page(folder, release, address)}
    listing = {"name": folder, "hashes": {name: _hash(data) for name, data in files.items()}}
    offline = _source("offline/offline.js").replace('"$release"', json.dumps(json.dumps(listing)))
    shutil.rmtree(site, ignore_errors=True)
    for name, data in (files | {"offline.js": offline.encode()}).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def _scripts() -> Files:
    """Pyodide's own are renamed to .js, since some servers do not know .mjs for a script."""
    files = {
        path.relative_to(SOURCES / "src").as_posix(): path.read_bytes()
        for path in (SOURCES / "src").rglob("*.js")
        if path.name != "start.js"
    }
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    files["worker/pyodide.js"] = (PYODIDE / "pyodide.mjs").read_bytes()
    files["worker/glue.js"] = (PYODIDE / "pyodide.asm.mjs").read_bytes()
    files["worker/glue.js"] += f"\nexport const info = {json.dumps(info)};\n".encode()
    return files


def _python(runtime: Path, own: Path) -> Files:
    library, packages = _files(runtime / "library"), _files(runtime / "packages", own / "packages")
    large = {
        "engine.bin": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "library.bin": _zipped(library),
        "packages.bin": b"".join(packages.values()),  # sizes.js says where each file ends.
    }
    # The names do not end in .gz, which some servers would have the browser unpack by itself.
    packed = {name: gzip.compress(data, 6, mtime=0) for name, data in large.items()}
    sizes = json.dumps({name: len(data) for name, data in packed.items()})
    contents = json.dumps([(name, len(data)) for name, data in packages.items()])
    script = f"export const sizes = {sizes};\nexport const packageFiles = {contents};\n"
    packed["sizes.js"] = script.encode()
    return {f"worker/{name}": data for name, data in packed.items()}


def _files(*folders: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file() and ".dist-info/" not in path.as_posix()
    }


def _zipped(files: Files) -> bytes:
    """The files are only stored, since they compress better together, and have no dates."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _page(folder: str, release: Files, address: str) -> bytes:
    """index.html holds all that its first picture needs."""
    figures = (f'<path id="figure-{n}" d="{_outline(str(n))}"/>' for n in range(10))
    page = Template(_source("index.html")).substitute(
        style="\n".join(_source(f"style/{name}.css") for name in ("page", "view", "panels")),
        address=html.escape(address and address.rstrip("/") + "/"),
        start=_source("src/start.js"),
        name=_outline("retrotoys"),
        figures="".join(figures),
        memory=_outline("    KB OK"),
        loading=_outline("Loading retrotoys..."),
        folder=folder,
        scripts=" ".join(sorted(name for name in release if name.endswith(".js"))),
        version=__version__,
    )
    return page.encode()


def _outline(text: str) -> str:
    """An SVG path of the text in the PC's own font, with one rectangle for each run of dots."""
    edges = np.diff(text_dots(encode(text)).astype(int), prepend=0, append=0)
    runs = zip(np.argwhere(edges > 0), np.argwhere(edges < 0), strict=True)
    return "".join(f"M{left} {y}H{right}v1H{left}z" for (y, left), (_, right) in runs)


def _source(name: str) -> str:
    return (SOURCES / name).read_text("utf-8")


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
