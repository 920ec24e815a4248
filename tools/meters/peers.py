"""The pages that ours is measured beside: js-dos, a bare Pyodide, and release 1.2.0."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from tools.building.site import python
from tools.drivers.foreign import require

_JS_DOS = "8.4.1"  # It is under the GPL, and is only fetched for the benchmark.
_OLD_RELEASE = "afe0caf"
_DOSBOX = r"[dosbox]\nmachine=cga\n[cpu]\ncycles=fixed 315\n[autoexec]\nmount c .\nc:\nKEY.COM\n"
_JS_DOS_PAGE = f"""<!doctype html>
<link rel="stylesheet" href="package/dist/js-dos.css">
<div id="dos" style="width: 100vw; height: 100vh"></div>
<script src="package/dist/js-dos.js"></script>
<script type="module">
const contents = new Uint8Array(await (await fetch("KEY.COM")).arrayBuffer());
Dos(document.getElementById("dos"), {{
  dosboxConf: "{_DOSBOX}", initFs: [{{ path: "KEY.COM", contents }}],
  pathPrefix: new URL("package/dist/emulators/", location).href,
  autoStart: true, kiosk: true, noCloud: true, renderBackend: "canvas", offscreenCanvas: false,
}});
</script>"""
_BARE_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.body.textContent = "ready");
</script><body>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const numpy = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide({ stdLibURL: "library.zip" });
pyodide.unpackArchive(await numpy, "zip");
pyodide.runPython("import numpy");
postMessage("ready");"""


def js_dos(folder: Path) -> None:
    """DOSBox at an XT's speed, with the same program as in the desktop's benchmark."""
    require(nasm="nasm")
    folder.mkdir()
    python.run("npm", "pack", f"js-dos@{_JS_DOS}", "--pack-destination", folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        package.extractall(folder, filter="data")
    source = python.TOP / "tools" / "meters" / "bench_echo.asm"
    python.run("nasm", "-f", "bin", "-o", folder / "KEY.COM", source)
    (folder / "index.html").write_text(_JS_DOS_PAGE)


def bare_pyodide(folder: Path) -> None:
    """It only imports numpy. It is given the same byte code as ours, and nothing to decompress."""
    shutil.copytree(python.PYODIDE, folder)
    runtime = python.runtime()
    for name, top, pattern in (
        ("library", runtime / "library", "**/*"),
        ("numpy", runtime / "packages", "numpy/**/*"),
    ):
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            for path in filter(Path.is_file, top.glob(pattern)):
                archive.write(path, path.relative_to(top))
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "worker.js").write_text(_BARE_WORKER)


def old_release(folder: Path) -> None:
    """Its page is built from git, once."""
    top = python.TOP / "build" / _OLD_RELEASE
    if not (top / "dist" / "web").exists():
        top.mkdir(parents=True, exist_ok=True)
        python.run("git", "-C", python.TOP, "archive", "-o", top / "source.tar", _OLD_RELEASE)
        with tarfile.open(top / "source.tar") as source:
            source.extractall(top, filter="data")
        own = os.environ | {"PYTHONPATH": str(top / "src")}
        subprocess.run([sys.executable, "-m", "tools.web"], cwd=top, env=own, check=True)
    shutil.copytree(top / "dist" / "web", folder)
