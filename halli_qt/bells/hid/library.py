"""hidapi behind an interface small enough for pipes to stand in for it."""

import contextlib
import ctypes
import importlib
import os
import sys
import time
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, Protocol

from halli_qt.bells.hid import sysfs
from halli_qt.bells.problems import Problem, UnusableError

_LONGEST_REPORT = 1024
_USUAL_INTERVAL_MS = 8.0
_LIST_ANYWAY_S = 5.0
_BLUETOOTH = 2  # as a `bus_type`
GAMEPAD_USAGES = {(1, 4), (1, 5), (1, 8)}


@dataclass(frozen=True, slots=True)
class Listing:
    path: str
    usb_id: str
    name: str
    serial: str = ""
    usage: tuple[int, int] = (0, 0)  # page and usage
    interface: int = 0
    socket: str = ""
    interval_ms: float = _USUAL_INTERVAL_MS
    plugging: str = ""  # differs when another device takes this path between two scans
    bluetooth: bool = False
    problem: Problem | None = None  # of a device that is there, but not as one that can be read


class Handle(Protocol):
    def read(self, timeout_ms: int) -> bytes:
        """Returns one report, or nothing at the timeout. Raises `OSError` once unplugged."""

    def write(self, report: bytes) -> None:
        """Failure is not reported: some Buzz! sets fail every write and still work."""

    def close(self) -> None: ...


class Hidapi:
    """Each call may raise `UnusableError`."""

    def __init__(self) -> None:
        self._loaded = _load()
        self._listings: list[Listing] = []
        self._fingerprint: tuple[str, ...] = ()
        self._listed_at = 0.0

    def enumerate(self) -> list[Listing]:
        fingerprint, now = sysfs.fingerprint(), time.monotonic()
        # hidapi's listing costs milliseconds, and on Linux it is cheap to see that nothing changed.
        unchanged = fingerprint and fingerprint == self._fingerprint
        if not unchanged or now > self._listed_at + _LIST_ANYWAY_S:
            self._listings = [self._as_first_named(one) for one in self._list()]
            self._fingerprint, self._listed_at = fingerprint, now
        return self._listings

    def descriptor(self, path: str) -> bytes:
        # From sysfs, a device that may not be read can still be told to be a bell.
        if (known := sysfs.descriptor(path)) is not None:
            return known
        handle = self._open(path)
        try:
            return handle.descriptor()
        finally:
            handle.close()

    def open(self, path: str) -> Handle:
        return self._open(path)

    def _open(self, path: str) -> "_HidapiHandle":
        if sys.platform == "darwin":
            _share_devices(self._module())
        return _HidapiHandle(self._module(), path)

    def _list(self, *ids: int) -> list[Listing]:
        return [_listing(entry) for entry in self._module().enumerate(*ids)]

    def _as_first_named(self, listing: Listing) -> Listing:
        """Asking a device for its names can fail, which must not make it another device."""
        for known in self._listings:
            if known.path == listing.path:
                renamed = replace(listing, name=known.name, serial=known.serial)
                if renamed == known:
                    return known
        return listing

    def _module(self) -> ModuleType:
        if isinstance(self._loaded, Problem):
            raise UnusableError(self._loaded)
        return self._loaded


def _listing(entry: dict[str, Any]) -> Listing:
    path = os.fsdecode(entry["path"])
    return Listing(
        path=path,
        usb_id=f"{entry['vendor_id']:04x}:{entry['product_id']:04x}",
        name=entry["product_string"] or "",
        serial=entry["serial_number"] or "",
        usage=(entry["usage_page"], entry["usage"]),
        interface=entry["interface_number"],
        socket=sysfs.socket(path),
        interval_ms=sysfs.interval_ms(path) or _USUAL_INTERVAL_MS,
        plugging=sysfs.plugging(path),
        bluetooth=entry.get("bus_type") == _BLUETOOTH,
    )


def _share_devices(module: ModuleType) -> None:
    """On macOS hidapi seizes what it opens, and a headset's buttons then stop working.

    The Python module does not wrap the switch, and `hid_init` sets it back.
    """
    with contextlib.suppress(OSError, AttributeError):  # a build that does not export it
        ctypes.CDLL(module.__file__).hid_darwin_set_open_exclusive(0)


def _load() -> ModuleType | Problem:
    try:
        # On Linux the wheel's `hid` goes through libusb, which detaches the kernel's driver.
        module = importlib.import_module("hidraw" if sys.platform == "linux" else "hid")
    except ImportError as error:
        # The other `hid` loads its library through ctypes, and says this when there is none.
        impostor = "Unable to load any of the following libraries" in str(error)
        return Problem.WRONG_HID_PACKAGE if impostor else Problem.NO_HIDAPI
    return module if hasattr(module, "device") else Problem.WRONG_HID_PACKAGE


class _HidapiHandle:
    def __init__(self, module: ModuleType, path: str) -> None:
        self._device = module.device()
        self._node: int | None = None
        self._ahead = b""
        try:
            if sys.platform == "linux":
                # hidapi holds the GIL while it opens and closes, and only a node's first open
                # and last close wait for the hardware. `os` does those two without the GIL,
                # and its error tells a missing permission from a missing device.
                self._node = os.open(path, os.O_RDWR)
            self._device.open_path(os.fsencode(path))
        except OSError as error:
            self._close_node()
            denied = isinstance(error, PermissionError)
            raise UnusableError(Problem.NO_PERMISSION if denied else Problem.CANNOT_OPEN) from error

    def descriptor(self) -> bytes:
        try:
            return bytes(self._device.get_report_descriptor())
        except OSError as error:
            raise UnusableError(Problem.CANNOT_OPEN) from error

    def read_ahead(self) -> None:
        """Finds out whether reading fails, and loses no report by it."""
        self._ahead = self.read(1)

    def read(self, timeout_ms: int) -> bytes:
        ahead, self._ahead = self._ahead, b""
        return ahead or bytes(self._device.read(_LONGEST_REPORT, timeout_ms))

    def write(self, report: bytes) -> None:
        self._device.write(report)

    def close(self) -> None:
        self._device.close()
        self._close_node()

    def _close_node(self) -> None:
        if self._node is not None:
            os.close(self._node)
