"""Finds the files in assets/ and fonts/."""

from pathlib import Path


def resource(name: str) -> Path:
    """The path of a file such as `fonts/cga_08.hex`.

    A wheel or a frozen bundle has both folders inside the package; a checkout has them at its top.
    """
    package = Path(__file__).parent
    return (package if (package / "fonts").is_dir() else package.parents[1]) / name


def icon(name: str, suffix: str) -> Path:
    """The icon of that name or, for a game that has none, retrotoys' own."""
    own = resource(f"assets/icons/{name}{suffix}")
    return own if own.exists() else resource(f"assets/icons/retrotoys{suffix}")
