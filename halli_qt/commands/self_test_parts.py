"""The self-test's checks that need no Qt. Each returns what it found, or raises."""

import ctypes
import functools
import importlib
import importlib.metadata
import io
import pkgutil
import sys
import time
import zipfile
from collections.abc import Iterable
from pathlib import Path

import halli_qt
from halli_qt.bells.messages import Devices, Kind, Mark
from halli_qt.bells.problems import MIDI_PACKAGE, Problem
from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.reader import FileReader
from halli_qt.processes.client import ProcessClient
from halli_qt.processes.kinds import INPUT

_PATIENCE_S = 60.0
_WAKEPY_BUS = "wakepy.dbus_adapters.jeepney"  # without it, wakepy fails in silence
_LINUX_ONLY = {"halli_qt.bells.realtime_kit", "jeepney.io.blocking", _WAKEPY_BUS}
_ODS = {
    "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": "<manifest/>",
    "content.xml": '<table:table table:name="A"><table:table-row>'
    '<table:table-cell office:value-type="string"><text:p>Zoé</text:p></table:table-cell>'
    "</table:table-row></table:table>",
}


class BrokenPartError(Exception):
    """A part of the app is missing or does not work."""


class SystemLacksError(Exception):
    """The app is whole, but this computer lacks something that play can do without."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise BrokenPartError(otherwise)


def files() -> str:
    """Checks only that each file is there, since users may replace Qt's libraries."""
    if bundle := getattr(sys, "_MEIPASS", None):
        names = Path(bundle, "files.txt").read_text(encoding="utf-8").splitlines()
        paths = [Path(bundle, name) for name in names]
    else:
        installed = next(iter(importlib.metadata.distributions(name="halli-qt")), None)
        listed = (installed and installed.read_text("RECORD")) or ""
        names = [line.rsplit(",", 2)[0] for line in listed.splitlines()]
        folder = Path(halli_qt.__file__).parents[1]
        if "halli_qt/__init__.py" not in names:
            return "a checkout has no list of files"
        paths = [
            folder / name for name in names if name.startswith("halli_qt/") and ".pyc" not in name
        ]
    missing = [str(path) for path in paths if not path.exists()]
    require(not missing, f"{len(missing)} missing: {', '.join(missing[:10])}")
    return f"all {len(paths)} are there"


def modules() -> str:
    """Imports every module. Most would otherwise first be tried when their screen opens."""
    found = pkgutil.walk_packages(halli_qt.__path__, "halli_qt.")
    count = _import(module.name for module in found if not module.name.endswith("__main__"))
    require(count, "none of the app's modules can be listed")
    return f"{count} import"


def libraries() -> str:
    _import(["jeepney.io.blocking", "mido", "wakepy", _WAKEPY_BUS])
    require(b"Zo\xe9".decode("cp1252") == "Zoé", "an old class list cannot be decoded")
    require(_read_workbook() == ["Zoé"], "a workbook does not read back")
    return "they import, and a workbook is read in its own process"


def _read_workbook() -> list[str]:
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in _ODS.items():
            archive.writestr(name, content)
    try:
        return FileReader(saved.getvalue()).rosters()[0].names
    except RosterError as error:
        if error.refusal is Refusal.NO_LIBRARY and (cause := _why_no_calamine()):
            raise SystemLacksError(f"workbooks cannot be read: {cause}") from None
        raise BrokenPartError(f"a workbook is refused: {error.refusal.name}") from None


def _why_no_calamine() -> str:
    if sys.platform == "win32":
        try:
            ctypes.WinDLL("bcryptprimitives")  # all Rust code needs it
        except OSError:
            return "this wine lacks bcryptprimitives.dll, which is part of Windows"
    return "python-calamine has no build for this Python" if sys.version_info >= (3, 16) else ""


def _import(names: Iterable[str]) -> int:
    wanted = [name for name in names if sys.platform == "linux" or name not in _LINUX_ONLY]
    for name in wanted:
        importlib.import_module(name)
    return len(wanted)


@functools.cache
def _first_scan() -> Devices:
    """The back ends are judged where they run: in the input process."""
    with ProcessClient(INPUT) as client:
        found: Devices = client.wait_for(Devices, otherwise="the first scan does not end")
        mark = client.wait_for(Mark)
        lag_s = (time.perf_counter_ns() - mark.t_ns) / 1e9
    require(0 <= lag_s < _PATIENCE_S, "the input process's clock is not the app's")
    return found


def input_process() -> str:
    _first_scan()
    return "it starts, keeps time and scans"


def hid() -> str:
    return _back_end(Kind.HID, "hidapi", {Problem.NO_HIDAPI, Problem.WRONG_HID_PACKAGE})


def midi() -> str:
    if Problem.NO_MIDI_SYSTEM in _first_scan().problems:
        return f"{MIDI_PACKAGE} loads; this computer runs no MIDI system"
    return _back_end(Kind.MIDI, MIDI_PACKAGE, {Problem.NO_RTMIDI})


def _back_end(kind: Kind, library: str, faults: set[Problem]) -> str:
    found = _first_scan()
    require(faults.isdisjoint(found.problems), f"{library} is missing or does not load")
    return f"{library} loads; devices: {sum(device.kind is kind for device in found.devices)}"
