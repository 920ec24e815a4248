"""Lays out the static site. All but a few small files go in a folder named for their contents."""

import base64
import hashlib
import html
import json
import shutil
import tempfile
from pathlib import Path
from string import Template

import numpy as np

from retrotoys import __version__
from retrotoys.app.catalogue import GAMES
from retrotoys.pc.codepage import encode
from retrotoys.pc.video import text_dots
from tools.building.site import notices, parts, python
from tools.building.site.python import PYODIDE, SOURCES, TOP

SITE = TOP / "dist" / "web"
PREVIEW = TOP / "docs" / "images" / "phone.png"
_TITLES = {name: game.title for name, game in GAMES.items()}
_COMING = {"": "retrotoys", **_TITLES, "dos": "the A> prompt"}

Files = dict[str, bytes]


def build(site: Path = SITE, address: str = "") -> None:
    """`address` is where the site will be. Some apps show a link's picture only if it is given."""
    runtime = python.runtime()
    folders = runtime / "library", runtime / "packages"
    with tempfile.TemporaryDirectory() as own:
        python.own_package(Path(own))
        release = _scripts() | parts.downloads(*folders, Path(own, "packages"))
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
    """Pyodide's own is renamed to .js, since some servers do not know .mjs for a script."""
    files = {name: _bundled(name) for name in ("main.js", "pc.js", "worker/worker.js")}
    return files | {"worker/pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes()}


def _bundled(name: str) -> bytes:
    """Joins a script to those that it imports, since each request delays the front page."""
    apart = (f"--external:./{other}.js" for other in ("pc", "drawn", "sizes", "pyodide"))
    esbuild = ("npm", "exec", "--no", "--", "esbuild")
    return python.run(*esbuild, f"src/{name}", "--bundle", "--format=esm", *apart).encode()


def _page(folder: str, release: Files, address: str) -> bytes:
    """index.html holds all that its first picture needs."""
    figures = (f'<path id="figure-{n}" d="{_outline(str(n))}"/>' for n in range(10))
    page = Template(_source("index.html")).substitute(
        style="\n".join(
            _source(f"style/{name}.css") for name in ("page", "view", "panels", "sign")
        ),
        address=html.escape(address and address.rstrip("/") + "/"),
        start=_source("src/start.js"),
        name=_outline("retrotoys"),
        figures="".join(figures),
        memory=_outline("    KB OK"),
        loading="".join(_coming(game, title) for game, title in _COMING.items()),
        folder=folder,
        scripts=" ".join(sorted(name for name in release if name.endswith(".js"))),
        version=__version__,
    )
    return page.encode()


def _coming(game: str, title: str) -> str:
    """start.js shows the one for the game that the link names."""
    words = f"Loading {title}..."
    return f'<path data-game="{game}" data-words="{html.escape(words)}" d="{_outline(words)}"/>'


def _outline(text: str) -> str:
    """An SVG path of the text in the PC's own font, with one rectangle for each run of dots."""
    edges = np.diff(text_dots(encode(text)).astype(int), prepend=0, append=0)
    runs = zip(np.argwhere(edges > 0), np.argwhere(edges < 0), strict=True)
    return "".join(f"M{left} {y}H{right}v1H{left}z" for (y, left), (_, right) in runs)


def _source(name: str) -> str:
    return (SOURCES / name).read_text("utf-8")


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
