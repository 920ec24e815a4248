"""A bundle holds only what is used, and is refused if any of that has no notice."""

import json
import runpy
import sys
import sysconfig
from pathlib import Path, PurePath
from types import SimpleNamespace
from unittest.mock import Mock

import numpy
import pytest
import tomlkit

from tools import wheels
from tools.building.bundle import building, notices
from tools.building.bundle.contents import needed
from tools.drivers.foreign import Failure

# What the wheels of pygame-ce 2.5.9 and numpy 2.5 offer, with the libraries of Python itself.
ON_MACOS = """libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.13.dylib libjpeg.62.4.0.dylib
    libpng16.16.59.0.dylib libtiff.6.3.0.dylib libwebp.7.2.0.dylib libwebpdemux.2.0.17.dylib
    libsharpyuv.0.1.2.dylib libz.1.3.1.zlib-ng.dylib Python.framework/Versions/3.13/Python"""
USED_ON_WINDOWS = """SDL2.dll SDL2_image.dll libpng16-16.dll python313.dll python3.dll libffi-8.dll
    VCRUNTIME140.dll VCRUNTIME140_1.dll numpy.libs/msvcp140-a4c2229b.dll
    numpy.libs/libscipy_openblas64_-4e398710.dll numpy.libs/scipy_openblas_64-741ecb88.dll"""
UNUSED_ON_WINDOWS = """SDL2_mixer.dll SDL2_ttf.dll freetype.dll portmidi.dll libogg-0.dll libxmp.dll
    libopus-0.dll libopusfile-0.dll libwavpack-1.dll libjpeg-62.dll libtiff-6.dll libwebp-7.dll
    libwebpdemux-2.dll pygame/SDL2.dll pygame/SDL2_mixer.dll pygame/freesansbold.ttf ucrtbase.dll
    api-ms-win-crt-math-l1-1-0.dll"""


def libraries(names):
    return [(name, f"/somewhere/{name}", "BINARY") for name in names.split()]


def module(imported):
    return (imported.__name__, imported.__file__, "PYMODULE")


@pytest.fixture
def run_spec(tmp_path, monkeypatch):
    """Runs bundle.spec as if PyInstaller had found those libraries, and gives its last steps."""

    def run(names, system="linux"):
        found = SimpleNamespace(binaries=libraries(names), datas=[], pure=[], scripts=[])
        steps = {name: Mock() for name in ("PYZ", "EXE", "COLLECT", "BUNDLE")}
        given = {"SPECPATH": building.SPEC.parent, "workpath": tmp_path}
        with monkeypatch.context() as patch:
            patch.setattr(sys, "path", sys.path.copy())
            patch.setattr(sys, "platform", system)
            runpy.run_path(building.SPEC, {"Analysis": Mock(return_value=found), **given, **steps})
        return SimpleNamespace(**steps)

    return run


@pytest.fixture(autouse=True)
def without_pyinstaller(monkeypatch):
    """The tests need not have it installed, so any licence stands in for its own."""
    monkeypatch.setitem(notices.LIBRARIES, "pyinstaller", {"texts": ["zlib.txt"]})


def test_a_library_with_no_notice_stops_the_build(run_spec):
    with pytest.raises(SystemExit, match=r"no notice for libavif-c9041a6a\.so\.3\. Add"):
        run_spec("libffi.so.8 libavif-c9041a6a.so.3")


def test_the_notices_go_in_the_bundle(run_spec):
    *_, files = run_spec("libffi.so.8 libstdc++.so.6").COLLECT.call_args.args
    assert [name for name, _, _ in files] == ["libffi.so.8", "NOTICES.txt"]
    text = Path(files[-1][1]).read_text("utf-8")
    assert "libpng" not in text and "Anthony Green" in text.partition("\n  libffi.so.8\n")[2][:200]


def test_the_app_asks_for_macos_14(run_spec):
    plist = run_spec(ON_MACOS, "darwin").BUNDLE.call_args.kwargs["info_plist"]
    assert plist["LSMinimumSystemVersion"] == "14.0"


def test_windows_keeps_just_what_it_uses_and_has_a_notice_for_each():
    kept = needed(libraries(f"{USED_ON_WINDOWS} {UNUSED_ON_WINDOWS}"))
    assert kept == libraries(USED_ON_WINDOWS)
    text = notices.notices_for([*kept, module(numpy)])
    assert all(PurePath(name).name in text for name, _, _ in kept)


def test_modules_bring_the_licence_of_their_package_or_of_python():
    text = notices.notices_for([module(tomlkit), module(json)])
    assert "Sébastien Eustace" in text and "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "NumPy Developers" not in text


def test_pygame_comes_with_the_lgpl_and_the_place_of_its_source():
    from retrotoys.host.window.sdl import pygame

    text = notices.notices_for([module(pygame)])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert f"pygame-ce/releases/tag/{pygame.version.ver}\n" in text


@pytest.mark.parametrize(
    "entry",
    [
        ("numpy/letters.ttf", numpy.__file__, "DATA"),
        ("numpy.libs/libnew.so", numpy.__file__, "BINARY"),
        ("stray", "/somewhere/stray.py", "PYMODULE"),
        ("unlisted", f"{sysconfig.get_path('purelib')}/unlisted.py", "PYMODULE"),
    ],
    ids=lambda entry: entry[0],
)
def test_a_font_library_or_module_that_no_licence_covers_is_refused(entry):
    with pytest.raises(Failure, match=f"no notice for {entry[0]}"):
        notices.notices_for([entry])


def test_a_package_that_has_no_licence_file_is_refused(monkeypatch):
    monkeypatch.setattr(notices, "distribution", lambda name: SimpleNamespace(files=[]))
    with pytest.raises(Failure, match="no notice for OpenBLAS, tomlkit"):
        notices.notices_for([module(tomlkit), *libraries("libscipy_openblas64_.so")])


def test_every_licence_text_is_named_in_the_table_and_the_other_way_round():
    named = {name for row in notices.LIBRARIES.values() for name in row.get("texts", ())}
    assert named == {path.name for path in building.SPEC.parent.glob("licences/*.txt")}


def test_code_that_is_compiled_into_python_and_sdl_has_its_notice():
    text = notices.notices_for(libraries("SDL2.dll"))
    assert "HACL* Contributors" in text and "Adrien Descamps" in text


@pytest.mark.parametrize(
    ("version", "file", "reason"),
    [
        ("0.1", "LICENSE", r"numpy==0\.1 is not in pins"),
        (None, "new.dll", r"no notice for .*new\.dll"),
        (None, "README", "no notice for numpy"),
    ],
)
def test_a_wheel_that_is_unpinned_or_lacks_a_notice_is_refused(tmp_path, version, file, reason):
    version = version or wheels.PINS.read_text().partition("numpy==")[2].split()[0]
    (info := tmp_path / f"numpy-{version}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: numpy\nVersion: {version}\n")
    (info / file).write_text("text")
    (info / "RECORD").write_text(f"{info.name}/METADATA,,\n{info.name}/{file},,\n")
    with pytest.raises(Failure, match=reason):
        wheels.check(tmp_path)
