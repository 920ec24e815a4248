"""The data folders in tests/samples, which hold every version of every file that is saved."""

from functools import cache
from pathlib import Path

from retrotoys.pc.disk import MemoryDisk

Files = dict[str, bytes]

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"


def files_in(folder: Path) -> Files:
    """Without the locks, and the writes that were cut short."""
    return {path.name: path.read_bytes() for path in sorted(folder.glob("[!.]*")) if path.is_file()}


def disk_with(files: Files) -> MemoryDisk:
    disk = MemoryDisk()
    disk.files.update({name.upper(): data for name, data in files.items()})
    return disk


@cache
def folders_with(name: str) -> list[Files]:
    return [files_in(path.parent) for path in sorted(SAMPLES.glob(f"*/{name}"))]
