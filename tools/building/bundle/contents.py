"""What PyInstaller would put in a bundle, and retrotoys does without."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PurePath

# A row of PyInstaller's lists: the name in the bundle, the file that it comes from, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Optional imports of the libraries, which may be installed for other reasons.
    *("PIL", "pkg_resources", "psutil", "pygments", "setuptools", "yaml"),
    *("charset_normalizer", "OpenGL"),
    # Optional parts of Python, each of which brings a compiled library.
    *("tkinter", "readline", "_curses", "ssl", "_ssl", "_hashlib", "sqlite3", "_uuid"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd"),
    # retrotoys draws its own letters, and plays sound through SDL itself.
    *("pygame.font", "pygame.ftfont", "pygame.sysfont", "pygame.freetype", "pygame._freetype"),
    *("pygame.mixer", "pygame.mixer_music", "pygame.sndarray"),
]

_UNUSED_FILES = (
    "freesansbold.ttf",
    # Every Linux desktop has these, and a later system's graphics drivers will not load beside
    # older ones. The last two come only because X's libraries need them.
    *(
        "libstdc++.so*",
        "libgcc_s.so*",
        "libx11*.so*",
        "libxau.so*",
        "libxdmcp.so*",
        "libxext.so*",
        "libxrandr.so*",
        "libxrender.so*",
        "libbsd.so*",
        "libmd.so*",
    ),
    # Windows 10 has these.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    # Only pygame-ce's mixer, fonts and MIDI use these.
    *("*sdl2_mixer*", "libogg*", "libopus*", "libwavpack*", "libxmp*", "libflac*", "libvorbis*"),
    *("libmpg123*", "libsndfile*", "libfluidsynth*", "libasound*", "*portmidi*"),
    *("*sdl2_ttf*", "freetype.dll", "libfreetype*", "libharfbuzz*", "libbrotli*"),
    # On Windows, SDL2_image loads a format's library only for such a picture. Ours are all PNG.
    *("libjpeg*.dll", "libtiff*.dll", "libwebp*.dll"),
)


def is_named(path: str, patterns: Iterable[str]) -> bool:
    """Whether the file's own name, in lower case, fits one of the patterns."""
    return any(fnmatchcase(PurePath(path).name.lower(), pattern) for pattern in patterns)


def needed(entries: list[Entry]) -> list[Entry]:
    """Without the unused files, and without pygame's second copy of a DLL that is at the top."""
    names = {name for name, _, _ in entries}

    def is_second_copy(path: PurePath) -> bool:
        return path.parent.name == "pygame" and path.suffix == ".dll" and path.name in names

    return [
        entry
        for entry in entries
        if not is_named(entry[0], _UNUSED_FILES) and not is_second_copy(PurePath(entry[0]))
    ]
