"""The settings, in a TOML file that people may edit."""

from retrotoys.pc.disk import Disk
from retrotoys.pc.settings import Settings


def load_settings(disk: Disk) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each mistake in the file."""
    return Settings(), []
