import os
import sys

# `python -m` looks in the current folder first, where a toy named wave.py would hide Python's own.
if not sys.flags.safe_path and os.path.isdir(sys.path[0]):  # noqa: PTH112 (pathlib could be hidden)
    sys.path.append(sys.path.pop(0))

from retrotoys.cli import main

sys.exit(main())
