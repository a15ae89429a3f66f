"""What can be checked of the macOS build without a Mac: its wheels, and what is taken of them."""

import functools
import lzma
import sys

import pytest
from installers import contents
from installers.freeze import CONSTRAINTS, PIP_INSTALL, cached, requirements
from installers.project import CACHE, LARGEST_INSTALLER
from macholib.mach_o import CPU_TYPE_NAMES
from macholib.MachO import MachO

from tests.installers.support import run

QT_MODULES = "Core Gui Widgets Svg StateMachine Multimedia Network TextToSpeech PrintSupport"
OTHER_MODULES = (
    "Shiboken hid _rtmidi _miniaudio _cffi_backend _python_calamine speedups _core cd md"
)
ROOM_FOR_PYTHON_AND_THE_APP = 20_000_000


@pytest.fixture(scope="module", params=["arm64", "x86_64"])
def wheels(request):
    """Fails unless every pinned package has a wheel for macOS 12 on this architecture."""
    folder = CACHE / f"macos-{request.param}"
    with cached(folder) as stale:
        if stale:
            run(
                *(sys.executable, *PIP_INSTALL, "--constraint", CONSTRAINTS, "--target", folder),
                *("--platform", f"macosx_12_0_{request.param}", *requirements(), "macholib"),
                timeout=900,
            )
    return folder, request.param


@functools.cache
def part_for(architecture, path):
    headers = {CPU_TYPE_NAMES[one.header.cputype].lower(): one for one in MachO(path).headers}
    return headers[architecture]


def test_the_chosen_libraries_are_complete_and_small_enough(wheels):
    folder, architecture = wheels

    def entries(kind, *patterns):
        paths = (path for pattern in patterns for path in folder.glob(pattern))
        return [contents.Entry(str(one.relative_to(folder)), str(one), kind) for one in paths]

    def links_of(path):
        return [name for _, _, name in part_for(architecture, path).walkRelocatables()]

    modules = [f"PySide6/Qt{name}.abi3.so" for name in QT_MODULES.split()]
    others = [one for one in entries("EXTENSION", "**/*.so") if "PySide6/" not in one.path]
    assert {one.name.partition(".")[0] for one in others} == set(OTHER_MODULES.lower().split())
    offered = entries("EXTENSION", *modules) + others
    offered += entries("BINARY", "**/*.dylib", "PySide6/Qt/lib/*.framework/Versions/A/Qt*")
    chosen = contents.choose(offered, links_of)

    names = {entry.name for entry in chosen}
    assert {"libqcocoa.dylib", "libqsvg.dylib", "libqtexttospeech_speechdarwin.dylib"} <= names
    assert names.isdisjoint({"qtquick", "libffmpegmediaplugin.dylib"})
    links = {link for entry in chosen for link in links_of(entry.source)}
    assert {link.rpartition("/")[2].lower() for link in links if link.startswith("@")} <= names

    packed = 0
    for entry in chosen:
        part = part_for(architecture, entry.source)
        thin = (folder / entry.place).read_bytes()[part.offset : part.offset + part.size]
        packed += len(lzma.compress(thin, preset=0))
    assert packed + ROOM_FOR_PYTHON_AND_THE_APP < LARGEST_INSTALLER
