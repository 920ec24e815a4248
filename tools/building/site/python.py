"""Gathers the page's Python: Pyodide, the libraries and retrotoys, all as byte code."""

import hashlib
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.drivers.foreign import Failure

TOP = Path(__file__).parents[3]
SOURCES = TOP / "web"
PYODIDE = SOURCES / "node_modules" / "pyodide"
WORK = TOP / "build" / "web"

_FOR_PYODIDE = (
    *("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--no-deps"),
    *("--only-binary", ":all:", "--no-compile", "--ignore-requires-python"),
)
# No toy can need these, and together they would make the first visit 2 MB larger.
_UNUSED = {
    "library": (
        *("_pyrepl", "doctest.py", "imaplib.py", "mailbox.py", "multiprocessing", "pdb.py"),
        *("pydoc.py", "sqlite3", "unittest", "wsgiref", "xml", "xmlrpc"),
    ),
    "packages": (
        *("bin", "**/*.pyi", "**/*.a", "**/*.pxd", "numpy/**/include", "numpy/**/tests"),
        *("numpy/f2py", "numpy/testing", "numpy/random"),
        *("chardet/cli.py", "chardet/evaluation.py", "chardet/models/*.yaml"),
    ),
}
_OTHER_FRONT_ENDS = ("window", "terminal", "shortcuts")


def run(*command: object) -> str:
    words = [str(word) for word in command]
    if (program := shutil.which(words[0])) is None:
        raise Failure(f"{words[0]} is not installed. Building the page needs Node.js, with npm")
    ended = subprocess.run([program, *words[1:]], cwd=SOURCES, capture_output=True, text=True)
    if ended.returncode:
        raise Failure(f"{' '.join(words)} failed:\n{ended.stdout}{ended.stderr}")
    return ended.stdout


def run_in_pyodide(file: Path, folder: Path) -> None:
    """The file sees the folder as /folder."""
    run("node", "run_python.js", file.resolve(), folder.resolve())


def runtime() -> Path:
    """A folder with `library` and `packages`, which is made again only when a pin changes."""
    recipes = (SOURCES / "package.json", SOURCES / "requirements.txt", Path(__file__))
    folder = WORK / hashlib.sha256(b"".join(map(Path.read_bytes, recipes))).hexdigest()[:12]
    if folder.exists() and PYODIDE.exists():
        return folder
    shutil.rmtree(WORK, ignore_errors=True)
    draft = WORK / "draft"
    run("npm", "install", "--no-audit", "--no-fund")
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        library.extractall(draft / "library")
    pip = (sys.executable, "-m", "pip", "install", *_FOR_PYODIDE)
    run(*pip, "--target", draft / "packages", "-r", "requirements.txt")
    for part, patterns in _UNUSED.items():
        for path in [path for pattern in patterns for path in (draft / part).glob(pattern)]:
            _remove(path)
    _compile(draft)
    return draft.rename(folder)


def own_package(folder: Path) -> None:
    """Puts retrotoys in the folder, laid out as its wheel is."""
    package, ignore = folder / "packages" / "retrotoys", shutil.ignore_patterns("__pycache__")
    shutil.copytree(TOP / "src" / "retrotoys", package, ignore=ignore)
    for name in ("assets", "fonts"):
        shutil.copytree(TOP / name, package / name)
    for unused in ("assets/icons", *(f"host/{name}" for name in _OTHER_FRONT_ENDS)):
        _remove(package / unused)
    _compile(folder)


def _compile(folder: Path) -> None:
    run_in_pyodide(Path(__file__).with_name("compile.py"), folder)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
