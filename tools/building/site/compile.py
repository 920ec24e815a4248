"""Runs under Pyodide, whose byte code only it can make: it compiles every .py file in /folder.

Each becomes a .pyc file in the same place, which halves the page's time to start.
"""

import py_compile
from pathlib import Path

for source in sorted(Path("/folder").rglob("*.py")):
    name = source.relative_to("/folder")
    py_compile.compile(
        str(source),
        f"{source}c",
        "/".join(name.parts[1:]),
        doraise=True,
        # Other people's docstrings would only lengthen the download.
        optimize=0 if "retrotoys" in name.parts else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
